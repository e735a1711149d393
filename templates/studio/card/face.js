// One side of the open card. Its parts can be picked, dragged and resized, by pointer or by keys.

import { $, make, say } from "../page.js";
import { facePicture } from "../pictures.js";
import { Changes } from "./changes.js";
import { contains, fillsBox, moved, pull, resized, toCard, withBox } from "./geometry.js";

const HANDLES = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];
const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP_MM = 0.5;
const STILL_PIXELS = 4;
const MOST_ECHOES = 60;

const keyOf = ({ part, place }) => `${part.path}/${place.turn}`;
const startsWith = (list, start) => start.every((item, at) => list[at] === item);
const isWithin = (inner, outer) =>
  startsWith(inner.part.path, outer.part.path) && startsWith(inner.place.turn, outer.place.turn);

export class Face {
  parts = [];
  /** The picked `{part, place}`. A repeated part has several places. */
  picked = null;
  isLocked = false;
  /** Its width over its height. Until its picture arrives, that of an ordinary card. */
  shape = 63 / 88;
  #drag = null;
  #lastClick = null;

  /** `listener` is told of `picked(face)`, `changed(face)`, and how saving goes. */
  constructor(id, variant, side, alt, listener) {
    Object.assign(this, { side, listener });
    this.image = facePicture(id, variant, side, "large", alt);
    this.preview = make("img", { className: "preview", alt: "", draggable: false, hidden: true });
    this.hover = make("div", { className: "outline hover", hidden: true });
    this.echoes = make("div");
    this.handles = HANDLES.map((handle) => make("span", { className: "handle", handle }));
    const frame = { className: "outline picked", tabIndex: 0, role: "application", hidden: true };
    this.frame = make("div", { ...frame, ariaLabel: say.keysHint }, ...this.handles);
    const layers = [this.image, this.preview, this.hover, this.echoes, this.frame];
    this.element = make("div", { className: `face ${side}` }, ...layers);
    this.changes = new Changes(`designs/${encodeURIComponent(id)}/${variant}`, side, {
      ...listener,
      drawn: (answer) => this.#drawn(answer),
      refused: (faults) => {
        this.preview.hidden = true;
        this.#drag = null;
        listener.refused(faults);
      },
    });
    this.image.addEventListener("load", () => (this.preview.hidden ||= this.changes.isEmpty));
    this.element.onpointerdown = (event) => this.#press(event);
    this.element.onpointermove = (event) => this.#move(event);
    this.element.onpointerup = (event) => this.#release(event);
    this.element.onpointercancel = () => this.cancelDrag();
    this.element.onpointerleave = () => (this.hover.hidden = true);
    this.frame.onkeydown = (event) => this.#key(event);
  }

  /** Whether a change is for this card alone. A back that other cards share must stay like theirs. */
  get isAlone() {
    return $("reach-one").checked && !this.parts[0]?.isSharedBack;
  }

  pick(picked) {
    this.picked = picked;
    this.showOutlines();
    this.listener.picked(this);
  }

  setBox(box) {
    const { part, place } = this.picked;
    if (this.isLocked || box.every((length, at) => Math.abs(length - place.box[at]) < 1e-6)) return;
    this.changes.add(part, place.turn, { box: [place.box, box], alone: this.isAlone });
    Object.assign(place, withBox(place, box));
    this.showOutlines();
    this.listener.changed(this);
  }

  setStyle(key, wanted) {
    const { part, place } = this.picked;
    const value = part.values.find((each) => each.key === key);
    if (this.isLocked || value.plain === wanted) return;
    this.changes.add(part, place.turn, { styles: { [key]: [value.plain, wanted] }, alone: this.isAlone });
    value.plain = wanted;
  }

  /** Puts back what is being dragged, and tells whether anything was. */
  cancelDrag() {
    const drag = this.#drag;
    this.#drag = null;
    if (drag?.hasMoved && this.picked) this.setBox(drag.place.box);
    this.changes.hold(false);
    return Boolean(drag?.hasMoved);
  }

  showOutlines() {
    const { part, place } = this.picked ?? {};
    [this.frame.hidden, this.hover.hidden] = [!part, true];
    if (!part || !this.#scale) return this.echoes.replaceChildren(); // A closed view has no size.
    const others = part.places.filter((each) => each !== place).slice(0, MOST_ECHOES);
    const echo = (other) => this.#lay(make("div", { className: "outline echo" }), other);
    this.echoes.replaceChildren(...others.map(echo));
    this.#lay(this.frame, place);
    const free = this.isLocked ? [] : part.free;
    this.frame.classList.toggle("movable", free.includes("x") || free.includes("y"));
    for (const element of this.handles) {
      const [x, y] = element.handle;
      const isFree = element.handle.every((sign, axis) => !sign || pull(free, axis, sign));
      const towards = toCard(place).transformPoint({ x, y, w: 0 });
      const eighths = Math.round(Math.atan2(towards.y, towards.x) / (Math.PI / 4));
      element.hidden = !isFree || !fillsBox(place);
      element.style.cursor = CURSORS[(eighths + 4) % 4];
      element.style.setProperty("--x", x);
      element.style.setProperty("--y", y);
    }
  }

  /** Pixels to a millimetre. The first part is the face itself. */
  get #scale() {
    return this.element.getBoundingClientRect().width / this.parts[0].places[0].box[2];
  }

