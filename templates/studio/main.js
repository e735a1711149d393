// Follows the game's files, and shows the view that the address names.

import { isDetailOpen, onCard, showDetailFaults } from "./detail.js";
import { showFaults, showOffline } from "./faults.js";
import { copyCard, deleteCard, editCard, showForm } from "./form.js";
import { showGame } from "./gallery.js";
import { $, ask, language, pageLanguages, say, setOptions, translate } from "./page.js";
import { mapPicture, markOld, redraw } from "./pictures.js";
import { markRulebook, showRulebook } from "./rulebook.js";

const RETRY_MS = 1000;
let game = null;
let edition = "";

function showView() {
  const links = [...document.querySelectorAll("nav a")];
  const chosen = links.find((link) => link.hash === location.hash && !link.hidden) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === chosen ? "page" : null;
    $(`view-${link.hash.slice(1)}`).hidden = link !== chosen;
  }
  if (game && chosen.hash === "#new") showForm(game);
  if (chosen.hash === "#rulebook") showRulebook(edition);
}

function showEdition(news) {
  const isFirst = !game;
  ({ game, edition } = news);
  $("title").textContent = game.name;
  document.title = `${game.name} · ${say.studio}`;
  document.querySelector("[href='#map']").hidden = !game.hasMap;
  document.querySelector("[href='#rulebook']").hidden = !game.hasRulebook;
  offerLanguages(game.languages);
  showView();
  showGame(game, edition, isFirst);
  redraw(edition, game.changed);
}

function offerLanguages(languages) {
  const codes = [...new Set([...languages, ...pageLanguages])];
  const chosen = codes.includes(language) ? language : (game?.language ?? "en");
  setOptions($("language"), codes.map((code) => [code, nameOf(code)]), chosen);
}

function nameOf(code) {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code);
  } catch {
    return code;
  }
}

/** A hidden tab asks for nothing, because a browser allows all its tabs only six connections. */
async function follow() {
  for (let after = ""; ; ) {
    while (document.hidden && game) {
      await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
    }
    const news = await ask("news", { after, edition }).then((r) => r.json()).catch(() => null);
    after = news?.tag ?? "";
    if (news) {
      if (news.game) showEdition(news);
      showFaults(news);
      showDetailFaults(news);
      markOld(news);
      markRulebook(news.stale);
    } else {
      showOffline();
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

// Chromium leaves boxes in text that it set before a fallback font arrived, unless it is first.
document.fonts.onloadingdone = () => document.body.classList.add("own-font");
translate();
offerLanguages([]);
$("board").append(mapPicture());
$("board").onclick = (event) => {
  const [board, view] = [$("board"), $("view-map")];
  const { left, top, width, height } = board.getBoundingClientRect();
  const clicked = [(event.clientX - left) / width, (event.clientY - top) / height];
  const [x, y] = event.detail ? clicked : [0.5, 0.5]; // A key has no position.
  board.ariaPressed = board.ariaPressed !== "true";
  view.scrollTo(
    x * view.scrollWidth - view.clientWidth / 2,
    y * view.scrollHeight - view.clientHeight / 2,
  );
};
$("language").onchange = () => {
  localStorage.setItem("language", $("language").value);
  location.search = new URLSearchParams({ lang: $("language").value });
};
onCard("detail-edit", editCard);
onCard("detail-copy", copyCard);
onCard("detail-delete", deleteCard);
addEventListener("hashchange", showView);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || isDetailOpen() || event.target.matches("input, textarea, select")) return;
  event.preventDefault();
  location.hash = "cards";
  showView();
  $("search").focus();
  $("search").select();
});
showView();
follow();
