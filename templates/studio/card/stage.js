// Shows the sides of the open card as large as the window allows, and zooms in on them.

import { listFaults } from "../faults.js";
import { $, say } from "../page.js";
import { resize } from "../pictures.js";
import { announce } from "../undo.js";
import { hasUnsaved } from "./changes.js";
import { Face } from "./face.js";
import { inspect } from "./inspector.js";

const [MARGIN, MOST_ZOOM, ZOOM_STEP, LARGE_PIXELS] = [24, 6, 1.5, 1100];
const narrow = matchMedia("(max-width: 760px)");
const stage = $("detail-faces");
let faces = [];
let zoom = 1;

const listener = {
  picked(face) {
    for (const other of faces) if (other !== face && other.picked) other.pick(null);
    inspect(visible());
  },
  changed: () => inspect(visible()),
  saving: (faults = []) => showSaving(say.saving, faults),
  saved: () => showSaving(say.layoutSaved, []),
  refused(faults) {
    showSaving(say.layoutRefused, faults);
    if (!$("detail").open) announce(`${say.layoutRefused} ${faults[0].message}`);
  },
};

function showSaving(text, faults) {
  $("saving").textContent = text;
  $("detail").classList.toggle("unsaved", hasUnsaved());
  // A card's line, and advice on editing it, are beside the point when its layout was changed.
  const brief = (fault) => (fault.source ? { severity: fault.severity, message: fault.message } : fault);
  listFaults($("part-faults"), faults.slice(0, 1).map(brief));
}

const visible = () => faces.filter(({ element }) => !element.hidden);

/** `sides` has a side and its alternative text for each face. */
export function showFaces(id, variant, sides) {
  faces = sides.map(([side, alt]) => new Face(id, variant, side, alt, listener));
  for (const { image } of faces) image.addEventListener("load", fit);
  stage.replaceChildren(...faces.map(({ element }) => element));
  $("detail-sides").hidden = faces.length < 2;
  showSaving("", []);
  chooseSides();
}

/** Asks again where the parts are. While the game has an error, they cannot be changed. */
export function refreshFaces(isLocked) {
  for (const face of faces) {
    face.isLocked = isLocked;
    face.showOutlines();
    face.changes.draw();
  }
  inspect(visible());
}

/** Gives up a drag, or else the picked part. It tells whether there was either. */
export function letGo() {
  const face = faces.find((each) => each.picked);
  if (face && !face.cancelDrag()) {
    face.pick(null);
    $("close").focus({ preventScroll: true });
  }
  return Boolean(face);
}

function chooseSides() {
  for (const face of faces) {
    face.element.hidden = faces.length > 1 && !$("detail-sides").value.includes(face.side);
    if (face.element.hidden) face.picked = null;
  }
  inspect(visible());
  fit();
}

function fit() {
  const shown = visible();
  // A picture has no size while it is being replaced, so its face keeps the shape that it had.
  for (const face of shown) face.shape = face.image.naturalWidth / face.image.naturalHeight || face.shape;
  const shapes = shown.map(({ shape }) => shape);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const margin = narrow.matches ? MARGIN / 2 : MARGIN;
  const [width, height] = [stage.offsetWidth, narrow.matches ? innerHeight * 0.85 : stage.offsetHeight];
  const room = (length, count) => Math.floor(length - margin * (count + 1));
  const rowHeight = Math.min(room(height, 1), room(width, shown.length) / sum(shapes));
  const inRow = shapes.map((shape) => shape * rowHeight);
  const columnWidth = Math.min(room(width, 1), room(height, shown.length) / sum(shapes.map((s) => 1 / s)));
  const inColumn = shapes.map((s) => (narrow.matches ? Math.min(room(width, 1), height * s) : columnWidth));
  const isStacked = narrow.matches || sum(inColumn) > sum(inRow);
  stage.classList.toggle("stacked", isStacked);
  shown.forEach((face, at) => {
    const across = Math.floor((isStacked ? inColumn : inRow)[at] * zoom);
    face.element.style.width = `${across}px`;
    if (Math.max(across, across / shapes[at]) * devicePixelRatio > LARGE_PIXELS) resize(face.image, "zoomed");
    face.showOutlines();
  });
  $("zoom-fit").textContent = `${Math.round(zoom * 100)}%`;
}

/** What is at `point` stays there. By default it is the middle of the picked part, or of the view. */
export function zoomBy(factor, point) {
  const picked = faces.find((face) => face.picked);
  const { left, top, width, height } = (picked?.frame ?? stage).getBoundingClientRect();
  const [x, y] = point ?? [left + width / 2, top + height / 2];
  const anchor = visible()[0]?.element;
  if (!anchor) return;
  const before = anchor.getBoundingClientRect();
  zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
  fit();
  const after = anchor.getBoundingClientRect();
  const grown = after.width / before.width;
  stage.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
}

export const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };

$("zoom-in").onclick = () => zoomBy(ZOOM_STEP);
$("zoom-out").onclick = () => zoomBy(1 / ZOOM_STEP);
$("zoom-fit").onclick = () => zoomBy(0);
$("reach").onchange = listener.changed;
$("detail-sides").onchange = chooseSides;
$("detail").addEventListener("close", () => (zoom = 1));
$("parts").onchange = () => {
  const [side, path] = $("parts").value.split("/");
  const face = faces.find((each) => each.side === side);
  const part = face?.parts.find((each) => `${each.path}` === path);
  if (part) face.pick({ part, place: part.places[0] });
  else for (const each of faces) each.pick(null);
};
$("parts").onkeydown = (event) => {
  const face = faces.find((each) => each.picked);
  if (event.key !== "Enter" || !face) return;
  event.preventDefault();
  face.frame.focus();
};
stage.onclick = ({ target }) => target === stage && letGo();
// A pinch on a touchpad arrives as this too.
stage.onwheel = (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 100), [event.clientX, event.clientY]);
};
addEventListener("undone", () => showSaving("", []));
addEventListener("resize", fit);
