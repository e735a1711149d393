// Where the parts of a face are, in millimetres. A box is [left, top, width, height].
// A place has a `box`, its `ownTurn` about the box's centre, and a `matrix` on to the card.

const REACH = 0.6;
const rounded = (length, step) => Math.round(length / step) * step;

/** From the space of the place's box to the card's. */
export function toCard({ box: [x, y, width, height], matrix, ownTurn }) {
  const [across, down] = [x + width / 2, y + height / 2];
  const turned = new DOMMatrix(matrix).translate(across, down).multiply(new DOMMatrix(ownTurn));
  return turned.translate(-across, -down);
}

/** Whether what it draws fills its box, as a line of a few points need not. */
export const fillsBox = ({ box, extent }) => extent[2] > box[2] * 0.7 && extent[3] > box[3] * 0.7;

export function contains(place, point) {
  const { x, y } = toCard(place).inverse().transformPoint(point);
  const [left, top, width, height] = place.extent;
  const [across, down] = [width, height].map((side) => (side < 2 ? REACH : 0));
  return x >= left - across && x <= left + width + across && y >= top - down && y <= top + height + down;
}

export function withBox(place, box) {
  const shift = [box[0] - place.box[0], box[1] - place.box[1], 0, 0];
  const extent = fillsBox(place) ? box : place.extent.map((length, at) => length + shift[at]);
  return { ...place, box, extent };
}

/** A step across the card, as it is in the space that `matrix` leads from. */
function stepIn(matrix, [x, y], precision) {
  const step = matrix.inverse().transformPoint({ x, y, w: 0 });
  return [rounded(step.x, precision), rounded(step.y, precision)];
}

/** The box after a step across the card, along those of its axes that are `free`. */
export function moved(place, free, step, precision = 0.1) {
  const [across, down] = stepIn(new DOMMatrix(place.matrix), step, precision);
  const [x, y, ...size] = place.box;
  return [x + across * free.includes("x"), y + down * free.includes("y"), ...size];
}

const SIDES = [{ "-1": "left", 1: "right", both: "width" }, { "-1": "top", 1: "bottom", both: "height" }];

/** 1 if that side can move alone, 2 if its opposite must move with it, and 0 if it is fixed. */
export const pull = (free, axis, sign) =>
  free.includes(SIDES[axis][sign]) ? 1 : sign && free.includes(SIDES[axis].both) ? 2 : 0;

/** The box with `gains` in its size, made at a `handle` such as [1, 0] for its right side. */
export function grown(place, free, handle, gains) {
  const [x, y, ...old] = place.box;
  const pulls = handle.map((sign, axis) => pull(free, axis, sign));
  const size = old.map((side, axis) => (pulls[axis] ? Math.max(side + gains[axis], 0.5) : side));
  const [across, down] = size.map((side, axis) =>
    pulls[axis] === 1 ? (handle[axis] * (side - old[axis])) / 2 : 0,
  );
  const shift = new DOMMatrix(place.ownTurn).transformPoint({ x: across, y: down });
  return [x + shift.x - (size[0] - old[0]) / 2, y + shift.y - (size[1] - old[1]) / 2, ...size];
}

/** The box after its handle has been dragged. A corner keeps a part of one `size` square. */
export function resized(place, { free, isSquare }, handle, step) {
  const gains = stepIn(toCard(place), step, 0.1).map(
    (length, axis) => length * handle[axis] * pull(free, axis, handle[axis]),
  );
  if (isSquare && handle.every(Boolean)) gains.fill(Math.max(...gains));
  return grown(place, free, handle, gains);
}
