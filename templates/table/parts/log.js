// What this seat has been told.

import { h } from "../dom.js";
import { openSheet, store, you } from "../store.js";
import { rich, say } from "../words.js";
import { open } from "./details.js";

const LINES_IN_SIGHT = 60;
const followed = new WeakMap();

function lines(from) {
  return store.log.slice(from).map(([text, isPrivate], at) =>
    h(
      "li",
      { key: from + at, classes: { private: isPrivate, fresh: from + at >= store.freshFrom } },
      isPrivate && h("small", null, say("only_you")),
      rich(text, open),
    ),
  );
}

export const openLog = () => openSheet(() => [h("h2", null, say("log")), h("ol.lines.whole", null, lines(0))]);

export function log() {
  const from = Math.max(store.log.length - LINES_IN_SIGHT, 0);
  // On a phone only its last lines are in sight.
  const onclick = (event) => event.target.closest(".name") || openLog();
  const list = h("ol.lines", { "aria-live": "polite", "aria-label": say("log") }, lines(from));
  return h("section.log", { onclick }, list, h("button.missed"));
}

/** The news that came out after the last secret stretch, if the game gives it a heading. */
export function report() {
  const { game, table } = store;
  if (!game.hints.report || !table.report?.length || table.night) return null;
  const items = table.report.map((text) => h("li", null, rich(text, open)));
  return h("section.report", null, h("h3", null, game.hints.report), h("ol", null, items));
}

/** Keeps the newest line in sight. */
export function followLog() {
  for (const list of document.querySelectorAll(".lines")) {
    const now = `${store.log.length} ${list.clientHeight}`;
    if (followed.get(list) !== now) list.scrollTop = list.scrollHeight;
    followed.set(list, now);
  }
  countMissed();
}

/** Says how many lines have come since this player's last choice and are already out of sight. */
function countMissed() {
  const button = document.querySelector(".log .missed");
  if (!button) return;
  const { top } = button.parentNode.getBoundingClientRect();
  const inSight = [...document.querySelectorAll(".log .fresh")].filter((line) => line.getBoundingClientRect().top > top - 8);
  const count = store.log.length - store.freshFrom - inSight.length;
  button.textContent = count > 0 && you() ? say("missed", { count }) : "";
}
