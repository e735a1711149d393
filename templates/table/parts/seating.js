// Taking seats and handing them over, in the lobby and during a game.

import { request } from "../connection.js";
import { h } from "../dom.js";
import { notify, store, you } from "../store.js";
import { playerName, say, seatColor } from "../words.js";

let name = localStorage.getItem("name") ?? "";

export function nameField() {
  return h("input.own-name", {
    value: name,
    oninput: (event) => (name = event.target.value),
    maxlength: store.game.longest_name,
    placeholder: say("your_name"),
    "aria-label": say("your_name"),
    autocomplete: "nickname",
  });
}

export function sit(seat) {
  if (!name.trim()) {
    notify(say("name_first"));
    document.querySelector(".own-name")?.focus();
    return false;
  }
  localStorage.setItem("name", name);
  return request({ do: "sit", seat, name });
}

export const seatList = () => h("ol.seat-list", null, store.table.room.seats.map((each, at) => seatRow(at + 1, each)));

function seatRow(seat, { name, bot, away }) {
  const { host, playing } = store.table.room;
  const isOpen = !name && !bot;
  const button = (key, onclick) => h("button.quiet", { key, onclick }, say(key));
  const handOver = (to) => request({ do: "hand_over", seat, bot: to });
  const bots = store.game.bots.map((each) => h("option", { value: each }, say(`bot_${each}`)));
  const mayHandOver = host && (!name || away);
  return h(
    "li",
    { key: seat, style: { "--seat": seatColor(seat) }, classes: { open: isOpen } },
    h("span.number", null, seat),
    h("span.called", null, isOpen ? say("open_seat") : playerName(seat)),
    seat === you() && h("small", null, say("you")),
    away && h("small", null, say("away")),
    seat === you() && !playing && button("stand", () => request({ do: "stand" })),
    isOpen && !you() && !store.isSharedScreen && button("sit_here", () => sit(seat)),
    mayHandOver && bot && h("select", { value: bot, "aria-label": say("bot"), onchange: (event) => handOver(event.target.value) }, bots),
    mayHandOver && !bot && button("give_to_bot", () => handOver("search")),
    mayHandOver && !isOpen && button("open_it", () => handOver(null)),
  );
}

export function invitation() {
  const [address, ...others] = store.game.addresses;
  if (!address) return store.table.room.host && h("p.faint", null, say("no_lan"));
  return h(
    ".invitation",
    null,
    h("img", { src: "join.svg", alt: "" }),
    h("p", null, say("join_at"), h("b", null, address), others.map((each) => h("small", null, each))),
  );
}
