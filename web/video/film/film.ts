import {
  BlobSource,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  QTFF,
  UnsupportedInputFormatError,
  type VideoSample,
  VideoSampleSink,
  WEBM,
} from "mediabunny";
import { drawingBoard } from "../canvas.ts";
import { fail, isFailure } from "../failure.ts";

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
}

export interface FilmFrame {
  time: number;
  /** Upright, with square pixels. Whoever takes the frame closes it. */
  picture: ImageBitmap;
  thumbnail: ImageData;
}

export interface Film {
  facts: FilmFacts;
  /** Every frame from the one on show at `start` to the one on show at `end`: backwards if `end` is the earlier. */
  frames(start: number, end: number): AsyncGenerator<FilmFrame, void>;
}

/** Pixels. The detector sees the dancer some 250 pixels tall, so more would only cost time. */
const largestPicture = 1920 * 1080;
const thumbnailArea = 96 * 54;
/** Decoders only run forwards, so going backwards holds about this many pictures at a time. */
const framesPerRewind = 30;
/** Seconds. Decoders round timestamps to microseconds. */
const slack = 1e-5;
/** Seconds. Frames that end this much before the film says it does mean that the file is cut short. */
const longestShortfall = 1;

function boardOfArea({ width, height }: FilmFacts, area: number, use: "drawn" | "read") {
  const scale = Math.min(1, Math.sqrt(area / (width * height)));
  return drawingBoard(Math.round(width * scale), Math.round(height * scale), use);
}

function developer(facts: FilmFacts): (sample: VideoSample) => FilmFrame {
  const large = boardOfArea(facts, largestPicture, "drawn");
  const small = boardOfArea(facts, thumbnailArea, "drawn");
  large.imageSmoothingQuality = "low";
  return (sample) => {
    sample.drawWithFit(large, { fit: "contain" });
    const picture = large.canvas.transferToImageBitmap();
    const { width, height } = small.canvas;
    small.drawImage(picture, 0, 0, width, height);
    return { time: Math.max(0, sample.timestamp), picture, thumbnail: small.getImageData(0, 0, width, height) };
  };
}

async function decodableTrack(file: Blob): Promise<InputVideoTrack> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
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
const endOf = async (track: InputVideoTrack): Promise<number> =>
  (await track.computeDuration()) || ((await track.getDurationFromMetadata()) ?? 0);

async function open(file: Blob): Promise<Film> {
  const track = await decodableTrack(file);
  const facts: FilmFacts = {
    width: await track.getDisplayWidth(),
    height: await track.getDisplayHeight(),
    span: { from: Math.max(0, await track.getFirstTimestamp()), to: await endOf(track) },
  };
  if (facts.span.to <= facts.span.from) {
    fail("damaged");
  }
  const rewind = framesPerRewind / (await track.computePacketStats(framesPerRewind)).averagePacketRate;
  const sink = new VideoSampleSink(track);
  const develop = developer(facts);

  async function* forwards(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    let latest = -Infinity;
    let reached = start;
    for await (const sample of sink.samples(start + slack, end + 2 * slack)) {
      // Some recorders give two frames one timestamp.
      const frame = sample.timestamp > latest + slack ? develop(sample) : undefined;
      reached = sample.timestamp + sample.duration;
      sample.close();
      if (frame) {
        latest = frame.time;
        yield frame;
      }
    }
    if (end >= facts.span.to && reached < facts.span.to - longestShortfall) {
      fail("damaged");
    }
  }

  async function* backwards(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    const held: FilmFrame[] = [];
    try {
      for (let until = start; until + 3 * slack > end; ) {
        for await (const frame of forwards(Math.max(end, until - rewind), until)) {
          held.push(frame);
        }
        until = (held[0]?.time ?? -Infinity) - 4 * slack;
        for (let frame = held.pop(); frame; frame = held.pop()) {
          yield frame;
        }
      }
    } finally {
      for (const { picture } of held) {
        picture.close();
      }
    }
  }

  async function* frames(start: number, end: number): AsyncGenerator<FilmFrame, void> {
    try {
      yield* end < start ? backwards(start, end) : forwards(start, end);
    } catch {
      fail("damaged");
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
