import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";

const formats = {
  mp4: () => new Mp4OutputFormat({ fastStart: "in-memory" }),
  mov: () => new MovOutputFormat(),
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
export const makeFilm = ({ times, draw, width = 320, height = 180, rotation = 0, container = "mp4" }) =>
  write(container, async (output) => {
    const pen = new OffscreenCanvas(width, height).getContext("2d", { alpha: false, willReadFrequently: true });
    const source = new CanvasSource(pen.canvas, {
      codec: "vp8",
      bitrate: 30 * width * height,
      latencyMode: "realtime",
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
