import {
  ALL_FORMATS,
  AudioSample,
  AudioSampleSource,
  BlobSource,
  BufferTarget,
  CanvasSource,
  Input,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";

const formats = {
  mp4: () => new Mp4OutputFormat({ fastStart: "in-memory" }),
  fragmented: () => new Mp4OutputFormat({ fastStart: "fragmented", minimumFragmentDuration: 0.5 }),
  mov: () => new MovOutputFormat({ fastStart: false }),
  webm: () => new WebMOutputFormat(),
};

async function write(container, fill) {
  const output = new Output({ format: formats[container](), target: new BufferTarget() });
  await fill(output);
  await output.finalize();
  return new File([output.target.buffer], `film.${container}`);
}

export const evenTimes = (count, rate = 30) => Array.from({ length: count }, (_, index) => index / rate);

/** Encodes a frame for each of `times`, as `draw(pen, index)` paints it before any `rotation`. */
export const makeFilm = ({
  times,
  draw,
  width = 320,
  height = 180,
  rotation = 0,
  container = "mp4",
  keyFrameInterval = 0.5,
}) =>
  write(container, async (output) => {
    const pen = new OffscreenCanvas(width, height).getContext("2d", { alpha: false, willReadFrequently: true });
    const source = new CanvasSource(pen.canvas, {
      codec: "vp8",
      bitrate: Math.min(30 * width * height, 4e6),
      latencyMode: "realtime",
      keyFrameInterval,
    });
    output.addVideoTrack(source, { rotation });
    await output.start();
    for (const [index, time] of times.entries()) {
      draw(pen, index);
      await source.add(time, (times[index + 1] ?? time + 1 / 30) - time);
    }
  });

export const makeSoundOnly = () =>
  write("mp4", async (output) => {
    const source = new AudioSampleSource({ codec: "opus", bitrate: 64_000 });
    output.addAudioTrack(source);
    await output.start();
    const sound = {
      data: new Float32Array(4800),
      format: "f32",
      numberOfChannels: 1,
      sampleRate: 48_000,
      timestamp: 0,
    };
    await source.add(new AudioSample(sound));
  });

/** A copy of an MP4 file whose edit list ends after some `seconds`. Its last box has to be the movie's. */
export async function withEditList(file, seconds) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const view = new DataView(bytes.buffer);
  const text = new TextDecoder("latin1").decode(bytes);
  const [movie, header, track, media] = ["moov", "mvhd", "trak", "mdia"].map((type) => text.lastIndexOf(type) - 4);
  const ticks = seconds * view.getUint32(header + (bytes[header + 8] === 1 ? 28 : 20));
  const edits = new DataView(new TextEncoder().encode("....edts....elst".padEnd(36, "\0")).buffer);
  for (const [at, value] of Object.entries({ 0: 36, 8: 28, 20: 1, 24: ticks, 32: 0x10000 })) {
    edits.setUint32(at, value);
  }
  for (const parent of [movie, track]) {
    view.setUint32(parent, view.getUint32(parent) + edits.byteLength);
  }
  return new File([bytes.subarray(0, media), edits, bytes.subarray(media)], file.name);
}

export async function countFrames(file) {
  const track = await new Input({ source: new BlobSource(file), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  return (await track.computePacketStats()).packetCount;
}
