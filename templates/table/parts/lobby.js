// Before a game: people take seats, and the host sets it up.

import { request } from "../connection.js";
import { h } from "../dom.js";
import { store, you } from "../store.js";
import { bare, say } from "../words.js";
import { face } from "./cards.js";
import { languages, openRulebook, sharedScreenLink } from "./menu.js";
import { invitation, nameField, seatList, sit } from "./seating.js";

export function lobby() {
  const { game, table } = store;
  const { host, seats, fault } = table.room;
  const firstOpen = seats.findIndex(({ name, bot }) => !name && !bot) + 1;
  const onsubmit = (event) => (event.preventDefault(), sit(firstOpen));
  const mayJoin = !you() && !store.isSharedScreen && firstOpen > 0;
  return h(
    "main.lobby",
    null,
    h("header", null, h(".fan", { "aria-hidden": true }, fan().map(face)), h("h1", null, game.name), languages()),
    h(
      ".panel.stack",
      null,
      mayJoin && h("form.join", { onsubmit }, nameField(), h("button.primary", null, say("join"))),
      host && playerCount(),
      seatList(),
      fault && h("p", null, say("fault"), " ", fault !== true && fault),
      host ? startButton() : h("p.faint", { role: "status" }, say("host_starts")),
      host && settings(),
      game.left_out.map((line) => h("p.faint", null, line)),
      invitation(),
      h(".links", null, game.has_folder && h("button.quiet", { onclick: openRulebook }, say("read_rules")), sharedScreenLink()),
    ),
  );
}

/** Three cards of different sorts and of one shape, the same in every game of it. */
function fan() {
  const drawn = Object.entries(store.game.cards).filter(([id, { shape }]) => shape && id in store.game.names.card);
  const upright = drawn.filter(([, { shape }]) => shape.ratio < 0.9);
  const cards = upright.length ? upright : drawn;
  const sorts = new Map(cards.map(([id, { family }]) => [family, id]));
  return [...new Set([...sorts.values(), ...cards.map(([id]) => id)])].slice(0, 3);
}

const setUp = (players, options = {}) => request({ do: "set_up", players, options });

function playerCount() {
  const [fewest, most] = store.game.players;
  const count = store.table.room.seats.length;
  const step = (sign, key, to) =>
    h("button", { onclick: () => setUp(to), disabled: to < fewest || to > most, "aria-label": say(key) }, sign);
  const stepper = h(".stepper", null, step("−", "fewer", count - 1), h("b", null, count), step("+", "more", count + 1));
  return h(".setting", null, say("players"), stepper);
}

function startButton() {
  const bots = store.table.room.seats.filter(({ name, bot }) => !name && !bot).length;
  const words = bots ? say(bots === 1 ? "start_with_bot" : "start_with_bots", { count: bots }) : say("start");
  return h("button.start", { classes: { primary: you() || !bots }, onclick: () => request({ do: "start" }) }, words);
}

function settings() {
  const { game, table } = store;
  const { options, seats, alone, trial } = table.room;
  const rows = Object.entries(options).map(([id, value]) => {
    const isSwitch = typeof value === "boolean";
    const onchange = ({ target }) => setUp(seats.length, { [id]: isSwitch ? target.checked : Number(target.value) });
    const field = isSwitch ? { type: "checkbox", checked: value } : { type: "number", value: String(value) };
    return h("label.setting", { key: id }, game.options[id], h("input", { ...field, name: id, onchange }));
  });
  const cards = Object.entries(game.trials).map(([value, name]) => h("option", { value }, bare(name)));
  const onchange = ({ target }) => request({ do: "try", design: target.value || null });
  const picker = h("select", { value: trial ?? "", onchange }, h("option", { value: "" }, say("no_trial")), cards);
  return [rows, alone && cards.length > 0 && h("label.setting", null, say("trial"), picker)];
}
