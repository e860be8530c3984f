const width = 160;

/** Height above the hips and distance from the midline, in metres, of each pair of landmarks from the shoulders on. */
const pairs = [
  [0.5, 0.17],
  [0.25, 0.2],
  [0, 0.2],
  [-0.1, 0.2],
  [-0.1, 0.2],
  [-0.1, 0.2],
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

/** Each run of columns that holds a strong colour, as its middle and height in the picture's pixels. */
function pillarsIn(picture) {
  const scale = picture.width / width;
  const height = Math.round(picture.height / scale);
  const { data } = picture;
  const pillars = [];
  for (let x = 0; x < width; x++) {
    const at = (y) => 4 * (Math.floor(y * scale) * picture.width + Math.floor(x * scale));
    const rows = [...Array(height).keys()].filter((y) => Math.abs(data[at(y)] - data[at(y) + 2]) > 100);
    if (rows.length > 4) {
      const before = pillars.at(-1)?.right === x ? pillars.pop() : { left: x, tall: 0 };
      const isBent = data[at(rows[rows.length >> 1]) + 1] > 150;
      const column = { y: (rows[0] + rows.at(-1) + 1) / 2, tall: rows.length, isBent };
      pillars.push({ ...before, ...(column.tall > before.tall && column), right: x + 1 });
    }
  }
  return pillars.map(({ left, right, y, tall, isBent }) => ({
    x: (scale * (left + right)) / 2,
    y: scale * y,
    tall: scale * tall,
    isBent,
  }));
}

const cropOf = ({ x, y, tall, isBent }) => ({ x, y, side: 1.4 * tall, angle: isBent ? Math.PI : 0 });

/** A detector of red and blue pillars. A yellow one is someone bent double, whom it sees upside down. */
export function standInDetector() {
  return {
    async people(picture, view) {
      const isInView = ({ x, y, tall }) =>
        Math.max(Math.abs(x - view.x), Math.abs(y - view.y) + tall / 2) <= view.side / 2;
      return pillarsIn(picture).filter(isInView).map(cropOf);
    },
    async pose(picture, crop) {
      const pillar = pillarsIn(picture).find(({ x, tall }) => Math.abs(x - crop.x) < tall / 5);
      const scale = ((pillar?.isBent ? -1 : 1) * pillar?.tall) / 1.6;
      const place = ([x, y]) => [(pillar.x + scale * x) / picture.width, (pillar.y + scale * y) / picture.height, 1];
      const world = Float32Array.from(figure.flatMap(([x, y]) => [x, y, 0]));
      return (
        pillar && { pose: { image: Float32Array.from(figure.flatMap(place)), world }, score: 1, crop: cropOf(pillar) }
      );
    },
  };
}

/** Sees a hand in the middle of every crop. */
export async function standInHand(picture, crop) {
  const image = Float32Array.from({ length: 42 }, (_, at) =>
    at % 2 ? (crop.y - crop.side / 5) / picture.height : crop.x / picture.width,
  );
  return { hand: { score: 0.9, image, world: new Float32Array(63).fill(0.01) }, crop };
}
