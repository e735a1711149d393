// The rulebook. It is made only while it is looked at, and keeps its place when it is made anew.

import { $, address, ask, oneAtATime, say } from "./page.js";

let wanted = "";
let shown = "";
let [isGameStale, isBookOld] = [false, false];

export function markRulebook(isStale = isGameStale) {
  isGameStale = isStale;
  $("old-book").hidden = $("book").hidden || !(isGameStale || isBookOld);
}

export function showRulebook(edition) {
  wanted = edition;
  load();
}

const load = oneAtATime(async () => {
  if (shown === wanted) return;
  const [book, edition] = [$("book"), wanted];
  $("binding").textContent = say.binding;
  try {
    // The frame never shows a refusal.
    const { headers } = await ask("rulebook.html", {}, { method: "HEAD" });
    isBookOld = headers.get("X-Old") === "true";
  } catch {
    $("binding").textContent = say.unbound;
    return;
  }
  const top = book.contentWindow.scrollY;
  await new Promise((resolve) => {
    book.onload = resolve;
    book.contentWindow.location.replace(address("/rulebook.html", { edition }));
  });
  [book.hidden, $("binding").hidden] = [false, true];
  book.contentWindow.scrollTo({ top, behavior: "instant" });
  shown = edition;
  markRulebook();
});
