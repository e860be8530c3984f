import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";
import type { MmdModel } from "babylon-mmd/esm/Runtime/mmdModel.js";
import { MmdRuntime } from "babylon-mmd/esm/Runtime/mmdRuntime.js";
import type { MmdRuntimeAnimationHandle } from "babylon-mmd/esm/Runtime/mmdRuntimeAnimationHandle.js";
import { MmdStandardMaterialProxy } from "babylon-mmd/esm/Runtime/mmdStandardMaterialProxy.js";
import { combine } from "../motion/combine.ts";
import type { Motion } from "../motion/read.ts";

/** The motions of one pane, bound to a dancer. */
export interface Routine extends Motion {
  handle: MmdRuntimeAnimationHandle;
}

/** A model on the stage. It is posed afresh for each pane, so two panes cost no more memory than one. */
export class Dancer {
  /** Model units. */
  readonly height: number;
  readonly #meshes: AssetContainer;
  readonly #model: MmdModel;
  readonly #restingHips: Vector3;

  constructor(source: PmxObject, meshes: AssetContainer) {
    this.#meshes = meshes;
    this.#model = new MmdRuntime().createMmdModel(meshes.meshes[0] as Mesh, {
      materialProxyConstructor: MmdStandardMaterialProxy,
    });
    this.height = source.vertices.reduce((top, { position }) => Math.max(top, position[1]), 1);
    this.#update(null);
    this.#restingHips = this.#hips();
    for (const mesh of meshes.meshes) {
      // Its bounds stay at the origin, wherever the bones take it.
      mesh.alwaysSelectAsActiveMesh = true;
    }
    meshes.addAllToScene();
  }

  /** Replaces the routines learnt before. */
  learn(panes: readonly (readonly Motion[])[]): Routine[] {
    const model = this.#model;
    for (const handle of [...model.runtimeAnimations.keys()]) {
      model.destroyRuntimeAnimation(handle);
    }
    const namesOf = (named: readonly { name: string }[]) => named.map(({ name }) => name);
    const routines = panes
      .map((motions) => combine(motions, namesOf(model.runtimeBones), namesOf(model.morph.morphs)))
      .map((motion) => ({ ...motion, handle: model.createRuntimeAnimation(motion.tracks) }));
    this.#reserveMorphs(routines);
    return routines;
  }

  /** A shader has room for a fixed number of morphs. Fixing it at the most that any pane needs avoids recompiling. */
  #reserveMorphs(routines: readonly Routine[]): void {
    const managers = this.#model.morph.morphTargetManagers;
    for (const { handle } of routines) {
      const before = managers.map((manager) => manager.numMaxInfluencers);
      this.#model.setRuntimeAnimation(handle);
      for (const [index, manager] of managers.entries()) {
        manager.numMaxInfluencers = Math.max(manager.numMaxInfluencers, before[index] ?? 0);
      }
    }
  }

  pose({ handle }: Routine, frame: number): void {
    // Setting an animation resets bones, morphs and IK switches, but not what an earlier one has hidden.
    this.#model.setRuntimeAnimation(handle);
    for (const mesh of this.#meshes.meshes) {
      mesh.visibility = 1;
    }
    this.#update(frame);
  }

  #update(frame: number | null): void {
    this.#model.beforePhysics(frame);
    this.#model.afterPhysics();
  }

  positionOf(boneName: string): Vector3 | undefined {
    return this.#model.runtimeBones.find(({ name }) => name === boneName)?.getWorldTranslationToRef(new Vector3());
  }

  #hips(): Vector3 {
    const first = this.#model.runtimeBones[0]?.name ?? "";
    return this.positionOf("下半身") ?? this.positionOf("センター") ?? this.positionOf(first) ?? Vector3.Zero();
  }

  /** How far the body is from where it rests. */
  get travel(): Vector3 {
    return this.#hips().subtract(this.#restingHips);
  }

  dispose(): void {
    this.#meshes.dispose();
  }
}