  #lay(element, place) {
    const [x, y, width, height] = fillsBox(place) ? place.box : place.extent;
    const scale = this.#scale;
    const matrix = new DOMMatrix().scale(scale).multiply(toCard(place)).translate(x, y);
    element.style.transform = matrix.scale(1 / scale).toString();
    element.style.width = `${width * scale}px`;
    element.style.height = `${height * scale}px`;
    return element;
  }

  #drawn({ parts, picture, faults }) {
    if (picture) Object.assign(this.preview, { src: `data:image/png;base64,${picture}`, hidden: false });
    if (picture && !this.changes.isEmpty) this.listener.saving(faults);
    if (!parts) return;
    const old = this.picked;
    this.parts = parts;
    const isSame = (each) => keyOf(each) === keyOf(old) && each.part.mark === old.part.mark;
    this.picked = (old && this.#everything().find(isSame)) ?? null;
    if (!this.picked) this.#drag = null;
    this.showOutlines();
    this.listener.changed(this);
  }

  #everything() {
    return this.parts.flatMap((part) => part.places.map((place) => ({ part, place })));
  }

  #pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (clientX - left) / this.#scale, y: (clientY - top) / this.#scale };
  }

  /** What is at a point, likeliest first: the smallest, and a used layout before its own parts. */
  #stackAt(point) {
    const hits = this.#everything().filter(({ place }) => contains(place, point)).reverse();
    const area = ({ place }) => place.extent[2] * place.extent[3];
    const isGroup = ({ part }) => ["group", "use", "layout"].includes(part.kind);
    const groups = hits.filter(isGroup);
    const leaves = hits.filter((hit) => !isGroup(hit));
    const usesOf = (leaf) => groups.filter((g) => g.part.kind === "use" && isWithin(leaf, g)).reverse();
    const ranked = leaves
      .map((leaf) => [...usesOf(leaf), leaf])
      .sort((a, b) => area(a[0]) - area(b[0]) || area(a.at(-1)) - area(b.at(-1)));
    return [...new Set([...ranked.flat(), ...groups])];
  }

  #press(event) {
    if (!this.parts.length || event.button || !event.isPrimary) return;
    document.activeElement.blur(); // What has been typed is for the part that was picked until now.
    const { handle } = event.target;
    const stack = this.#stackAt(this.#pointOf(event));
    const start = [event.clientX, event.clientY];
    const at = this.picked ? stack.findIndex((each) => keyOf(each) === keyOf(this.picked)) : -1;
    const isNear = (length, axis) => Math.abs(length - start[axis]) < 3 * STILL_PIXELS;
    const isAgain = at >= 0 && this.#lastClick?.every(isNear);
    const isTouch = event.pointerType === "touch";
    // A finger drags only what is picked, so that it can scroll everywhere else.
    const isOnPicked = handle || (at >= 0 && (isAgain || isTouch || this.#outranks(stack[0])));
    const next = handle ? this.picked : (stack[isAgain ? (at + 1) % stack.length : 0] ?? null);
    if (!isOnPicked && !isTouch) this.pick(next);
    const place = (isOnPicked || !isTouch) && this.picked && { ...this.picked.place };
    this.#drag = { start, handle, place, next, hasMoved: false };
    this.element.setPointerCapture(event.pointerId);
    event.preventDefault();
  }

  /** Whether a drag that starts on `hit` is meant for the picked part, which is in or around it. */
  #outranks(hit) {
    return this.picked.part.isPlaced && (isWithin(hit, this.picked) || isWithin(this.picked, hit));
  }

  #move(event) {
    const drag = this.#drag;
    if (!drag) {
      const hit = this.parts.length && event.pointerType !== "touch" && this.#stackAt(this.#pointOf(event))[0];
      this.hover.hidden = !hit;
      if (hit) this.#lay(this.hover, hit.place);
      return;
    }
    const pixels = [event.clientX - drag.start[0], event.clientY - drag.start[1]];
    if (!drag.place || !event.isPrimary) return;
    if (!(drag.hasMoved ||= Math.hypot(...pixels) > STILL_PIXELS)) return;
    if (event.shiftKey && !drag.handle) pixels[Math.abs(pixels[0]) < Math.abs(pixels[1]) ? 0 : 1] = 0;
    const [step, { part }] = [pixels.map((length) => length / this.#scale), this.picked];
    this.changes.hold(true);
    this.setBox(drag.handle ? resized(drag.place, part, drag.handle, step) : moved(drag.place, part.free, step));
  }

  #release(event) {
    const drag = this.#drag;
    if (!event.isPrimary) return;
    this.#drag = null;
    this.changes.hold(false);
    if (!drag) return this.frame.focus({ preventScroll: true });
    this.#lastClick = drag.hasMoved ? null : drag.start;
    if (!drag.hasMoved) {
      this.pick((drag.next && this.#everything().find((each) => keyOf(each) === keyOf(drag.next))) ?? null);
    }
    this.frame.focus({ preventScroll: true });
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const [step, { part, place }] = [arrow.map((sign) => sign * KEY_STEP_MM), this.picked];
    if (!event.shiftKey) return this.setBox(moved(place, part.free, step, 0.01));
    // The side that faces right or down on the screen, however the part is turned.
    const facing = toCard(place).inverse().transformPoint({ x: Math.abs(arrow[0]), y: Math.abs(arrow[1]), w: 0 });
    const isAcross = Math.abs(facing.x) > Math.abs(facing.y);
    const handle = isAcross ? [Math.sign(facing.x), 0] : [0, Math.sign(facing.y)];
    this.setBox(resized(place, part, handle, step));
  }
}
