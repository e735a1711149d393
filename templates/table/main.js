// Starts the page, and draws the lobby or the table.

import { follow, request } from "./connection.js";
import { h, patch } from "./dom.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { frameBoard } from "./parts/board.js";
import { noteFaceOff } from "./parts/face_off.js";
import { revealLegalCard } from "./parts/hand.js";
import { lobby } from "./parts/lobby.js";
import { followLog } from "./parts/log.js";
import { table } from "./parts/table.js";
import { drawWith, openSheet, store } from "./store.js";
import { say } from "./words.js";

const secret = new URLSearchParams(location.hash.slice(1));
let startsAtOnce = secret.has("go");
if (secret.has("host")) localStorage.setItem("host key", secret.get("host"));
// The host may show or copy the address, which must not then hold their key.
history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());

function sheet() {
  const close = () => openSheet(null);
  return h(
    "dialog.sheet",
    { onclose: close, onclick: (event) => event.target === event.currentTarget && close() },
    store.sheet && [
      h("button.close", { onclick: close, "aria-label": say("close") }, "✕"),
      h(".sheet-body", null, store.sheet()),
    ],
  );
}

function banner() {
  const { room } = store.table;
  const words = store.isOffline ? say("offline") : store.notice || (room.unsaved && say("unsaved"));
  return h(".banner", { role: "alert" }, words);
}

function dress() {
  const { game, table } = store;
  const colors = { felt: game.felt && `color-mix(in srgb, ${game.felt} 60%, #101014)`, ...game.hints.colors };
  for (const [name, color] of Object.entries(colors)) {
    if (color) document.documentElement.style.setProperty(`--${name}`, color);
  }
  document.documentElement.lang = game.language;
  document.body.classList.toggle("night", Boolean(table.room.playing && table.night));
  // At night a title that changed would show the room who is asked.
  document.title = (table.ask && !table.night ? "● " : "") + game.name;
}

function draw() {
  const { room, view } = store.table;
  if (!room) return;
  dress();
  const page = !room.playing ? lobby() : view ? table() : h("main.lobby", null, say("waiting"));
  patch(document.body, [page, banner(), sheet()]);
  const dialog = document.querySelector("dialog");
  if (store.sheet && !dialog.open) dialog.showModal();
  if (!store.sheet && dialog.open) dialog.close();
  frameBoard();
  followLog();
  revealLegalCard();
  keepFocus();
}

async function startTrial(room) {
  startsAtOnce = false;
  if (room.playing || !room.host) return;
  if (room.you || (await request({ do: "sit", seat: 1, name: say("trial_name") }))) {
    await request({ do: "start" });
  }
}

/** The cards' Chinese font is large, so only a device that draws two characters alike fetches it. */
function lacksChinese() {
  const [one, other] = ["中", "文"].map((character) => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillText(character, 0, 20);
    return canvas.toDataURL();
  });
  return one === other;
}

document.body.classList.toggle("own-font", lacksChinese());
drawWith(draw);
listenToKeys();
addEventListener("resize", () => frameBoard(true));
follow((news) => {
  if (news.view) noteFaceOff();
  if (news.room && startsAtOnce) startTrial(news.room);
});
