import {
  BlobSource,
  EncodedPacketSink,
  Input,
  type InputVideoTrack,
  IsobmffInputFormat,
  MATROSKA,
  MP4,
  QTFF,
  UnsupportedInputFormatError,
  type VideoSample,
  VideoSampleSink,
  WEBM,
} from "mediabunny";
import { fail, isFailure } from "../failure.ts";
import { inspectBoxes, inspectElements } from "./container.ts";
import { pictureMaker } from "./picture.ts";

/** Seconds on the film's own clock. */
export interface Span {
  from: number;
  to: number;
}

export interface FilmFacts {
  /** Pixels as displayed, after rotation and pixel aspect. */
  width: number;
  height: number;
  span: Span;
  /** Seconds of film that have to be decoded to reach a frame, at the most of a few. */
  longestSeek: number;
}

export interface FilmFrame {
  time: number;
  /** Upright, with square pixels. */
  picture: ImageData;
}

export interface Film {
  facts: FilmFacts;
  /**
   * The frames that a motion needs, from the one on show at `start` to the one on show at `end`: backwards if `end` is
   * the earlier.
   */
  frames(start: number, end: number): AsyncGenerator<FilmFrame, void>;
}

/** Seconds between an MMD motion's frames. */
export const tick = 1 / 30;

/** Decoders only run forwards, so going backwards holds about this many pictures at a time. */
const framesPerRewind = 20;
/** Seconds. Decoders round timestamps to microseconds, and some containers to milliseconds. */
const epsilon = 1e-5;
const rounding = 0.002;
/** Seconds. Frames that end this much before the film says it does mean that some are missing. */
const longestShortfall = 1;

/** Of a film much faster than the motion, only the frames on show at its ticks: the same ones wherever a run starts. */
const isNeeded = ({ timestamp, duration }: VideoSample): boolean =>
  duration === 0 ||
  duration > 0.75 * tick ||
  Math.ceil((timestamp - rounding) / tick) < Math.ceil((timestamp + duration - rounding) / tick);

async function decodableTrack(input: Input): Promise<InputVideoTrack> {
  const track = await input.getPrimaryVideoTrack();
  if (!track) {
    fail((await input.getTracks()).length > 0 ? "no_video_track" : "damaged");
  }
  if (!(await track.canDecode())) {
    fail("codec", { codec: (await track.getCodec()) ?? String(await track.getInternalCodecId()) });
  }
  return track;
}

/** A file that is cut short has no last frame to measure by, but what it does hold is of use. */
async function endOf(track: InputVideoTrack): Promise<number> {
  let end = await track.computeDuration();
  if (end === 0) {
    for await (const packet of new EncodedPacketSink(track).packets(undefined, undefined, { metadataOnly: true })) {
      end = Math.max(end, packet.timestamp + packet.duration);
    }
  }
  return end;
}

async function longestSeekIn(track: InputVideoTrack, { from, to }: Span): Promise<number> {
  const packets = new EncodedPacketSink(track);
  const seekTo = async (time: number) =>
    time - ((await packets.getKeyPacket(time, { verifyKeyPackets: true }))?.timestamp ?? time);
  return Math.max(...(await Promise.all([0.4, 0.7, 0.95].map((share) => seekTo(from + share * (to - from))))));
}

async function open(file: Blob): Promise<Film> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await decodableTrack(input);
  const hasBoxes = (await input.getFormat()) instanceof IsobmffInputFormat;
  const container = await (hasBoxes ? inspectBoxes(file, track.id) : inspectElements(file));
  const span = { from: Math.max(0, await track.getFirstTimestamp()), to: Math.min(await endOf(track), container.end) };
  const facts: FilmFacts = {
    width: await track.getDisplayWidth(),
    height: await track.getDisplayHeight(),
    span,
    longestSeek: await longestSeekIn(track, span),
  };
  if (facts.span.to <= facts.span.from) {
    fail("damaged");
  }
  const rewind = framesPerRewind / Math.min(1 / tick, (await track.computePacketStats(30)).averagePacketRate);
  const sink = new VideoSampleSink(track);
  const pictureOf = pictureMaker(facts);

  async function* forwards(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    let latest = -Infinity;
    let reached = -Infinity;
    for await (const sample of sink.samples(start + epsilon, Math.min(end + 2 * epsilon, container.end - epsilon))) {
      // Some recorders give two frames one timestamp.
      const picture = sample.timestamp > latest + epsilon && isNeeded(sample) && (await pictureOf(sample));
      reached = sample.timestamp + sample.duration;
      sample.close();
      if (picture) {
        latest = Math.max(0, sample.timestamp);
        yield { time: latest, picture };
      }
    }
    if (container.isCutShort && (end >= facts.span.to || reached < end - tick)) {
      fail("damaged");
    }
    if (end >= facts.span.to && reached < facts.span.to - longestShortfall) {
      fail("undecodable");
    }
  }

  async function* backwards(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    for (let until = start; until + 3 * epsilon > end; ) {
      const held = await Array.fromAsync(forwards(Math.max(end, until - rewind), until));
      const earliest = held[0]?.time ?? -Infinity;
      // Before the film's first frame, that frame comes again.
      if (earliest > until + 2 * epsilon && until < start) {
        return;
      }
      until = earliest - 4 * epsilon;
      yield* held.reverse();
    }
  }

  async function* frames(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    try {
      yield* end < start ? backwards(start, end) : forwards(start, end);
    } catch (thrown) {
      fail(isFailure(thrown) ? thrown.code : container.isCutShort ? "damaged" : "undecodable");
    }
  }
  return { facts, frames };
}

/** Reads an MP4, MOV, WebM or Matroska file from disk piece by piece. */
export async function openFilm(file: Blob): Promise<Film> {
  if (!("VideoDecoder" in globalThis)) {
    fail("no_webcodecs");
  }
  return open(file).catch((thrown: unknown) => {
    if (isFailure(thrown)) {
      throw thrown;
    }
    fail(thrown instanceof UnsupportedInputFormatError ? "not_a_film" : "damaged");
  });
}
