import { expose } from "comlink";
import {
  AudioSample,
  AudioSampleSink,
  BlobSource,
  BufferTarget,
  Conversion,
  Input,
  MATROSKA,
  MP4,
  Output,
  QTFF,
  WavOutputFormat,
  WEBM,
} from "mediabunny";
import { framesPerSecond, type Timing } from "../../playback/timing.ts";

/** How loud the sound is through the video, from its second 0. The loudest level is 1. */
export interface Peaks {
  readonly levels: Float32Array;
  readonly perSecond: number;
}

const peaksPerSecond = 200;
/** As on a CD, which is what MMD expects of a WAV. */
const wav = { sampleRate: 44_100, numberOfChannels: 2 };

const open = (file: Blob): Input => new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });

/** Undefined if the video has no sound that this browser can decode. */
async function measure(file: Blob): Promise<Peaks | undefined> {
  const track = await open(file).getPrimaryAudioTrack();
  if (!track || !(await track.canDecode())) {
    return undefined;
  }
  const levels = new Float32Array(Math.ceil((await track.computeDuration()) * peaksPerSecond));
  for await (const sample of new AudioSampleSink(track).samples()) {
    const channel = new Float32Array(sample.numberOfFrames);
    sample.copyTo(channel, { planeIndex: 0, format: "f32-planar" });
    const { timestamp, sampleRate } = sample;
    sample.close();
    for (let index = 0; index < channel.length; index++) {
      const at = Math.floor((timestamp + index / sampleRate) * peaksPerSecond);
      levels[at] = Math.max(levels[at] ?? 0, Math.abs(channel[index] as number));
    }
  }
  const loudest = levels.reduce((most, level) => Math.max(most, level), 0);
  return { levels: levels.map((level) => level / loudest || 0), perSecond: peaksPerSecond };
}

/**
 * The sound from the motion's origin to second `end` of the video, timed for MMD's frame 0: after silence if the
 * motion starts later, and faster (so higher) if the video was slowed.
 */
async function toWav(file: Blob, { origin, firstFrame, speed }: Timing, end: number): Promise<Blob> {
  const output = new Output({ format: new WavOutputFormat(), target: new BufferTarget() });
  const lead = firstFrame / framesPerSecond;
  let isFirst = true;
  const retime = (sample: AudioSample): AudioSample[] => {
    const data = new Float32Array(sample.numberOfFrames * wav.numberOfChannels);
    sample.copyTo(data, { planeIndex: 0, format: "f32" });
    const timestamp = lead + sample.timestamp * speed;
    // The encoder fills the gap after one silent frame with more.
    const start = isFirst && timestamp > 0 ? [new Float32Array(wav.numberOfChannels)] : [];
    isFirst = false;
    return [
      ...start.map((data) => new AudioSample({ ...wav, data, format: "f32", timestamp: 0 })),
      new AudioSample({ ...wav, data, format: "f32", timestamp }),
    ];
  };
  const conversion = await Conversion.init({
    input: open(file),
    output,
    tracks: "primary",
    trim: { start: origin, end },
    video: { discard: true },
    audio: {
      ...wav,
      codec: "pcm-s16",
      sampleRate: Math.round(wav.sampleRate * speed),
      process: retime,
      processedSampleRate: wav.sampleRate,
    },
    // The plainest header is the one that old programs are sure to read.
    tags: {},
  });
  await conversion.execute();
  return new Blob([output.target.buffer as ArrayBuffer]);
}

const api = { measure, toWav };
export type SoundApi = typeof api;
expose(api);
