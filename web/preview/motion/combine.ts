import { MmdAnimation } from "babylon-mmd/esm/Loader/Animation/mmdAnimation.js";
import {
  MmdBoneAnimationTrack,
  MmdCameraAnimationTrack,
  MmdMorphAnimationTrack,
  MmdMovableBoneAnimationTrack,
  MmdPropertyAnimationTrack,
} from "babylon-mmd/esm/Loader/Animation/mmdAnimationTrack.js";
import { nameFinder } from "./names.ts";
import type { Motion } from "./read.ts";

/** Bytes in a VMD. */
const nameWidth = 15;
const ikNameWidth = 20;

/** Gives a track that came from the worker its methods back. */
const revive = <Track extends object>(type: { prototype: Track }, ...fields: Partial<Track>[]): Track =>
  Object.assign(Object.create(type.prototype), ...fields);

/** Joins the motions of one pane, under the model's own names. Where two key the same thing, the first wins. */
export function combine(motions: readonly Motion[], boneNames: string[], morphNames: string[]): Motion {
  const findBone = nameFinder(boneNames, nameWidth);
  const findMorph = nameFinder(morphNames, nameWidth);
  const bones = new Map<string, MmdBoneAnimationTrack | MmdMovableBoneAnimationTrack>();
  const morphs = new Map<string, MmdMorphAnimationTrack>();
  for (const { tracks } of motions.toReversed()) {
    for (const track of [...tracks.boneTracks, ...tracks.movableBoneTracks]) {
      const type = "positions" in track ? MmdMovableBoneAnimationTrack : MmdBoneAnimationTrack;
      bones.set(track.name, revive<typeof track>(type, track, { name: findBone(track.name) }));
    }
    for (const track of tracks.morphTracks) {
      morphs.set(track.name, revive(MmdMorphAnimationTrack, track, { name: findMorph(track.name) }));
    }
  }
  const keyed = <Name extends "propertyTrack" | "cameraTrack">(name: Name) =>
    motions.find(({ tracks }) => tracks[name].frameNumbers.length > 0)?.tracks[name];
  const switches = keyed("propertyTrack") ?? new MmdPropertyAnimationTrack(0, []);
  const ikBoneNames = switches.ikBoneNames.map(nameFinder(boneNames, ikNameWidth));
  return {
    tracks: new MmdAnimation(
      "",
      [...bones.values()].filter((track) => track instanceof MmdBoneAnimationTrack),
      [...bones.values()].filter((track) => track instanceof MmdMovableBoneAnimationTrack),
      [...morphs.values()],
      revive(MmdPropertyAnimationTrack, switches, { ikBoneNames }),
      revive(MmdCameraAnimationTrack, keyed("cameraTrack") ?? new MmdCameraAnimationTrack(0)),
    ),
    lights: motions.find(({ lights }) => lights.length > 0)?.lights ?? [],
    projections: motions.find(({ projections }) => projections.length > 0)?.projections ?? [],
  };
}
