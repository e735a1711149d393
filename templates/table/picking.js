// Turns touches into one of the moves that the server offers. It knows no rule of any game.

import { request } from "./connection.js";
import { redraw, store } from "./store.js";

const DOUBLE_TAP_MS = 350;
const SWIPE_PIXELS = 60;

/** What has been touched so far for the present question. */
export let picking = fresh();
/** The piece whose destinations are marked. It outlasts a question. */
let focus = null;
let swipeFrom = null;
let lastTap = { time: 0 };

function fresh(ask) {
  return { ask, path: [], action: undefined, several: new Map(), shown: null, isSent: false };
}

export const keyOf = ({ type, id, zone, owner, place, design }) =>
  design ? `design:${design}` : zone ? `${type}:${id}@${zone}:${owner}:${place}` : `${type}:${id}`;

export const isStep = ({ things }) =>
  store.game.map && things.length === 2 && things[0].type in store.game.pieces && things[1].type === "site";

/** A design is shown as its first card. */
function asCard(thing) {
  if (thing.type !== "design") return thing;
  const id = Object.keys(store.game.cards).find((each) => store.game.cards[each].design === thing.id);
  return { type: "card", id, design: thing.id };
}

/** The moves that fit what has been touched, each with its `index`. */
export function candidates() {
  const { ask } = store.table;
  if (ask?.id !== picking.ask) picking = fresh(ask?.id);
  if (!ask || picking.isSent) return [];
  return ask.moves
    .map((move, index) => ({ ...move, things: move.things.map(asCard), index }))
    .filter((move) => picking.action === undefined || move.action === picking.action)
    .filter((move) => picking.path.every((key, at) => move.things[at] && keyOf(move.things[at]) === key));
}

/** What can be touched now: `next` by key, and the `steps` of the piece in focus by site. */
export function offers() {
  const moves = candidates();
  const next = new Map();
  const movers = new Map();
  for (const move of moves) {
    const thing = move.things[picking.path.length];
    if (isStep(move)) movers.set(keyOf(move.things[0]), move.things[0]);
    else if (thing) next.set(keyOf(thing), [...(next.get(keyOf(thing)) ?? []), move]);
  }
  if (movers.size && !movers.has(focus)) [focus] = movers.keys();
  const steps = new Map();
  for (const move of moves) {
    if (!isStep(move) || keyOf(move.things[0]) !== focus) continue;
    steps.set(move.things[1].id, [...(steps.get(move.things[1].id) ?? []), move]);
  }
  return { moves, next, movers, steps, focus: movers.size ? focus : null };
}

/** The key under which a card in a zone is offered. Copies that are alike are offered as one. */
export function cardKey(next, card) {
  if (next.has(keyOf(card))) return keyOf(card);
  const start = `card:${card.id}@${card.zone}:${card.owner}:`;
  const alike = [...next.keys()].filter((key) => key.startsWith(start));
  if (alike.length === 1 && !store.table.ask.several) return alike[0];
  const design = `design:${store.game.cards[card.id].design}`;
  return next.has(design) && !card.owner && store.game.zones[card.zone].is_public ? design : null;
}

/** The cards that could be touched first, which stay marked so that one can be swapped for another. */
export function firstCards() {
  const path = picking.path;
  picking.path = [];
  const { next } = offers();
  picking.path = path;
  return next;
}

export function focusOn(key) {
  focus = key;
  redraw();
}

export function narrowTo(action) {
  Object.assign(picking, { action, path: [], shown: null });
  redraw();
}

export function cancel() {
  if (!picking.isSent) picking = fresh(picking.ask);
  redraw();
}

/** Stops showing a card large. Those that are picked with it stay picked. */
export function putDown() {
  Object.assign(picking, { path: [], shown: null });
  redraw();
}

export const hasBegun = () =>
  picking.path.length > 0 || picking.several.size > 0 || picking.action !== undefined;

/** A card is shown large first, since it may not have been read. Anything else is chosen at once. */
export function touch(key, moves, event) {
  if (store.table.ask.several) return toggle(moves);
  const isLast = moves.length === 1 && moves[0].things.length === picking.path.length + 1;
  if (isLast && (moves[0].action === null || picking.path.length)) return send(moves, event);
  picking.path.push(key);
  redraw();
}

/** Picks one more of some alike items of a set, or once all are picked, none of them. */
function toggle(moves) {
  const another = moves.find((move) => !picking.several.has(move.index));
  if (another) picking.several.set(another.index, another);
  else for (const move of moves) picking.several.delete(move.index);
  redraw();
  return another;
}

export const pickedOf = (moves) => moves.filter((move) => picking.several.has(move.index)).length;

export function touchCard(card, key, moves) {
  const own = keyOf(card);
  if (picking.isSent) return;
  if (store.table.ask.several) {
    picking.shown = toggle(moves) ? card : null;
    return;
  }
  if (moves.length === 1 && moves[0].repeats) {
    if (!picking.several.delete(own)) picking.several.set(own, moves[0]);
    Object.assign(picking, { path: [], shown: picking.several.has(own) ? card : null });
  } else if (picking.shown && keyOf(picking.shown) === own) {
    Object.assign(picking, { path: [], shown: null });
  } else {
    Object.assign(picking, { path: [key], shown: card, several: new Map() });
  }
  redraw();
}

/** A card that is pushed up, towards the table, is used without being shown first. */
export function swiping(moves) {
  const own = moves.filter((move) => move.things.length === 1 && (!move.asks_card || picking.action));
  if (own.length !== 1 || store.table.ask.several) return {};
  return {
    onpointerdown: (event) => {
      swipeFrom = { y: event.clientY, ask: picking.ask };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointerup: (event) => {
      const isSwipe = swipeFrom?.ask === picking.ask && swipeFrom.y - event.clientY > SWIPE_PIXELS;
      if (isSwipe && !picking.several.size) send(own);
    },
  };
}

export async function send(moves, event) {
  if (picking.isSent || isSecondTap(event)) return;
  const sent = picking;
  Object.assign(sent, { isSent: true, shown: null });
  store.freshFrom = store.log.length;
  store.sheet = null;
  redraw();
  if (!(await request({ do: "answer", ask: sent.ask, moves: moves.map((move) => move.index) }))) {
    if (picking === sent) picking = fresh(sent.ask);
    redraw();
  }
}

/** The second half of a double tap would land on the next question. */
function isSecondTap(event) {
  if (!event?.detail) return false;
  const last = lastTap;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  return lastTap.time - last.time < DOUBLE_TAP_MS && Math.hypot(lastTap.x - last.x, lastTap.y - last.y) < 12;
}
