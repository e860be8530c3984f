// Writes PMX 2.0 files that can be played and drawn. It shares no code with the product.

const i32 = (...values) => Buffer.from(Int32Array.from(values).buffer);
const f32 = (...values) => Buffer.from(Float32Array.from(values).buffer);
const u16 = (value) => Buffer.from(Uint16Array.of(value).buffer);
const u8 = (...values) => Buffer.from(values);
const text = (value) => [i32(Buffer.byteLength(value)), Buffer.from(value)];
const list = (items, write) => [i32(items.length), items.map(write)];

const flags = { usual: 0x1e, ik: 0x20, followsRotation: 0x100 };
const hinge = [u8(1), f32(-Math.PI, 0, 0, -0.01, 0, 0)];

function bone({ name, parent, position, follows, ik }, indexOf) {
  const link = (linked) => [i32(indexOf(linked)), linked === ik.hinge ? hinge : u8(0)];
  return [
    [text(name), text(""), f32(...position), i32(indexOf(parent), 0)],
    [u16(flags.usual | (ik ? flags.ik : 0) | (follows ? flags.followsRotation : 0)), f32(0, 0, 0)],
    follows ? [i32(indexOf(follows)), f32(0.5)] : [],
    ik ? [i32(indexOf(ik.target), 40), f32(2), list(ik.links, link)] : [],
  ];
}

/** The corners of a board, each with its place in the texture. */
const corners = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];
const boardTriangles = [0, 1, 2, 0, 2, 3];

const vertex = ({ position, uv = [0, 0], bone = 0 }) => [f32(...position, 0, 0, -1, ...uv), u8(0), i32(bone), f32(1)];

const boardVertices = ({ bone: name, x, y, size }, indexOf) =>
  corners.map(([u, v]) => ({ position: [x + u * size, y + v * size, 0], uv: [u, 1 - v], bone: indexOf(name) }));

const morph = ({ name, moves }) => [
  text(name),
  text(""),
  u8(1, 1),
  list(moves, ({ point, offset }) => [i32(point), f32(...offset)]),
];

/** White, two-sided and unshaded. */
const material = (textureIndex) => [
  [text("board"), text(""), f32(1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1), u8(1), f32(0, 0, 0, 1, 0)],
  [i32(textureIndex, -1), u8(0, 0), i32(-1), text(""), i32(boardTriangles.length)],
];

/**
 * bones: { name, parent, position, follows, ik: { target, links, hinge } }, which refer to each other by name.
 * boards: { bone, x, y, size, texture }, squares that face the front.
 * points: vertices in no face. morphs: { name, moves: [{ point, offset }] }.
 */
export function writePmx({ bones, boards = [], points = [], morphs = [] }) {
  const indexOf = (name) => bones.findIndex((candidate) => candidate.name === name);
  const none = i32(0);
  const parts = [
    [Buffer.from("PMX "), f32(2), u8(8, 1, 0, 4, 4, 4, 4, 4, 4), ["test", "", "", ""].map(text)],
    list(
      [...points.map((position) => ({ position })), ...boards.flatMap((board) => boardVertices(board, indexOf))],
      vertex,
    ),
    list(
      boards.flatMap((_, board) => boardTriangles.map((corner) => points.length + 4 * board + corner)),
      (index) => i32(index),
    ),
    list(boards, ({ texture = "" }) => text(texture)),
    list(boards, ({ texture }, index) => material(texture ? index : -1)),
    list(bones, (each) => bone(each, indexOf)),
    list(morphs, morph),
    [none, none, none],
  ];
  return new Uint8Array(Buffer.concat(parts.flat(Number.POSITIVE_INFINITY)));
}
