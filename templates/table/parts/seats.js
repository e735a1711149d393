// Every player at a glance.

import { h } from "../dom.js";
import { pickedOf, touch } from "../picking.js";
import { seatId, store, you } from "../store.js";
import { playerName, say, seatColor } from "../words.js";
import { face } from "./cards.js";
import { open } from "./details.js";
import { facts, isDetail, valueText } from "./facts.js";

const MOST_COUNTS = 3;

const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

export function seats(offers) {
  const all = store.table.room.seats;
  const classes = { many: all.length > 4 };
  return h("nav.seats", { classes, "aria-label": say("players") }, all.map((each, at) => seat(at + 1, each, offers)));
}

/** The hinted numbers and zones, or else the named numbers and the hidden zones. */
function summaryKeys(id) {
  const { game, table } = store;
  if (game.hints.summary.length) return game.hints.summary;
  const numbers = Object.keys(table.view.state.player[id]).filter((key) => {
    const { type, per, name } = game.attributes[`player.${key}`];
    return type === "number" && !per && name && !isDetail(key);
  });
  const hidden = Object.entries(table.view.zones[id]).filter(([key, { size }]) => size && !game.zones[key].is_public);
  return [...numbers, ...hidden.map(([key]) => key)].slice(0, MOST_COUNTS);
}

function counts(id) {
  const { game, table } = store;
  return summaryKeys(id).map((key) => {
    const spec = game.attributes[`player.${key}`];
    const value = spec ? table.view.state.player[id][key] : table.view.zones[id][key].size;
    if (value == null || (!value && game.hints.summary.length)) return null;
    const name = spec?.name ?? game.zones[key].name;
    return h("span.tally", { key }, h("b", null, spec ? valueText(spec.type, value) : value), h("span", null, name));
  });
}

function seat(number, { away }, { next }) {
  const { game, table } = store;
  const id = seatId(number);
  const values = table.view.state.player[id];
  const moves = next.get(`player:${id}`);
  const counted = summaryKeys(id);
  const isOut = game.hints.playing.some((key) => !values[key]);
  // The rest of a player's own standing lies under their hand.
  const isNotable = (key) => number !== you() || game.attributes[`player.${key}`].start || game.attributes[`player.${key}`].per === "status";
  const only = (key) => !isDetail(key) && !counted.includes(key) && !game.hints.playing.includes(key) && isNotable(key);
  const faceUp = Object.values(table.view.zones[id]).flatMap((held) => (number === you() ? [] : (held.cards ?? [])));
  return h(
    "button.seat",
    {
      key: id,
      style: { "--seat": seatColor(number) },
      classes: { legal: moves, picked: moves && pickedOf(moves), out: isOut, choosing: table.waiting?.includes(number), own: number === you() },
      onclick: (event) => (moves ? touch(`player:${id}`, moves, event) : open("player", id)),
      oncontextmenu: (event) => (event.preventDefault(), open("player", id)),
    },
    h(
      "span.who",
      null,
      h("span.number", null, number),
      h("span.called", null, playerName(number)),
      table.outcome?.winners.includes(number) && h("span", null, "★"),
      table.outcome?.payoffs.length > 0 && h("b", null, signed(table.outcome.payoffs[number - 1])),
      away && h("small", null, say("away")),
    ),
    !isOut && h("span.tallies", null, counts(id)),
    isOut ? h("small", null, say("out")) : h("span.facts", null, facts("player", values, { only })),
    game.map && h("span.thumbs", null, faceUp.slice(0, 8).map((card) => face(card.card))),
  );
}
