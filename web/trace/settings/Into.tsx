import type { JSX } from "preact";
import { say } from "../../i18n/index.ts";
import type { Entry } from "../../intake/entry.ts";
import { FileButton } from "../../intake/FileButton.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { NameList } from "../../ui/NameList.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { TraceJob } from "../job.ts";
import { text } from "./text.ts";

/** Asks what to do with a motion that was dropped with the clip. */
export function IntoOffer({ job, motion }: { job: TraceJob; motion: Entry }): JSX.Element {
  const dismiss = (): void => {
    job.offered.value = undefined;
  };
  const accept = (): void => {
    dismiss();
    job.change({ into: motion.file });
  };
  return (
    <Notice
      tone="question"
      about={motion.path}
      onDismiss={dismiss}
      action={
        <>
          <Button look="primary" label={text.accept} onClick={accept} />
          <Button label={text.mirrorInstead} onClick={() => job.workspace.opener.open([motion])} />
        </>
      }
    >
      {say(text.offer)}
    </Notice>
  );
}

function Changes({ names }: { names: readonly string[] }): JSX.Element {
  const sentence = say(text.changes(names));
  return (
    <div class="hint">
      <p>{sentence}</p>
      {names.some((name) => !sentence.includes(name)) && <NameList names={names} />}
    </div>
  );
}

export function IntoPicker({ job }: { job: TraceJob }): JSX.Element {
  const { into } = job.settings.value;
  const problem = job.problemWith("into");
  const bones = into && !job.isOutOfDate.value && job.traced.value?.report.bones;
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
          <FileButton onPick={([motion]) => job.change({ into: motion?.file })}>{say(text.chooseMotion)}</FileButton>
        </div>
      )}
      {bones && <Changes names={bones.map(({ name }) => name)} />}
      {problem && <Notice tone="problem">{say(problem)}</Notice>}
    </section>
  );
}
