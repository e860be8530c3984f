// Passages, pairs and saved frames. They have a wasm module of their own, which a page loads when it first needs one.
import type { MirrorReport } from "#core";
import createEdit, { type Pair, type Passage } from "#core/edit";
import { readCoreBinary } from "#core-binary";
import { Output, requireBytes } from "./bytes.js";
import { Engine, unwrap } from "./engine.js";
import { type MirrorOptions, type MirrorResult, mirrorSettings } from "./mirror.js";
import type { Mirrorer } from "./mirrorer.js";

export interface EditOptions extends MirrorOptions {
  /** The passage's first frame, about whose place on the stage it is mirrored. With only `to`, it is 0. */
  readonly from?: number | undefined;
  /** Its last frame, which is included. With only `from`, it is the motion's last. */
  readonly to?: number | undefined;
  /** Frames just outside the passage over which to go into and out of it: 10 by default. */
  readonly blend?: number | undefined;
  /** The report of the same passage of the dance. A camera or a face, which has no bones, then keeps with its dancer. */
  readonly follow?: EditReport | undefined;
}

export interface EditReport extends MirrorReport {
  readonly passage?: Passage;
  readonly pair?: Pair;
}

export interface EditResult extends MirrorResult {
  readonly report: EditReport;
}

export interface PairResult {
  /** For the dancer on the audience's left, who keeps the dance's own sides. */
  readonly left: Uint8Array<ArrayBuffer>;
  readonly right: Uint8Array<ArrayBuffer>;
  readonly report: EditReport & { readonly pair: Pair };
}

export interface Editor {
  /** Mirrors a VMD motion or a VPD pose: all of it, or a passage, or some parts of the body. */
  mirror(file: Uint8Array, options?: EditOptions): EditResult;
  /** Two dancers who start `spacing` units apart and mirror each other. A passage or parts are mirrored first. */
  pair(file: Uint8Array, spacing: number, options?: EditOptions): PairResult;
  /** A VPD of one frame of a motion. */
  poseAt(file: Uint8Array, frame: number): Uint8Array<ArrayBuffer>;
}

const defaultBlend = 10;

const isPartial = ({ from, to, parts = [] }: EditOptions): boolean =>
  from !== undefined || to !== undefined || parts.length > 0;

export async function createEditor(mirrorer: Mirrorer): Promise<Editor> {
  const engine = new Engine(createEdit, await readCoreBinary(new URL("../core/edit.wasm", import.meta.url)));
  const modelOf = ({ model }: EditOptions) => (model && !("symmetry" in model) ? mirrorer.readModel(model) : model);

  function mirror(file: Uint8Array, options: EditOptions = {}): EditResult {
    if (!isPartial(options)) {
      return mirrorer.mirror(file, options);
    }
    const { from, to, blend = defaultBlend, follow } = options;
    const model = modelOf(options);
    const lead = follow?.passage && { ...follow.passage, lastFrame: follow.lastFrame };
    const output = new Output();
    const { mirror: report, passage } = engine.run((core) =>
      unwrap(
        core.passage(requireBytes(file), output, mirrorSettings(options, model), {
          from,
          to,
          blend,
          lead,
          rig: model?.rig,
        }),
      ),
    );
    return { bytes: output.bytes, report: { ...report, ...(passage && { passage }) } };
  }

  function pair(file: Uint8Array, spacing: number, options: EditOptions = {}): PairResult {
    const model = modelOf(options);
    const edited = isPartial(options) ? mirror(file, { ...options, model }) : undefined;
    const [left, right] = [new Output(), new Output()];
    const settings = mirrorSettings({ ...options, parts: [] }, model);
    const made = engine.run((core) =>
      unwrap(core.pair(edited?.bytes ?? requireBytes(file), left, right, settings, spacing, model?.rig)),
    );
    const own = made.mirror.warnings;
    const earlier = edited?.report.warnings.filter(({ code }) => !own.some((warning) => warning.code === code)) ?? [];
    const report = { ...made.mirror, ...edited?.report, warnings: [...earlier, ...own], pair: made.pair };
    return { left: left.bytes, right: right.bytes, report };
  }

  return {
    mirror,
    pair,
    poseAt: (file, frame) =>
      engine.run((core) => unwrap(core.snapshot(requireBytes(file), frame)) as Uint8Array<ArrayBuffer>),
  };
}
