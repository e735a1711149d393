// Lays out a game in progress.

import { h } from "../dom.js";
import { firstCards, offers as findOffers } from "../picking.js";
import { openSheet, seatId, seatOf, store, you } from "../store.js";
import { playerName, say, seatColor } from "../words.js";
import { board } from "./board.js";
import { lasting, open, tableSheet } from "./details.js";
import { faceOff } from "./face_off.js";
import { facts, isDetail, valueText } from "./facts.js";
import { hand, preview } from "./hand.js";
import { inSight, laidOut } from "./laid_out.js";
import { log, openLog, report } from "./log.js";
import { menu, openRulebook, openSeats, undoButton } from "./menu.js";
import { question } from "./question.js";
import { seats } from "./seats.js";

export function table() {
  const offers = findOffers();
  const firsts = firstCards();
  const classes = { mapped: store.game.map, watching: !you(), shared: store.isSharedScreen };
  // The question comes last, since it shows the cards on offer that are not in sight by then.
  inSight.clear();
  const stage = faceOff(offers) ?? (store.game.map ? board(offers) : middle(firsts));
  const own = you() > 0 && hand(firsts);
  return h(
    "main.table",
    { classes, style: { "--own": you() ? seatColor(you()) : null } },
    bar(),
    seats(offers),
    h(".stage", null, stage),
    preview(),
    log(),
    h(".dock", null, openSeats(), question(offers, firsts), own),
  );
}

function headlineKeys() {
  const { hints, attributes } = store.game;
  const isShort = (key) => !attributes[`game.${key}`].per && !attributes[`game.${key}`].type.endsWith(" list");
  return hints.headline.length ? hints.headline : Object.keys(store.table.view.game).filter(isShort).slice(0, 1);
}

function bar() {
  const { game, table } = store;
  const parts = headlineKeys().map((key, place) => {
    const { name, type } = game.attributes[`game.${key}`];
    const value = table.view.game[key];
    if (!value) return null;
    // After "Round 2", "Dusk" needs no label.
    const isOwnName = place > 0 && type in game.names && !["player", "card", "site"].includes(type);
    return h("span", null, isOwnName ? valueText(type, value) : `${name}${type === "number" ? " " : " · "}${valueText(type, value)}`);
  });
  return h(
    "header.bar",
    null,
    h("h1", null, h("span.title", { classes: { alone: !parts.some(Boolean) } }, game.name), parts),
    undoButton(),
    h("button.to-table", { onclick: () => openSheet(tableSheet) }, say("table")),
    h("button.to-log", { onclick: openLog }, say("log")),
    game.has_folder && h("button", { onclick: openRulebook }, say("rules")),
    h("button", { onclick: () => openSheet(menu), "aria-label": say("menu") }, "⋯"),
  );
}

/** In a game without a map: the shared zones, and what lies face up before the other players. */
function middle(firsts) {
  const { game, table } = store;
  const { featured } = game.hints;
  const shared = Object.keys(table.view.zones.shared).filter((id) => !isDetail(id) && !featured.includes(id));
  const only = (key) => !isDetail(key) && !headlineKeys().includes(key);
  const others = Object.keys(table.view.state.player).filter((id) => id !== seatId(you()));
  return h(
    ".middle",
    null,
    h(".featured", null, featured.map((id) => laidOut(0, id, firsts)), report()),
    h(".facts", null, facts("game", table.view.game, { open, only }), lasting()),
    h(".spread", null, shared.map((id) => laidOut(0, id, firsts))),
    h(".spread.theirs", null, others.map((id) => theirCards(id, firsts))),
  );
}

function theirCards(player, firsts) {
  const seen = Object.entries(store.table.view.zones[player]).filter(([id, held]) => held.cards?.length && !isDetail(id));
  const name = h("b.seated", { style: { "--seat": seatColor(seatOf(player)) } }, playerName(seatOf(player)));
  return seen.map(([id]) => laidOut(seatOf(player), id, firsts, [name, " ", store.game.zones[id].name]));
}
