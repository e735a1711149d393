// Undoes what the studio has saved, a step at a time, and says what has just been done.

import { ask, filled, make, say } from "./page.js";

const NOTICE_MS = 8000;
const buttons = [];
const notice = make("p", { id: "notice", popover: "manual", role: "status" });
let latest = "";
let timer = 0;

/** An Undo button, to be put anywhere. It is hidden while there is nothing to undo. */
export function undoButton() {
  const button = make("button", { type: "button", className: "undo", onclick: undo }, say.undo);
  buttons.push(button);
  showButtons();
  return button;
}

function showButtons() {
  for (const button of buttons) Object.assign(button, { hidden: !latest, title: latest });
}

/** Call it after each save that went through the server's history. */
export async function noteSave() {
  latest = await ask("history").then((response) => response.json(), () => latest);
  showButtons();
  return latest;
}

/** Shows a line for a while, above any dialog. */
export function announce(text) {
  notice.textContent = text;
  notice.togglePopover(false);
  notice.togglePopover(true);
  clearTimeout(timer);
  timer = setTimeout(() => notice.togglePopover(false), NOTICE_MS);
}

async function undo() {
  try {
    const what = await (await ask("undo", {}, { method: "POST" })).json();
    if (what) announce(filled(say.undone, { what }));
    dispatchEvent(new Event("undone"));
  } catch (refusal) {
    announce(refusal.message);
  }
  await noteSave();
}

addEventListener("keydown", (event) => {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  // In a text, or anywhere in the form, it would be meant for what was typed.
  if (!isUndo || event.target.matches("input, textarea, #desk *") || !latest) return;
  event.preventDefault();
  undo();
});
document.body.append(notice);
document.getElementById("status").before(undoButton());
noteSave();
