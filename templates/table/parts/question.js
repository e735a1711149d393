// The question that is put to this seat, with a button for whatever cannot be touched on the table.

import { request } from "../connection.js";
import { h } from "../dom.js";
import { cancel, hasBegun, isStep, narrowTo, pickedOf, picking, send, touch } from "../picking.js";
import { store, you } from "../store.js";
import { bare, listed, nameOf, plain, playerName, rich, say } from "../words.js";
import { open } from "./details.js";
import { ownEdgeNumber } from "./face_off.js";
import { inSight, offeredCard } from "./laid_out.js";

const MOST_SITE_BUTTONS = 6;
const SHORT_LABEL = 9;

export function question(offers, firsts) {
  const { ask, outcome, room } = store.table;
  if (room.fault) return ending(say("fault"), room.fault === true ? "" : room.fault);
  if (outcome) {
    const winners = listed(outcome.winners.map(playerName));
    return ending(winners ? say("winners", { winners }) : say("no_winner"), store.game.endings[outcome.ending]);
  }
  if (!ask || picking.isSent) return h(".question.idle", null, h("p.prompt", { tabindex: -1, role: "status" }, waiting()));
  return h(
    ".question.asking",
    { "data-ask": ask.id },
    h("p.prompt", { tabindex: -1, role: "status" }, rich(ask.prompt, open), h("small", null, hint(offers))),
    elsewhere(firsts),
    picking.path.length > 0 && elsewhere(offers.next, true),
    h(".choices", null, buttons(offers), hasBegun() && h("button.quiet", { onclick: cancel }, say("cancel"))),
  );
}

function waiting() {
  const { night, waiting } = store.table;
  const others = (waiting ?? []).filter((seat) => seat !== you());
  if (night) return say(you() ? "night" : "night_watching");
  return others.length ? say("waiting_for", { who: listed(others.map(playerName)) }) : say("waiting");
}

function ending(headline, detail) {
  const again = store.table.room.host && h("button", { onclick: () => request({ do: "lobby" }) }, say("again"));
  return h(".question.over", null, h("p.prompt", { role: "status" }, h("b", null, headline), h("small", null, detail)), again);
}

function hint({ moves, next, steps }) {
  const [least, most] = store.table.ask.several ?? [];
  if (most) return say(least === most ? "hint_exactly" : "hint_between", { least, most });
  const types = new Set([...next.values()].map(([move]) => move.things[picking.path.length].type));
  if (steps.size) return say(types.has("card") ? "hint_step_or_card" : "hint_step");
  if (types.has("card")) {
    if (moves.every((move) => move.repeats || !move.things.length)) return say("hint_cards");
    const canSwipe = moves.some(({ things, asks_card }) => things[0]?.owner === you() && !asks_card);
    return say(canSwipe ? "hint_swipe" : "hint_card");
  }
  return types.has("site") && store.game.map && moves[0].action === null ? say("hint_site") : "";
}

/** The cards on offer that are not in sight on the table. A later card of a move always shows. */
function elsewhere(next, isLater = false) {
  const cards = [...next].map(([key, moves]) => ({ key, moves, card: moves[0].things[isLater ? picking.path.length : 0] }));
  const shown = cards.filter(({ key, card, moves }) => card.type === "card" && (isLater || !(inSight.has(key) || isButton(moves))));
  const caption = ({ zone, owner }) =>
    zone && h("small", null, owner ? `${playerName(owner)} · ` : "", store.game.zones[zone].name);
  const row = shown.map(({ key, moves, card }) => h(".offer", { key }, offeredCard(card, key, moves, { isLater }), caption(card)));
  return row.length > 0 && h(".offered", null, row);
}

/** An action of a card that lies in no zone, which its label names well enough. */
const isButton = (moves) => moves.length === 1 && moves[0].action !== null && !(moves[0].things[0].zone || moves[0].things[0].design);

/** A long label wraps, so that three buttons fit across a phone. */
const wordy = (label) => ({ wordy: plain(label).length > SHORT_LABEL });

function buttons({ moves, next }) {
  const depth = picking.path.length;
  const button = (move, classes) =>
    h("button", { key: move.index, classes: { ...classes, ...wordy(move.label) }, onclick: (event) => send([move], event) }, labelOf(move));
  if (store.table.ask.several) return [setButtons(next), moves.filter((move) => !move.repeats).map((move) => button(move))];
  if (picking.several.size) {
    const picked = [...picking.several.values()];
    const words = picked[0].action === null ? say("choose") : plain(picked[0].label);
    return h("button.primary", { onclick: (event) => send(picked, event) }, words, picked.length > 1 && ` ×${picked.length}`);
  }
  const groups = new Map();
  const onward = [...next].flatMap(([key, fitting]) => {
    const thing = fitting[0].things[depth];
    if (thing.type === "card" && (depth || !isButton(fitting))) {
      for (const move of fitting) if (move.asks_card && !hasBegun()) groups.set(move.action, move);
      return [];
    }
    const isOnMap = thing.type === "site" && store.game.map && fitting[0].action === null;
    if (isOnMap && next.size > MOST_SITE_BUTTONS) return [];
    if (fitting.every((move) => move.things.length === depth + 1)) return fitting.map((move) => button(move));
    return h("button", { key, onclick: () => touch(key, fitting) }, bare(nameOf(thing.type, thing.id)), "…");
  });
  const complete = moves.filter((move) => move.things.length === depth && !isStep(move));
  return [
    [...groups].map(([action, move]) => h("button.group", { key: action, classes: wordy(move.label), onclick: () => narrowTo(action) }, plain(move.label), "…")),
    onward,
    complete.map((move) => button(move, { primary: depth > 0 })),
  ];
}

/** A switch for each item of a set that is no card, and the button that confirms the set. */
function setButtons(next) {
  const [least, most] = store.table.ask.several;
  const picked = [...picking.several.values()];
  const item = ([key, moves]) =>
    moves[0].things[0].type !== "card" &&
    h("button.item", { key, "aria-pressed": pickedOf(moves) > 0, onclick: () => touch(key, moves) }, plain(moves[0].label));
  const disabled = picked.length < least || picked.length > most;
  const words = picked.length || least ? say("choose_count", { count: picked.length }) : say("choose_none");
  return [[...next].map(item), h("button.confirm.primary", { disabled, onclick: (event) => send(picked, event) }, words)];
}

function labelOf(move) {
  const number = ownEdgeNumber(move.things.at(-1));
  if (number !== undefined) return `${plain(move.label)} ${number}`;
  const isCard = move.action === null && move.things[0]?.type === "card";
  return isCard ? say("choose_card", { card: plain(move.label) }) : plain(move.label);
}
