// The page's own phrases, and the game's sentences with their names made into things to touch.

import { h } from "./dom.js";
import { seatOf, store } from "./store.js";

const MARK = /\uFDD0(\w+):([^\uFDD1]*)\uFDD1([^\uFDD2]*)\uFDD2/g;
const SEAT_COLORS = [
  "#c0392b", "#2a6fb8", "#b07d0e", "#2e8457", "#7d48a3", "#b85418",
  "#13808c", "#b83b7a", "#5f7318", "#5059b5", "#7a5638", "#5b6670",
];

export function say(key, values = {}) {
  return (store.game.phrases[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function playerName(seat) {
  const { name, bot } = store.table.room.seats[seat - 1] ?? {};
  return name ?? say(bot ? "bot_name" : "seat_name", { seat });
}

export function seatColor(seat) {
  return store.game.hints.seat_colors[seat - 1] ?? SEAT_COLORS[(seat - 1) % SEAT_COLORS.length];
}

export const listed = (names) => names.join(say("comma"));

/** The owner's seat and the piece's own number. */
export function pieceOf(type, id) {
  const [, seat, number] = id.match(new RegExp(`^p(\\d+)_${type}(\\d+)$`));
  return { seat: Number(seat), number };
}

export function nameOf(type, id) {
  if (type === "player") return playerName(seatOf(id));
  if (type === "player or card") return nameOf(id in store.game.names.player ? "player" : "card", id);
  if (type === "bool") return say(id ? "yes" : "no");
  const name = store.game.names[type]?.[id] ?? String(id);
  if (!(type in store.game.pieces)) return name;
  const { seat } = pieceOf(type, id);
  return name.replace(store.game.names.player[`p${seat}`], () => playerName(seat));
}

/** Without the brackets that set a name off in a Chinese sentence. */
export const bare = (name) => name.replace(/^[「【](.*)[」】]$/, "$1");

export function plain(text) {
  return text.replace(MARK, (_, type, id, name) => (type === "player" ? nameOf(type, id) : name));
}

/** `open(type, id)` is called when a name is touched. */
export function rich(text, open) {
  const parts = text.split(MARK);
  const nodes = [parts[0]];
  for (let at = 1; at < parts.length; at += 4) {
    const [type, id, name, after] = parts.slice(at, at + 4);
    const style = type === "player" ? { "--seat": seatColor(seatOf(id)) } : {};
    const words = type === "player" ? nameOf(type, id) : name;
    nodes.push(h(`span.name.of-${type}`, { style, onclick: () => open(type, id) }, words), after);
  }
  return nodes;
}
