import * as media from "mediabunny";
import { download, downloadLink, enter, expect, give, test } from "./support/test.js";
import { bytesOf, openLab } from "./video/open-lab.js";

const sampleRate = 48_000;
const seconds = 2;
/** The sound is silence, but for a tenth of a second of tone from here. */
const beepAt = 1.2;

async function withBeep(film) {
  const input = new media.Input({ source: new media.BufferSource(film), formats: [media.MP4] });
  const track = await input.getPrimaryVideoTrack();
  const output = new media.Output({ format: new media.MkvOutputFormat(), target: new media.BufferTarget() });
  const [video, audio] = [new media.EncodedVideoPacketSource("vp8"), new media.AudioSampleSource({ codec: "pcm-s16" })];
  output.addVideoTrack(video);
  output.addAudioTrack(audio);
  await output.start();
  const data = Float32Array.from({ length: seconds * sampleRate }, (_, index) =>
    Math.abs(index / sampleRate - beepAt - 0.05) < 0.05 ? 0.8 * Math.sin(index / 10) : 0,
  );
  const sound = new media.AudioSample({ data, format: "f32", numberOfChannels: 1, sampleRate, timestamp: 0 });
  await audio.add(sound);
  sound.close();
  for await (const packet of new media.EncodedPacketSink(track).packets()) {
    await video.add(packet, { decoderConfig: await track.getDecoderConfig() });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer);
}

/** Checks that it is the plainest WAV of CD quality, and gives the second at which its sound begins. */
function onsetOf(wav) {
  const header = [wav.toString("latin1", 8, 16), wav.readUInt16LE(20), wav.readUInt16LE(22), wav.readUInt32LE(24)];
  expect([...header, wav.readUInt16LE(34), wav.toString("latin1", 36, 40)]).toEqual([
    "WAVEfmt ",
    1,
    2,
    44_100,
    16,
    "data",
  ]);
  const samples = new Int16Array(Uint8Array.from(wav.subarray(44)).buffer);
  return samples.findIndex((sample) => Math.abs(sample) > 5000) / 2 / 44_100;
}

test("a typed trim, the video's time and its speed keep motion, picture and sound together", async ({ page, site }) => {
  await openLab(page, site);
  const film = await bytesOf(
    page,
    (count) => {
      const draw = (pen, index) => {
        lab.drawRoom(pen);
        lab.drawDoll(pen, { x: 0.4 + index / 150 });
      };
      return lab.makeFilm({ times: lab.evenTimes(count, 10), width: 640, height: 360, draw });
    },
    10 * seconds,
  );
  await give(page, { "dance.mkv": await withBeep(film) });
  const frame = page.getByRole("slider", { name: "Frame", exact: true });
  const onset = async () =>
    onsetOf((await download(page, () => page.getByRole("button", { name: "Export WAV" }).click())).bytes);
  expect(await onset()).toBeCloseTo(beepAt, 2);
  await expect(page.locator("svg[data-lane=sound]")).toBeVisible();

  await enter(page, "Trim from", 5);
  await expect(page.getByRole("spinbutton", { name: "Trim from" })).toHaveAccessibleDescription(/after the start/);
  await enter(page, "Trim from", 1);
  expect(await onset()).toBeCloseTo(beepAt - 1, 2);

  await page.getByRole("checkbox", { name: "Keep the video's time" }).check();
  await expect(frame).toHaveValue("30");
  expect(await onset()).toBeCloseTo(beepAt, 2);

  await enter(page, "Slowed to", 0.5);
  await expect(frame).toHaveValue("15");
  expect(await onset()).toBeCloseTo(beepAt / 2, 2);
  await frame.fill("21");
  await expect.poll(() => page.locator("video").evaluate((video) => video.currentTime)).toBeCloseTo(1.4, 2);
  await expect(downloadLink(page)).toContainText("dance_trace.vmd");
});
