// Keeps what has been found in the latest few films on the device, so that a reload or a crash loses no detection.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Span } from "./film/film.ts";
import type { Tracking } from "./tracking.ts";

export interface Progress {
  tracking: Tracking;
  range: Span;
  wantsFingers: boolean;
}

export interface ProgressStore {
  load(): Promise<Progress | undefined>;
  save(progress: Progress): Promise<void>;
}

/** It changes with the form of `Progress`, and with what the detector finds. */
const edition = 1;
const mostFilms = 5;
const sampleBytes = 256 * 1024;

/** A film is known by its size and some of its bytes, under any name. */
async function fingerprintOf(file: Blob): Promise<string> {
  const starts = [0, 0.25, 0.5, 0.75, 1].map((share) => Math.floor(share * Math.max(0, file.size - sampleBytes)));
  const sample = new Blob(starts.map((start) => file.slice(start, start + sampleBytes)));
  const digest = await crypto.subtle.digest("SHA-256", await sample.arrayBuffer());
  return [edition, file.size, ...new Uint32Array(digest)].join(" ");
}

/** Private windows and full disks refuse storage, which only costs a second detection. */
export function progressStoreFor(file: Blob): ProgressStore {
  const store = createStore("sugatami-video", "progress");
  const visit = Date.now();
  /** Each key is the time of a visit and a fingerprint, so the oldest come first. */
  const allKeys = () => keys<[number, string]>(store);
  let fingerprint: string;
  async function load(): Promise<Progress | undefined> {
    fingerprint = await fingerprintOf(file);
    const key = (await allKeys()).findLast(([, film]) => film === fingerprint);
    return key && get<Progress>(key, store);
  }
  async function save(progress: Progress): Promise<void> {
    await set([visit, fingerprint], progress, store);
    const all = await allKeys();
    const kept = all.filter(([time, film]) => film !== fingerprint || time === visit).slice(-mostFilms);
    await delMany(
      all.filter((key) => !kept.includes(key)),
      store,
    );
  }
  return { load: () => load().catch(() => undefined), save: (progress) => save(progress).catch(() => {}) };
}
