import type { Remote } from "comlink";
import type { Film } from "./film.ts";
import type { Projector } from "./film.worker.ts";

/** The frames of a film in another worker, which prepares each one while the one before it is in use. */
export function remoteFrames(projector: Remote<Projector>): Film["frames"] {
  return async function* (start, end) {
    await projector.cue(start, end);
    let coming = projector.next();
    try {
      for (let frame = await coming; frame; frame = await coming) {
        coming = projector.next();
        yield frame;
      }
    } finally {
      (await coming.catch(() => undefined))?.picture.close();
      await projector.release();
    }
  };
}
