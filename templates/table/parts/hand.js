// This player's own cards and standing.

import { h } from "../dom.js";
import { picking, putDown } from "../picking.js";
import { seatId, store, you } from "../store.js";
import { face } from "./cards.js";
import { open } from "./details.js";
import { facts, isDetail } from "./facts.js";
import { laidOut } from "./laid_out.js";

const CARDS_ACROSS = 5;
let revealed = null;

/** `firsts` has the moves that start with each card. */
export function hand(firsts) {
  const { game, table } = store;
  const zones = table.view.zones[seatId(you())];
  const isOffered = (id) => [...firsts.values()].some(([{ things }]) => things[0].owner === you() && things[0].zone === id);
  // What can be chosen comes first, so that a phone has it in sight.
  const rank = (id) => {
    const hinted = game.hints.hand.indexOf(id);
    return (isOffered(id) ? 0 : 1000) + (hinted >= 0 ? hinted : 100 + game.zones[id].is_public + 2 * (game.zones[id].is_pile || !zones[id].cards));
  };
  const ordered = Object.keys(zones).sort((a, b) => rank(a) - rank(b));
  const values = table.view.state.player[seatId(you())];
  const isChoosing = ordered.some(isOffered);
  return h(
    ".own-things",
    null,
    h(".hand", { key: ordered[0], classes: { choosing: isChoosing, many: zones[ordered[0]]?.cards?.length > CARDS_ACROSS } }, ordered.map((id) => laidOut(you(), id, firsts))),
    h(".facts.standing", null, facts("player", values, { open, only: (key) => !isDetail(key) })),
  );
}

/** Called after each drawing. At a new question, it scrolls to a card that can be chosen. */
export function revealLegalCard() {
  if (revealed === store.table.ask?.id) return;
  revealed = store.table.ask?.id;
  for (const part of [".hand", ".middle"]) {
    document.querySelector(`${part} .legal`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** The card that has been touched, large enough to read. */
export function preview() {
  const { shown } = picking;
  return shown && h(".preview", { onclick: putDown }, face(shown.id));
}
