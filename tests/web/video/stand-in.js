const side = 104;

/** Height above the hips and distance from the midline, in metres, of each pair of landmarks from the shoulders on. */
const pairs = [
  [0.5, 0.17],
  [0.25, 0.2],
  [0, 0.2],
  [0, 0.2],
  [0, 0.2],
  [0, 0.2],
  [0, 0.09],
  [-0.4, 0.09],
  [-0.75, 0.09],
  [-0.8, 0.09],
  [-0.8, 0.12],
];
const figure = [
  ...Array(11).fill([0, -0.7]),
  ...pairs.flatMap(([up, out]) => [
    [out, -up],
    [-out, -up],
  ]),
];

/** Each run of columns that holds a strong colour, as its middle and height. */
function pillarsIn({ data }) {
  const pillars = [];
  for (let x = 0; x < side; x++) {
    const rows = [...Array(side).keys()].filter((y) => {
      const at = 4 * (y * side + x);
      return Math.abs(data[at] - data[at + 2]) > 100;
    });
    if (rows.length > 4) {
      const before = pillars.at(-1)?.right === x ? pillars.pop() : { left: x, tall: 0 };
      const column = { y: (rows[0] + rows.at(-1) + 1) / 2, tall: rows.length };
      pillars.push({ ...before, ...(column.tall > before.tall && column), right: x + 1 });
    }
  }
  return pillars
    .map(({ left, right, y, tall }) => ({ x: (left + right) / 2 / side, y: y / side, tall: tall / side }))
    .filter(({ y, tall }) => y - tall / 2 > 0 && y + tall / 2 < 1);
}

/** A detector of red and blue pillars. Like the real one, it tracks while it can and then takes the most striking. */
export function standInDetector() {
  const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  let held;
  return {
    reset() {
      held = undefined;
    },
    detect(picture) {
      pen.drawImage(picture, 0, 0, side, side);
      const pillars = pillarsIn(pen.getImageData(0, 0, side, side)).sort((a, b) => b.tall - a.tall);
      held = held ? pillars.find(({ x }) => Math.abs(x - held.x) < held.tall / 5) : pillars[0];
      const scale = held?.tall / 1.6;
      return (
        held && {
          image: Float32Array.from(figure.flatMap(([x, y]) => [held.x + scale * x, held.y + scale * y, 1])),
          world: Float32Array.from(figure.flatMap(([x, y]) => [x, y, 0])),
        }
      );
    },
  };
}
