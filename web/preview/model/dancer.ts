import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.pure.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { PmxObject } from "babylon-mmd/esm/Loader/Parser/pmxObject.js";
import type { MmdModel } from "babylon-mmd/esm/Runtime/mmdModel.js";
import { MmdRuntime } from "babylon-mmd/esm/Runtime/mmdRuntime.js";
import type { MmdRuntimeAnimationHandle } from "babylon-mmd/esm/Runtime/mmdRuntimeAnimationHandle.js";
import { MmdStandardMaterialProxy } from "babylon-mmd/esm/Runtime/mmdStandardMaterialProxy.js";
import { combine } from "../motion/combine.ts";
import type { Panes } from "../motion/load.ts";
import type { Motion } from "../motion/read.ts";

/** On one mesh. Face capture moves 52, and a phone's shader has room for little more than 100. */
const mostMorphsAtOnce = 64;

/** Motions that play at once, bound to a model. */
export interface Routine extends Motion {
  handle: MmdRuntimeAnimationHandle;
}

/** A model on the stage. It is posed afresh for each routine, so two cost no more memory than one. */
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
    for (const manager of meshes.morphTargetManagers) {
      // A shader has room for a fixed number of morphs. Fixing it once spares recompiling for each motion.
      manager.numMaxInfluencers = Math.min(manager.numTargets, mostMorphsAtOnce);
    }
    meshes.addAllToScene();
  }

  /** Replaces the routines learnt before. */
  learn(panes: Panes<Motion>): Routine[][] {
    const model = this.#model;
    for (const handle of [...model.runtimeAnimations.keys()]) {
      model.destroyRuntimeAnimation(handle);
    }
    const namesOf = (named: readonly { name: string }[]) => named.map(({ name }) => name);
    const bind = (motions: readonly Motion[]): Routine => {
      const motion = combine(motions, namesOf(model.runtimeBones), namesOf(model.morph.morphs));
      return { ...motion, handle: model.createRuntimeAnimation(motion.tracks) };
    };
    return panes.map((dancers) => dancers.map(bind));
  }

  pose({ handle }: Routine, frame: number): void {
    // A motion moves only what it keys, and setting one resets only the bones for certain.
    this.#model.setRuntimeAnimation(handle, false);
    this.#model.morph.resetMorphWeights();
    this.#model.ikSolverStates.fill(1);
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
