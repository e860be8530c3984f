import type { JSX } from "preact";
import { clock, grouped } from "../i18n/format.ts";
import { say, type Words } from "../i18n/index.ts";
import { framesPerSecond } from "../playback/playhead.ts";
import { Facts } from "../ui/fields.tsx";
import { Notes } from "../ui/Notice.tsx";
import { isAnswerable } from "./Findings.tsx";
import type { Mirrored } from "./mirror.worker.ts";
import { Swaps } from "./Swaps.tsx";
import { text } from "./text.ts";

const keyKinds = ["bone", "morph", "camera", "light", "shadow", "ik"] as const;

export function Report({ name, mirrored: { report, notes } }: { name: string; mirrored: Mirrored }): JSX.Element {
  return (
    <section class="card group">
      <h2>{name}</h2>
      <Facts
        facts={[
          [text.madeFor, report.modelName],
          [text.length, report.lastFrame > 0 && clock(report.lastFrame / framesPerSecond)],
          ...keyKinds
            .filter((kind) => report.keys[kind] > 0)
            .map((kind): [Words, string] => [text[kind], grouped(report.keys[kind])]),
        ]}
      />
      <Notes notes={notes.filter((note) => !isAnswerable(note))} />
      {report.swaps.length > 0 && (
        <details>
          <summary>{say(text.swapped(report.swaps.length, report.renamedRecords))}</summary>
          <Swaps swaps={report.swaps} />
        </details>
      )}
    </section>
  );
}
