// Keeps the pictures that are on screen current: few at a time, and a changed card first.

import { address, make, say } from "./page.js";

const AT_ONCE = 2;
const pictures = new WeakMap();
const inSight = new Set();
let edition = "";
let changed = new Set();
let loading = 0;
let isOld = () => false;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      inSight[isIntersecting ? "add" : "delete"](target);
    }
    loadMore();
  },
  { scrollMargin: "400px" },
);

function picture(path, query, alt, id, name) {
  const image = make("img", { className: "waiting", alt, draggable: false });
  pictures.set(image, { path, query, id, name, edition: "", isLoading: false });
  watcher.observe(image);
  return image;
}

export const facePicture = (id, variant, side, size, alt = "") =>
  picture(`designs/${encodeURIComponent(id)}/${variant}.png`, { side, size }, alt, id, `${id}/${variant}/${side}`);

export const mapPicture = () => picture("map.png", { size: "board" }, "", null, "/0/front");

/** Starts on a picture that has just been shown, without waiting to be told that it is in sight. */
export function hurry(image) {
  inSight.add(image);
}

/** Asks for the picture again in another size. */
export function resize(image, size) {
  const state = pictures.get(image);
  if (state.query.size === size) return;
  Object.assign(state, { query: { ...state.query, size }, edition: "" });
  loadMore();
}

/** Marks the pictures that a fault keeps from being redrawn: all of them, or those of some faces. */
export function markOld({ stale, heldBack }) {
  const names = new Set(heldBack);
  isOld = (image) => stale || names.has(pictures.get(image)?.name);
  for (const image of document.images) if (pictures.has(image)) mark(image);
}

function mark({ parentElement: holder }) {
  if ([...(holder?.querySelectorAll("img") ?? [])].some(isOld)) holder.dataset.old = say.old;
  else delete holder?.dataset.old;
}

export function redraw(newEdition, changedIds) {
  edition = newEdition;
  changed = new Set(changedIds);
  loadMore();
}

function urgency(image) {
  const { top, bottom, height } = image.getBoundingClientRect();
  const { id, query } = pictures.get(image);
  const isOnScreen = height > 0 && bottom > 0 && top < innerHeight;
  return 4 * isOnScreen + 2 * (query.size !== "small") + changed.has(id) - top / 1e6;
}

function loadMore() {
  for (const image of inSight) if (!image.isConnected) inSight.delete(image);
  const waiting = [...inSight]
    .filter((image) => pictures.get(image).edition !== edition && !pictures.get(image).isLoading)
    .map((image) => [urgency(image), image])
    .sort((a, b) => b[0] - a[0]);
  // The others would only compete with the card that the designer is waiting for.
  const isAwaited = (image) => changed.size === 1 && changed.has(pictures.get(image).id);
  for (const [, image] of waiting) {
    const awaited = [...inSight].some((each) => pictures.get(each).isLoading && isAwaited(each));
    if (loading < AT_ONCE && (isAwaited(image) || !awaited)) load(image);
  }
}

/** A browser goes on showing the old picture until the new one has arrived. */
function load(image) {
  const state = Object.assign(pictures.get(image), { edition, isLoading: true });
  loading += 1;
  image.onload = image.onerror = ({ type }) => {
    image.className = type === "load" ? "" : "waiting";
    mark(image);
    state.isLoading = false;
    loading -= 1;
    loadMore();
  };
  image.src = address(state.path, { ...state.query, edition });
}
