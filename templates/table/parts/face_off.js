// Two players' cards, turned so that the edges they have chosen meet.

import { h } from "../dom.js";
import { touch } from "../picking.js";
import { redraw, seatId, seatOf, store, you } from "../store.js";
import { nameOf, playerName, seatColor } from "../words.js";
import { face } from "./cards.js";
import { open } from "./details.js";
import { facts } from "./facts.js";

const LINGER_MS = 2500;
/** The last view that had a face-off. It stays a moment, so that its end can be seen. */
let last = null;
let timer;

const sidesIn = (view) => store.game.hints.face_off?.sides.map((key) => view.game[key]) ?? [];
const isOn = (view) => sidesIn(view).length > 0 && sidesIn(view).every(Boolean);

export function noteFaceOff() {
  if (isOn(store.table.view)) {
    clearTimeout(timer);
    [last, timer] = [store.table.view, null];
  } else if (last && !timer) {
    timer = setTimeout(() => {
      [last, timer] = [null, null];
      redraw();
    }, LINGER_MS);
  }
}

export function faceOff(offers) {
  const needsMap = offers.steps.size || [...offers.next].some(([key, [move]]) => key.startsWith("site:") && !move.action);
  const isOver = !isOn(store.table.view);
  if (!last || needsMap || (isOver && (offers.moves.length || store.table.outcome))) return null;
  const { sides } = store.game.hints.face_off;
  const players = sides.map((key) => ({ role: store.game.attributes[`game.${key}`].name, id: last.game[key] }));
  if (seatOf(players[0].id) === you()) players.reverse();
  const only = (key) => !sides.includes(key) && !store.game.hints.headline.includes(key);
  return h(
    ".face-off",
    null,
    h(".facts", null, facts("game", last.game, { open, only })),
    players.map((player, place) => side(player, place === 0, offers)),
  );
}

function cardOf(view, player) {
  const held = (key) => view.state.player[player][key] ?? view.zones[player][key]?.cards?.[0]?.card;
  return store.game.hints.face_off.card.map(held).find(Boolean);
}

function edgeType() {
  const [key] = store.game.hints.face_off.edge;
  return key && store.game.attributes[`player.${key}`].type.split(" ")[0];
}

/** If the thing is an edge, its number on the card that this player has in the face-off. */
export function ownEdgeNumber(thing) {
  const { view } = store.table;
  if (!thing || !isOn(view) || !sidesIn(view).includes(seatId(you())) || thing.type !== edgeType()) return undefined;
  return store.game.cards[cardOf(view, seatId(you()))]?.numbers[thing.id];
}

function side({ role, id }, isFar, { next }) {
  const hints = store.game.hints.face_off;
  const values = last.state.player[id];
  const card = cardOf(last, id);
  const edges = store.game.cards[card]?.shape?.edges ?? {};
  const type = edgeType();
  const offered = seatOf(id) === you() ? Object.keys(edges).filter((edge) => next.has(`${type}:${edge}`)) : [];
  const shown = hints.edge.map((key) => [values[key]].flat().at(-1)).find(Boolean);
  const edge = offered.length ? null : edges[shown];
  // The far card lies above the seam, so that its edge reads upright, as in the rulebook.
  const style = edge && { "--x": edge.x, "--y": edge.y, "--turn": `${edge.turn + (isFar ? 0 : 180)}deg` };
  const button = (each) =>
    h(
      "button.edge.legal",
      {
        key: each,
        style: { "--x": edges[each].x, "--y": edges[each].y, "--turn": `${-edges[each].turn}deg` },
        "aria-label": nameOf(type, each),
        onclick: (event) => touch(`${type}:${each}`, next.get(`${type}:${each}`), event),
      },
    );
  return h(
    ".side",
    { key: id, classes: { far: isFar }, style: { "--seat": seatColor(seatOf(id)) } },
    h(
      ".side-facts",
      null,
      h("small", null, role),
      h("b.seated", null, playerName(seatOf(id))),
      facts("player", values, { only: (key) => hints.shows.includes(key) }),
    ),
    // On a card that is upside down, a 6 reads as a 9.
    edge && h(".edge-number", null, nameOf(type, shown), h("b", null, store.game.cards[card].numbers[shown])),
    card &&
      h(
        ".fighter",
        { style, classes: { turned: edge } },
        h("button.card", { onclick: () => open("card", card) }, face(card)),
        offered.map(button),
      ),
  );
}
