// Beside the card: where the picked part is written, and its values, to read and to type over.

import { $, counted, filled, make, place as placeIn, say, setOptions } from "../page.js";
import { grown, pull } from "./geometry.js";

const KINDS = {
  layout: say.partLayout, text: say.partText, paragraphs: say.partText, art: say.partArt,
  icon: say.partIcon, shape: say.partShape, polygon: say.partShape, path: say.partShape,
  line: say.partLine, group: say.partGroup, use: say.partGroup,
};
const STYLES = {
  font_size: say.fontSize, color: say.color, second: say.secondColor, fill: say.fillColor,
  stroke: say.strokeColor, background: say.background,
};
const LENGTHS = [say.left, say.top, say.width, say.height];
let shown = "";
let updates = [];

function labelOf({ key, isFromCard }) {
  const [start, name] = key.split(".");
  if (start === "named") return isFromCard ? say.cardColor : filled(say.namedColor, { name });
  return STYLES[key] ?? filled(say.paragraphColor, { number: Number(name) + 1 });
}

function nameOf({ kind: id, places }) {
  const kind = KINDS[id] ?? id;
  const hint = [...new Set(places.map((place) => place.hint))].slice(0, 4).join(say.comma);
  return hint ? filled(say.partNamed, { kind, hint }) : kind;
}

/** Lists the parts of `faces`, and shows the picked one if there is one. */
export function inspect(faces) {
  const face = faces.find((each) => each.picked);
  const part = face?.picked.part;
  const options = faces.flatMap(({ side, parts }) =>
    parts.map((each) => {
      const name = each.path.length ? nameOf(each) : `${side === "back" ? say.backSide : say.frontSide} · ${nameOf(each)}`;
      return [`${side}/${each.path}`, "\u2003".repeat(each.path.length) + name];
    }),
  );
  const key = part ? `${face.side}/${part.path}` : "";
  setOptions($("parts"), [["", say.noPart], ...options], key);
  $("detail").classList.toggle("picking", Boolean(part));
  $("part").hidden = $("part-about").hidden = !part;
  $("pick-hint").hidden = Boolean(part);
  if (shown !== (shown = part ? `${key}/${part.mark}/${part.values.map(({ key }) => key)}` : "") && part) build(part);
  if (!part) return;
  for (const update of updates) update(face);
  $("reach").hidden = part.isSharedBack;
  $("reach-count").textContent = part.others ? counted("reachAll", part.others + 1) : say.reachLayout;
  $("part-file").textContent = placeIn(part.file, part.line);
  $("part-written").replaceChildren(...part.written.map(writtenLine));
  $("part-notes").replaceChildren(...notesOn(part, face).filter(Boolean).map((note) => make("li", {}, note)));
}

function writtenLine({ key, text, file, line }) {
  return make("li", {}, make("code", {}, `${key}: ${text}`), make("small", {}, placeIn(file, line)));
}

function notesOn(part, { parts, isAlone }) {
  const { free, ways, values, isPlaced } = part;
  const isFree = (axis) => free.includes("xy"[axis]) && (pull(free, axis, 1) || !part.isStretchy);
  const notes = [
    !isAlone && part.others > 0 && counted("shared", part.others),
    part.isSharedBack && say.sharedBack,
    !isAlone && part.written.some(({ isOwn }) => isOwn) && say.ownValue,
    values.some(({ key }) => key.startsWith("named.")) && say.namedColors,
    part.places.length > 1 && counted("repeats", part.places.length),
    parts.some(({ onEdge, path }) => onEdge && path.every((n, at) => part.path[at] === n)) && say.onEdge,
    !isPlaced && part.kind !== "layout" && say.followsOutline,
    isPlaced && ![0, 1].every(isFree) && say.hasExpression,
    !isAlone && values.some(({ plain }) => plain === null) && (part.isSharedBack ? say.hasExpression : say.styleByCard),
    part.written.some(({ byLanguage }) => byLanguage) && say.byLanguage,
    ways.includes("copy") ? say.willCopy : ways.includes("extend") && say.willExtend,
  ];
  return [...new Set(notes)];
}

function build(part) {
  updates = [];
  const lengths = LENGTHS.slice(0, part.isPlaced ? (part.isStretchy ? 4 : 2) : 0).map(lengthField);
  const styles = part.values.map((value) => (value.key === "font_size" ? sizeField(value) : colorField(value)));
  $("part-fields").replaceChildren(...lengths, ...styles);
}

/** `read` gives the field's text for a face, and whether it may be changed. */
function field(label, input, read, write) {
  let written = null;
  updates.push((face) => {
    const [text, isFree] = read(face);
    input.disabled = face.isLocked || !isFree;
    // What is being typed stays until the value itself changes.
    if (written !== (written = text) || input !== document.activeElement) input.value = text;
    input.onchange = () => input.value !== "" && input.validity.valid && face.picked && write(face, input.value);
  });
  return make("label", {}, make("span", {}, label), input);
}

function lengthField(label, index) {
  const [axis, isSize] = [index % 2, index > 1];
  const input = make("input", { type: "number", step: "any", name: ["x", "y", "width", "height"][index] });
  const read = ({ picked: { part, place } }) => [
    String(Number(place.box[index].toFixed(2))),
    isSize ? pull(part.free, axis, 1) : part.free.includes(axis ? "y" : "x"),
  ];
  return field(label, input, read, (face, typed) => {
    const { part, place } = face.picked;
    const gain = Number(typed) - place.box[index];
    const handle = axis ? [0, 1] : [1, 0];
    face.setBox(isSize ? grown(place, part.free, handle, [gain, gain]) : place.box.with(index, Number(typed)));
  });
}

const valueOf = (face, key) => face.picked.part.values.find((each) => each.key === key);

function styleField(value, input) {
  const { key } = value;
  const read = (face) => {
    const { plain, shown } = valueOf(face, key);
    const isUnread = input.type === "number" && Number.isNaN(Number(plain)); // Such as "3mm".
    return [(!isUnread && plain) || shown || "", plain !== null || face.isAlone];
  };
  return field(labelOf(value), input, read, (face, typed) => face.setStyle(key, typed));
}

function sizeField(value) {
  return styleField(value, make("input", { type: "number", step: "any", min: 1, name: "font_size" }));
}

function colorField(value) {
  const { key } = value;
  const input = make("input", { name: key, autocomplete: "off", spellcheck: false });
  const picker = make("input", { type: "color", ariaLabel: labelOf(value), name: `${key}-picker` });
  input.setAttribute("list", "palette");
  const label = styleField(value, input);
  updates.push((face) => {
    const { plain, shown } = valueOf(face, key);
    picker.disabled = input.disabled;
    if (face.changes.isEmpty) picker.value = shown ?? "#ffffff";
    picker.oninput = () => {
      face.changes.hold(true);
      const opacity = plain?.match(/ opacity \S+$/)?.[0] ?? "";
      face.setStyle(key, (input.value = picker.value + opacity));
    };
    picker.onchange = picker.onblur = () => face.changes.hold(false);
  });
  return make("div", { className: "color" }, label, picker);
}

export function offerColors(palette) {
  const names = [...Object.keys(palette), "white", "black", "none"];
  $("palette").replaceChildren(...names.map((name) => new Option("", name)));
}
