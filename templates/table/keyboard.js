// Play without a pointer. Everything is a button, so Tab and Enter work as they do anywhere.

import { cancel } from "./picking.js";
import { store } from "./store.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
let isTyping = false;

const choices = () =>
  [...document.querySelectorAll(".table :is(.legal, .mover, .choices button)")].filter((e) => e.offsetParent);

export function listenToKeys() {
  addEventListener("pointerdown", () => (isTyping = false));
  addEventListener("keydown", (event) => {
    isTyping = true;
    const isOwn = !event.target.matches("input, select") && !(event.ctrlKey || event.metaKey || event.altKey);
    if (store.sheet || !isOwn || !store.table.room?.playing) return;
    if (event.key === "Escape") cancel();
    else if (event.key in STEPS) {
      const all = choices();
      const at = all.indexOf(document.activeElement);
      all.at(at < 0 ? 0 : (at + STEPS[event.key]) % all.length)?.focus();
    } else if (/^[1-9]$/.test(event.key) && !event.repeat) {
      document.querySelectorAll(".choices button")[event.key - 1]?.click();
    } else return;
    event.preventDefault();
  });
}

/** When what had the focus has gone, it passes to the question, from which an arrow goes on. */
export function keepFocus() {
  if (isTyping && document.activeElement === document.body) document.querySelector(".prompt")?.focus();
}
