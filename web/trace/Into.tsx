import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import type { Entry } from "../intake/entry.ts";
import { FileButton } from "../intake/FileButton.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { TraceJob } from "./job.ts";
import { text } from "./text.ts";

/** Asks what to do with a motion that was dropped with the clip. */
export function IntoOffer({ job, motion }: { job: TraceJob; motion: Entry }): JSX.Element {
  const accept = (): void => {
    job.offered.value = [];
    job.change({ into: motion.file });
  };
  return (
    <Notice
      tone="note"
      about={motion.path}
      action={
        <>
          <button type="button" class="button primary" onClick={accept}>
            {say(text.accept)}
          </button>
          <button type="button" class="button" onClick={() => job.workspace.opener.open([...job.offered.value])}>
            {say(text.mirrorInstead)}
          </button>
        </>
      }
    >
      {say(text.offer)}
    </Notice>
  );
}

export function IntoPicker({ job }: { job: TraceJob }): JSX.Element {
  const { into } = job.settings.value;
  return (
    <section class="group">
      <h2>{say(text.into)}</h2>
      <p class="hint">{say(text.intoDoes)}</p>
      {into ? (
        <div class="chip">
          <Icon name="path" />
          <span>{into.name}</span>
          <IconButton icon="close" label={say(text.removeMotion)} onClick={() => job.change({ into: undefined })} />
        </div>
      ) : (
        <div class="actions">
          <FileButton accept=".vmd" onPick={([motion]) => job.change({ into: motion?.file })}>
            {say(text.chooseMotion)}
          </FileButton>
        </div>
      )}
    </section>
  );
}
