export type FailureCode =
  | "not_a_film"
  | "no_video_track"
  | "codec"
  | "damaged"
  | "no_person"
  | "nobody_there"
  | "no_webcodecs"
  | "undecodable"
  | "barely_seen"
  | "detector_unreachable"
  | "detector_crashed";

/** A code and its facts. It is plain data, so it arrives whole from the worker. */
export interface Failure {
  code: FailureCode;
  /** The container's name for a codec that the browser lacks. */
  codec?: string;
}

export const isFailure = (thrown: unknown): thrown is Failure =>
  typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "code" in thrown;

export function fail(code: FailureCode, facts: Omit<Failure, "code"> = {}): never {
  throw { code, ...facts } satisfies Failure;
}

/** Anything unforeseen comes from the detector: its memory or its graphics context is gone. */
export function failureOf(thrown: unknown): Failure {
  if (isFailure(thrown)) {
    return thrown;
  }
  console.error(thrown);
  return { code: "detector_crashed" };
}
