// Zones as they lie on the table, with the cards that can be chosen marked where they are.

import { h } from "../dom.js";
import { cardKey, keyOf, pickedOf, picking, swiping, touch, touchCard } from "../picking.js";
import { seatId, store, you } from "../store.js";
import { face, zone } from "./cards.js";
import { cardButton, cardMarks, open, pileOpener } from "./details.js";

/** The keys of the offered cards that the present drawing has marked so far. */
export const inSight = new Set();

export function offeredCard(card, key, moves, { marks, copies, isLater } = {}) {
  const isShown = picking.shown && keyOf(picking.shown) === keyOf(card);
  const isPicked = store.table.ask.several ? pickedOf(moves) > 0 : picking.several.has(keyOf(card)) || isShown;
  const count = store.table.ask.several && moves.length > 1 ? `${pickedOf(moves)}/${moves.length}` : copies > 1 && copies;
  return h(
    "button.card.legal",
    {
      key: `${card.id} ${card.place}`,
      classes: { picked: isPicked },
      ...(isLater || card.owner !== you() ? {} : swiping(moves)),
      "aria-pressed": Boolean(isPicked),
      onclick: (event) => (isLater ? touch(key, moves, event) : touchCard(card, key, moves)),
      oncontextmenu: (event) => (event.preventDefault(), open("card", card.id, marks)),
    },
    face(card.id),
    marks && cardMarks(marks),
    count && h("span.count", null, count),
  );
}

/** `owner` is a seat, or 0 for a shared zone. `firsts` has the moves that start with each card. */
export function laidOut(owner, id, firsts, caption) {
  const holder = owner ? seatId(owner) : "shared";
  const draw = (marks, place, copies) => {
    const card = { type: "card", id: marks.card, zone: id, owner, place };
    const key = cardKey(firsts, card);
    if (!key) return cardButton(marks, place, copies);
    inSight.add(key);
    return offeredCard(card, key, firsts.get(key), { marks, copies });
  };
  const isOwn = owner > 0 && owner === you();
  return zone(id, store.table.view.zones[holder][id], draw, { caption, isOwn, openPile: pileOpener(holder, id) });
}
