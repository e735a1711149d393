// The sheets that open a card, a player, a site, a pile or the whole table.

import { h } from "../dom.js";
import { openSheet, seatId, seatOf, store, you } from "../store.js";
import { bare, listed, nameOf, pieceOf, playerName, say, seatColor } from "../words.js";
import { cardName, componentFace, face, zone } from "./cards.js";
import { facts, variantHeld } from "./facts.js";

export function open(type, id, marks, variant) {
  const sheets = { card: cardSheet, status: cardSheet, player: playerSheet, site: siteSheet };
  const from = store.sheet;
  const backward = () => from && h("button.quiet.backward", { onclick: () => openSheet(from) }, say("back"));
  openSheet(() => [backward(), sheets[type](id, marks, variant)]);
}

/** A card that opens large when it is touched. */
export function cardButton(card, place, copies) {
  return h(
    "button.card",
    { key: `${card.card} ${place}`, onclick: () => open("card", card.card, card) },
    face(card.card),
    cardMarks(card),
    copies > 1 && h("span.count", null, copies),
  );
}

export function cardMarks(card) {
  const marks = facts("card", card);
  return marks.length > 0 && h("span.marks", null, marks);
}

export const pileOpener = (holder, id) => () =>
  openSheet(() => h(".spread", null, zone(id, store.table.view.zones[holder][id], cardButton)));

const zonesOf = (holder) =>
  Object.entries(store.table.view.zones[holder]).map(([id, held]) =>
    zone(id, held, cardButton, { openPile: pileOpener(holder, id) }),
  );

/** The pieces that stand on the map, each with its `type`, `id`, `site`, `seat` and `number`. */
export function pieces(view = store.table.view) {
  return Object.keys(store.game.pieces).flatMap((type) =>
    Object.entries(view.state[type] ?? {}).flatMap(([id, values]) => {
      const at = Object.keys(values).find((key) => store.game.attributes[`${type}.${key}`].type === "site");
      return values[at] ? { type, id, site: values[at], at, values, ...pieceOf(type, id) } : [];
    }),
  );
}

/** A card that is only named is shown as this player holds it, or else in both its variants. */
function facesOf(id, variant) {
  const hinted = Object.keys(store.game.hints.component_unless);
  if (!store.game.cards[id].component || !hinted.length) return face(id);
  const own = store.table.view.state.player[seatId(you())] ?? {};
  const key = hinted.find((each) => own[each] === id);
  const held = variant ?? (key && variantHeld("player", own, key));
  if (!held) return h(".both", null, face(id), componentFace(id));
  return held === "component" ? componentFace(id) : face(id);
}

function cardSheet(id, marks = {}, variant = null) {
  const { text, shape } = store.game.cards[id];
  return h(
    ".large",
    null,
    facesOf(id, variant),
    h(".facts", null, facts("card", marks, { open })),
    shape && h(".card-text", null, h("h2", null, cardName(id)), text.map((line) => h("p", null, line))),
  );
}

function playerSheet(id) {
  const { view } = store.table;
  const own = pieces().filter((piece) => seatId(piece.seat) === id);
  return [
    h("h2.seated", { style: { "--seat": seatColor(seatOf(id)) } }, playerName(seatOf(id))),
    h(".facts", null, facts("player", view.state.player[id], { open })),
    own.map((piece) => pieceLine(piece)),
    h(".spread", null, zonesOf(id)),
  ];
}

function pieceLine({ type, id, values }, without) {
  const only = (key) => key !== without;
  return h(".facts", { key: id }, h("b", null, nameOf(type, id)), facts(type, values, { open, only }));
}

function siteSheet(id) {
  const { kind, text, links } = store.game.sites[id];
  return [
    h("h2", null, nameOf("site", id)),
    h("p", null, h("b", null, kind), " ", text),
    h(".facts", null, facts("site", store.table.view.state.site?.[id] ?? {}, { open })),
    pieces().map((piece) => piece.site === id && pieceLine(piece, piece.at)),
    h("p.faint", null, say("roads_to", { sites: listed(links.map((each) => nameOf("site", each))) })),
  ];
}

export function lasting() {
  const cards = Object.entries(store.game.cards);
  return [...new Set(store.table.view.lasting)].map((design) => {
    const [id] = cards.find(([, card]) => card.design === design) ?? [];
    const words = [say("lasting"), h("b", null, id && bare(cardName(id)))];
    return id && h("button.fact", { key: design, onclick: () => open("card", id) }, words);
  });
}

export function tableSheet() {
  const { view } = store.table;
  return [
    h("h2", null, say("table")),
    h(".facts", null, facts("game", view.game, { open }), lasting()),
    h(".spread", null, zonesOf("shared")),
  ];
}
