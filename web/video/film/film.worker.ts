// Decoding has a thread of its own, so the detector never waits for a frame.
import { expose, transfer } from "comlink";
import { type Film, type FilmFacts, type FilmFrame, openFilm } from "./film.ts";

let film: Film | undefined;
let reel: AsyncGenerator<FilmFrame, void> | undefined;

const projector = {
  async open(file: Blob): Promise<FilmFacts> {
    film = await openFilm(file);
    return film.facts;
  },
  cue(start: number, end: number): void {
    reel = film?.frames(start, end);
  },
  async next(): Promise<FilmFrame | undefined> {
    const frame = (await reel?.next())?.value;
    return frame ? transfer(frame, [frame.picture]) : undefined;
  },
  /** Gives the decoder back. */
  async release(): Promise<void> {
    await reel?.return();
  },
};

export type Projector = typeof projector;
expose(projector);
