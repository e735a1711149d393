// Cards as pictures, or as text where there is no picture, and the zones that hold them.

import { h } from "../dom.js";
import { store } from "../store.js";
import { bare, nameOf } from "../words.js";

const LONGEST_ROW = 8;

export function picture(name) {
  const { language, run } = store.game;
  return `pictures/${encodeURIComponent(name)}.png?lang=${language}&run=${run}`;
}

export const cardName = (id) => bare(nameOf(id in store.game.names.card ? "card" : "status", id));

export function face(id) {
  const { shape, family, text } = store.game.cards[id];
  const style = { "--ratio": shape?.ratio ?? 0.72 };
  if (shape) return h("img.face", { key: id, style, src: picture(id), alt: cardName(id), draggable: "false" });
  const lines = text.map((line) => h("span", null, line));
  return h("span.face.written", { style }, h("b", null, cardName(id)), h("i", null, family), lines);
}

export function back(zone) {
  const shape = store.game.zones[zone].back;
  const style = { "--ratio": shape?.ratio ?? 0.72 };
  if (!shape) return h("span.face.plain-back", { style });
  return h("img.face", { key: zone, style, src: picture(`back of ${zone}`), alt: "", draggable: "false" });
}

/** A row of cards under its name. `draw(card, place)` describes each card that can be seen. */
export function zone(id, { size, cards }, draw, { caption, asPile, openPile } = {}) {
  if (!size) return null;
  const name = caption ?? store.game.zones[id].name;
  const count = h("span.count", null, size);
  let row = cards?.map(draw) ?? h("span.card.pile", { role: "img", "aria-label": name }, back(id), count);
  if (cards && openPile && (asPile || size > LONGEST_ROW)) {
    row = h("button.card.pile", { onclick: openPile }, face(cards[0].card), count);
  }
  return h("section.zone", { key: id }, h("h3", null, name), h(".row", null, row));
}
