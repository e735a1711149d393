// This player's own cards and standing.

import { h } from "../dom.js";
import { cardKey, keyOf, picking, putDown, swiping, touch, touchCard } from "../picking.js";
import { seatId, store, you } from "../store.js";
import { face, zone } from "./cards.js";
import { cardButton, cardMarks, open } from "./details.js";
import { facts, isDetail } from "./facts.js";

export const isInHand = (card) => Boolean(card.zone) && card.owner === you();

export function offeredCard(card, key, moves, { marks, isLater } = {}) {
  const isPicked = picking.several.has(keyOf(card)) || (picking.shown && keyOf(picking.shown) === keyOf(card));
  return h(
    "button.card.legal",
    {
      key: `${card.id} ${card.place}`,
      classes: { picked: isPicked },
      ...(isLater ? {} : swiping(moves)),
      "aria-pressed": Boolean(isPicked),
      onclick: (event) => (isLater ? touch(key, moves, event) : touchCard(card, key, moves)),
      oncontextmenu: (event) => (event.preventDefault(), open("card", card.id, marks)),
    },
    face(card.id),
    marks && cardMarks(marks),
  );
}

/** `firsts` has the moves that start with each card. */
export function hand(firsts) {
  const { game, table } = store;
  const zones = table.view.zones[seatId(you())];
  const isOffered = (id) => [...firsts.values()].some(([{ things }]) => isInHand(things[0]) && things[0].zone === id);
  // What can be chosen comes first, so that a phone has it in sight.
  const rank = (id) => {
    const hinted = game.hints.hand.indexOf(id);
    return (isOffered(id) ? 0 : 1000) + (hinted >= 0 ? hinted : 100 + game.zones[id].is_public);
  };
  const draw = (id) => (marks, place) => {
    const card = { type: "card", id: marks.card, zone: id, owner: you(), place };
    const key = cardKey(firsts, card);
    return key ? offeredCard(card, key, firsts.get(key), { marks }) : cardButton(marks, place);
  };
  const ordered = Object.keys(zones).sort((a, b) => rank(a) - rank(b));
  const values = table.view.state.player[seatId(you())];
  const isChoosing = ordered.some(isOffered);
  return h(
    ".own-things",
    null,
    h(".hand", { key: ordered[0], classes: { choosing: isChoosing } }, ordered.map((id) => zone(id, zones[id], draw(id)))),
    h(".facts.standing", null, facts("player", values, { open, only: (key) => !isDetail(key) })),
  );
}

/** The card that has been touched, large enough to read. */
export function preview() {
  const { shown } = picking;
  return shown && h(".preview", { onclick: putDown }, face(shown.id));
}
