// Lays out a game in progress.

import { h } from "../dom.js";
import { firstCards, offers as findOffers } from "../picking.js";
import { openSheet, seatId, seatOf, store, you } from "../store.js";
import { playerName, say, seatColor } from "../words.js";
import { board } from "./board.js";
import { zone } from "./cards.js";
import { cardButton, lasting, open, sharedZone, tableSheet } from "./details.js";
import { faceOff } from "./face_off.js";
import { facts, isDetail, valueText } from "./facts.js";
import { hand, preview } from "./hand.js";
import { log, openLog, report } from "./log.js";
import { menu, openRulebook, openSeats, undoButton } from "./menu.js";
import { question } from "./question.js";
import { seats } from "./seats.js";

export function table() {
  const offers = findOffers();
  const firsts = firstCards();
  const classes = { mapped: store.game.map, watching: !you(), shared: store.isSharedScreen };
  return h(
    "main.table",
    { classes, style: { "--own": you() ? seatColor(you()) : null } },
    bar(),
    seats(offers),
    h(".stage", null, faceOff(offers) ?? (store.game.map ? [board(offers), middle()] : middle())),
    preview(),
    log(),
    h(".dock", null, openSeats(), question(offers, firsts), you() > 0 && hand(firsts)),
  );
}

function headlineKeys() {
  const { hints, attributes } = store.game;
  const isShort = (key) => !attributes[`game.${key}`].per && !attributes[`game.${key}`].type.endsWith(" list");
  return hints.headline.length ? hints.headline : Object.keys(store.table.view.game).filter(isShort).slice(0, 1);
}

function bar() {
  const { game, table } = store;
  const parts = headlineKeys().map((key) => {
    const { name, type } = game.attributes[`game.${key}`];
    const value = table.view.game[key];
    if (!value) return null;
    const isOwnName = type in game.names && !["player", "card", "site"].includes(type);
    return h("span", null, isOwnName ? valueText(type, value) : `${name} ${valueText(type, value)}`);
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

/** The shared zones, and in a game without a map also what lies before the other players. */
function middle() {
  const { game, table } = store;
  const { featured } = game.hints;
  const shared = Object.keys(table.view.zones.shared).filter((id) => !isDetail(id) && !featured.includes(id));
  const only = (key) => !isDetail(key) && !headlineKeys().includes(key);
  const others = Object.keys(table.view.state.player).filter((id) => id !== seatId(you()));
  return h(
    ".middle",
    null,
    h(".featured", null, featured.map((id) => sharedZone(id)), report()),
    h(".facts", null, facts("game", table.view.game, { open, only }), lasting()),
    h(".spread", null, shared.map((id) => sharedZone(id, { asPile: game.map }))),
    !game.map && h(".spread.theirs", null, others.map(theirCards)),
  );
}

function theirCards(player) {
  const seen = Object.entries(store.table.view.zones[player]).filter(([id, held]) => held.cards?.length && !isDetail(id));
  const name = h("b.seated", { style: { "--seat": seatColor(seatOf(player)) } }, playerName(seatOf(player)));
  return seen.map(([id, held]) => zone(id, held, cardButton, { caption: [name, " ", store.game.zones[id].name] }));
}
