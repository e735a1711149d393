// Cards as pictures, or as text where there is no picture, and the zones that hold them.

import { h } from "../dom.js";
import { store } from "../store.js";
import { bare, nameOf } from "../words.js";

const LONGEST_ROW = 10;

export function picture(name) {
  const { language, run } = store.game;
  return `pictures/${encodeURIComponent(name)}.png?lang=${language}&run=${run}`;
}

export const cardName = (id) => bare(nameOf(id in store.game.names.card ? "card" : "status", id));

export function face(id) {
  const { shape, family, text } = store.game.cards[id];
  const style = { "--ratio": shape?.ratio ?? 0.72 };
  if (shape) return h("img.face", { key: id, style, classes: { cut: !shape.is_rectangle }, src: picture(id), alt: cardName(id), draggable: "false" });
  const lines = text.map((line) => h("span", null, line));
  return h("span.face.written", { style }, h("b", null, cardName(id)), h("i", null, family), lines);
}

/** The variant of a card that is printed but never dealt. */
export function componentFace(id) {
  const { ratio, is_rectangle } = store.game.cards[id].component;
  return h("img.face", { style: { "--ratio": ratio }, classes: { cut: !is_rectangle }, src: picture(`component of ${id}`), alt: cardName(id), draggable: "false" });
}

export function back(zone) {
  const shape = store.game.zones[zone].back;
  const style = { "--ratio": shape?.ratio ?? 0.72 };
  if (!shape) return h("span.face.plain-back", { style });
  return h("img.face", { key: zone, style, classes: { cut: !shape.is_rectangle }, src: picture(`back of ${zone}`), alt: "", draggable: "false" });
}

/**
 * A zone under its name. `draw(card, place, copies)` describes each card that can be seen.
 * With `openPile`, a pile shows only its top card. In a long row, alike cards lie on one another.
 */
export function zone(id, { size, cards }, draw, { caption, isOwn, openPile } = {}) {
  if (!size) return null;
  const { name, is_pile } = store.game.zones[id];
  const count = h("span.count", null, size);
  let row;
  if (!cards) row = h("span.card.pile", { role: "img", "aria-label": name }, back(id), count);
  else if (is_pile && openPile) row = h("button.card.pile", { onclick: openPile }, face(cards[0].card), count);
  else if (isOwn || size <= LONGEST_ROW) row = cards.map((card, place) => draw(card, place, 1));
  else row = stacks(cards).map(({ card, place, copies }) => draw(card, place, copies));
  return h("section.zone", { key: id }, h("h3", null, caption ?? name), h(".row", null, row));
}

function stacks(cards) {
  const found = new Map();
  for (const [place, card] of cards.entries()) {
    const key = JSON.stringify(card);
    if (!found.has(key)) found.set(key, { card, place, copies: 0 });
    found.get(key).copies += 1;
  }
  return [...found.values()];
}
