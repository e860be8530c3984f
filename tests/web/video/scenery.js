// Things to draw into generated films. All of it runs in the browser.

/** A grey room full of boxes, the same for the same seed. `pan` is in widths of the frame. */
export function drawRoom(pen, { seed = 1, pan = 0, zoom = 1, light = 1 } = {}) {
  const { width, height } = pen.canvas;
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const grey = (level) => `hsl(0 0% ${level * light}%)`;
  pen.fillStyle = grey(50);
  pen.fillRect(0, 0, width, height);
  pen.setTransform(zoom * width, 0, 0, zoom * width, width / 2 - pan * width, height / 2);
  for (let box = 0; box < 400; box++) {
    pen.fillStyle = grey(25 + 50 * random());
    pen.fillRect(3 * random() - 1.5, 1.4 * random() - 0.8, 0.02 + 0.12 * random(), 0.02 + 0.12 * random());
  }
  pen.resetTransform();
}

/** What the stand-in detector takes for a person. Its middle and its height are in fractions of the frame. */
export function drawPillar(pen, { x, y = 0.5, tall = 0.5, colour = "red" }) {
  const { width, height } = pen.canvas;
  pen.fillStyle = colour;
  pen.fillRect(x * width - (tall * height) / 8, (y - tall / 2) * height, (tall * height) / 4, tall * height);
}

/** A doll that is lifelike enough for the real detector. Its hips and its height are in fractions of the frame. */
export function drawDoll(pen, { x, y = 0.52, tall = 0.8, shirt = "#b33" }) {
  const { width, height } = pen.canvas;
  const skin = "#dba584";
  const limb = (colour, thickness, path) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D(path));
  };
  const oval = (colour, ...centreAndRadii) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.ellipse(...centreAndRadii, 0, 0, 2 * Math.PI);
    pen.fill();
  };
  for (const side of [-1, 1]) {
    const scale = (tall * height) / 170;
    pen.setTransform(side * scale, 0, 0, scale, x * width, y * height);
    limb("#234", 14, "M8 0L12 40L13 76");
    limb("#111", 8, "M13 83L19 86");
    limb(skin, 7.5, "M19 -48L28 -24L31 2");
    limb(shirt, 10, "M0 -50L18 -49L24 -34");
    limb(shirt, 18, "M7 -46L6 -8");
  }
  limb(skin, 9, "M0 -56L0 -64");
  oval("#211", 0, -75, 10, 11);
  oval(skin, 0, -71, 8.2, 10.5);
  oval("#211", 0, -80, 8, 4);
  for (const eye of [-3.4, 3.4]) {
    oval("#fff", eye, -72.5, 1.9, 1);
    oval("#211", eye, -72.5, 1, 1);
    oval("#321", eye, -74.7, 2.2, 0.4);
  }
  oval("#b97f60", 0, -68.7, 1.4, 0.8);
  oval("#a44", 0, -65.3, 2.7, 0.9);
  pen.resetTransform();
}
