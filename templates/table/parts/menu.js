// What is not part of the game: the rulebook, the language, the host's and the designer's tools.

import { reconnect, request } from "../connection.js";
import { h } from "../dom.js";
import { openSheet, store, you } from "../store.js";
import { say } from "../words.js";
import { invitation, nameField, seatList, sit } from "./seating.js";

export function openRulebook() {
  const src = `rulebook.html?lang=${store.game.language}`;
  openSheet(() => h(".rulebook", null, h("p.faint", null, say("binding")), h("iframe", { src, title: say("rules") })));
}

export function languages() {
  const choose = (language) => {
    localStorage.setItem("language", (store.language = language));
    const address = new URL(location);
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    reconnect();
  };
  const buttons = Object.entries(store.game.languages).map(([code, name]) =>
    h("button", { lang: code, "aria-pressed": code === store.game.language, onclick: () => choose(code) }, name),
  );
  return buttons.length > 1 && h(".segments", null, buttons);
}

export function undoButton() {
  const { alone } = store.table.room;
  const undo = () => request({ do: "undo", turns: alone.turns });
  return alone && h("button", { onclick: undo, disabled: !alone.turns, "aria-label": say("undo"), title: say("undo") }, "↶");
}

export function sharedScreenLink() {
  const href = `?screen&lang=${store.game.language}`;
  return !store.isSharedScreen && h("a", { href, target: "_blank" }, say("shared_screen"));
}

/** Lets an onlooker take a seat that the host has opened. */
export function openSeats() {
  const seat = store.table.room.seats.findIndex(({ name, bot }) => !name && !bot) + 1;
  if (you() || store.isSharedScreen || !seat || store.table.outcome) return null;
  const onsubmit = (event) => (event.preventDefault(), sit(seat));
  return h("form.join", { onsubmit }, nameField(), h("button.primary", null, say("take_seat", { seat })));
}

export function menu() {
  const { alone, host } = store.table.room;
  const showHands = (event) => request({ do: "show_hands", open: event.target.checked });
  const newGame = async () => (await request({ do: "lobby" })) && openSheet(null);
  return h(
    ".stack",
    null,
    h("h2", null, store.game.name),
    languages(),
    alone && h("label.setting", null, say("open_hands"), h("input", { type: "checkbox", checked: alone.open, onchange: showHands })),
    alone && host && h("button", { onclick: newGame }, say("new_game")),
    seatList(),
    invitation(),
    sharedScreenLink(),
    h("p.faint.keys", null, say("keys")),
  );
}
