import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Note } from "../engine/outcome.ts";
import { say, type Words } from "../i18n/index.ts";
import { Facts } from "../ui/fields.tsx";
import { Notes } from "../ui/Notice.tsx";
import type { MirrorJob } from "./job.ts";
import type { Mirrored } from "./mirror.worker.ts";
import { text } from "./text.ts";

export const isAnswerable = ({ code }: Note): boolean =>
  ["sudden_blend", "waist_twisted", "dancers_collide", "nothing_to_mirror"].includes(code);

const units = (value: number): string => String(Number(value.toFixed(1)));

/** What a passage or a pair came to, and the warnings that a setting can answer. */
export function Findings({ job, mirrored: { report, notes } }: { job: MirrorJob; mirrored: Mirrored }): JSX.Element {
  const { passage, pair } = report;
  const count = (wanted: Note["code"]) => report.warnings.find(({ code }) => code === wanted)?.count ?? 0;
  const button = (label: Words, act: () => void): JSX.Element => (
    <button type="button" class="button" onClick={act}>
      {say(label)}
    </button>
  );
  const set = (setting: Signal<number | undefined>, value: number) => (): void => {
    setting.value = value;
  };
  const show = (frame: number): JSX.Element =>
    button(text.showFrame(frame), () => {
      job.playhead.playing.value = false;
      job.playhead.seek(frame);
    });
  return (
    <>
      {(passage || pair) && (
        <Facts
          facts={[
            [text.offset, passage && say(text.units(units(passage.offset)))],
            [text.closest, pair && say(text.units(units(pair.closest))), text.atFrame(pair?.closestFrame ?? 0)],
            [text.leastSpacing, pair && say(text.units(units(pair.leastSpacing)))],
          ]}
        />
      )}
      <Notes
        notes={notes.filter(isAnswerable)}
        cures={{
          sudden_blend: button(text.useBlend(count("sudden_blend")), set(job.blend, count("sudden_blend"))),
          waist_twisted: show(count("waist_twisted")),
          dancers_collide: pair && (
            <>
              {button(text.useSpacing(pair.leastSpacing), set(job.spacing, pair.leastSpacing))}
              {show(pair.closestFrame)}
            </>
          ),
        }}
      />
    </>
  );
}
