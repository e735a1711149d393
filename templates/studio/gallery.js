// Every card. Tiles are made as they are scrolled to, so the size of the game does not matter.

import { isDetailOpen, lastSeen, openDetail, titleOf, updateDetail } from "./detail.js";
import {
  $, arrange, ask, counted, filled, folded, make, matcher, oneAtATime, say, setOptions,
} from "./page.js";
import { facePicture, hurry } from "./pictures.js";

const BATCH = 60;
const LATEST_SECONDS = 20;
let game = null;
let edition = "";
/** Every printed word of each design, folded. It is asked for only while there is a search. */
let printed = { edition: "", words: new Map() };
let matches = [];
let limit = BATCH;
let nodes = new Map();
let latestTimer = 0;

export function showGame(newGame, newEdition, isFirst) {
  [game, edition] = [newGame, newEdition];
  setOptions($("deck"), [["", say.allDecks], ...game.decks], kept("deck"));
  $("deck").hidden = game.decks.length < 2;
  $("sides").hidden = !game.designs.some((design) => design.variants.some(([, back]) => back));
  search();
  if (!isFirst) showLatest();
}

export function showAll() {
  $("search").value = "";
  $("deck").value = "";
  searchAfresh();
}

/** A change of language loads the page anew, so the search is kept for as long as the tab is. */
const kept = (id) => sessionStorage.getItem(`gallery ${id}`) ?? $(id).value;

function keep() {
  for (const id of ["search", "deck", "sides"]) sessionStorage.setItem(`gallery ${id}`, $(id).value);
}

const loadPrinted = oneAtATime(async () => {
  const asked = edition;
  if (printed.edition === asked) return;
  const found = await ask("printed-words").then((response) => response.json(), () => null);
  if (asked !== edition) return;
  const words = Object.entries(found ?? {}).map(([id, text]) => [id, folded(text)]);
  printed = { edition, words: found ? new Map(words) : printed.words };
  search();
});

function searchAfresh() {
  keep();
  limit = BATCH;
  $("view-cards").scrollTop = 0;
  if (game) search();
}

function search() {
  const [query, isFound] = [$("search").value, matcher($("search").value)];
  const [deck, decks] = [$("deck").value, new Map(game.decks)];
  const wordsOf = (d) =>
    (d.words ??= folded([d.id, d.name, d.text, d.type, d.keywords, decks.get(d.deck)].join(" ")));
  matches = game.designs.filter(
    (d) => (!deck || d.deck === deck) && (!query || isFound(`${wordsOf(d)} ${printed.words.get(d.id) ?? ""}`)),
  );
  const isPartial = Boolean(query) && printed.edition !== edition;
  if (isPartial) loadPrinted();
  $("gallery").ariaBusy = isPartial;
  const cards = matches.flatMap((d) => d.variants).reduce((sum, [copies]) => sum + copies, 0);
  $("count").value = filled(say.totals, {
    designs: counted("designs", matches.length),
    cards: counted("cardCount", cards),
  });
  $("nothing").hidden = matches.length > 0 || isPartial;
  layOut();
  updateDetail(game, matches, edition);
}

function layOut() {
  const [known, sides] = [nodes, $("sides").hidden ? "front" : $("sides").value];
  nodes = new Map();
  const node = (key, create) => nodes.set(key, known.get(key) ?? create()).get(key);
  const decks = new Map(game.decks);
  const shown = matches.slice(0, limit).flatMap((design, index) => {
    const isNewDeck = game.decks.length > 1 && design.deck !== matches[index - 1]?.deck;
    const name = decks.get(design.deck);
    const heading = isNewDeck ? [node(`${design.deck}:${name}`, () => make("h2", {}, name))] : [];
    const tiles = design.variants.map(([copies, hasBack], variant) => {
      const key = `${design.id}/${variant}/${sides}/${hasBack}`;
      const tile = node(key, () => makeTile(design.id, variant, sides, hasBack));
      caption(tile.lastChild, design, copies);
      return tile;
    });
    return [...heading, ...tiles];
  });
  $("gallery").classList.toggle("pairs", sides.includes(" "));
  arrange($("gallery"), shown);
  end.disconnect();
  if (limit < matches.length) end.observe($("more"));
}

function makeTile(id, variant, sides, hasBack) {
  const face = (side) =>
    side === "front" || hasBack
      ? facePicture(id, variant, side, "small")
      : make("span", { className: "no-back" }, say.noBack);
  const tile = make(
    "button",
    { className: "tile", onclick: () => openDetail(id, variant) },
    make("span", { className: "faces" }, ...sides.split(" ").map(face)),
    make("span", { className: "caption" }),
  );
  Object.assign(tile.dataset, { id, variant });
  return tile;
}

function caption(element, design, copies) {
  const notes = [design.custom && say.custom, copies !== 1 && `×${copies}`];
  const [title, note] = [titleOf(design), notes.filter(Boolean).join(" ")];
  if (element.textContent === title + note) return;
  element.replaceChildren(make("span", {}, title), make("small", {}, note));
}

/** A changed card is marked where it stands, or shown in a corner if it is out of sight. */
function showLatest() {
  const design = game.designs.find(({ id }) => id === game.changed[0]);
  if (!game.designs.some(({ id }) => id === $("latest").dataset.id)) $("latest").hidden = true;
  if (!design) return;
  const tiles = [...$("gallery").querySelectorAll(`[data-id="${CSS.escape(design.id)}"]`)];
  const view = $("view-cards").getBoundingClientRect();
  const isInSight = tiles.some((tile) => {
    const { top, height } = tile.getBoundingClientRect();
    return top > view.top && top + height / 2 < view.bottom;
  });
  for (const tile of tiles) tile.animate({ background: ["var(--glow)", "transparent"] }, 1500);
  const latest = $("latest");
  latest.hidden = isInSight || isDetailOpen() || $("view-cards").hidden;
  if (latest.hidden) return;
  if (latest.dataset.id !== design.id) {
    latest.replaceChildren(facePicture(design.id, 0, "front", "small"), say.latest);
    latest.dataset.id = design.id;
  }
  hurry(latest.firstChild);
  latest.onclick = () => openDetail(design.id, 0);
  clearTimeout(latestTimer);
  latestTimer = setTimeout(() => (latest.hidden = true), LATEST_SECONDS * 1000);
}

/** The arrows may have led far from the card that was opened. */
function returnToLastSeen() {
  const { id, variant } = lastSeen();
  const at = matches.findIndex((design) => design.id === id);
  if (at >= limit) {
    limit = at + BATCH;
    layOut();
  }
  $("gallery").querySelector(`[data-id="${CSS.escape(id)}"][data-variant="${variant}"]`)?.focus();
}

function moveFocus(event) {
  const tiles = [...$("gallery").querySelectorAll(".tile")];
  const from = event.target;
  const at = tiles.indexOf(from);
  const inColumn = (tile) => tile.offsetLeft === from.offsetLeft;
  const to = {
    ArrowLeft: tiles[at - 1],
    ArrowRight: tiles[at + 1],
    ArrowUp: tiles.slice(0, at).findLast(inColumn),
    ArrowDown: tiles.slice(at + 1).find(inColumn),
  }[event.key];
  if (!to || event.altKey || event.metaKey) return;
  event.preventDefault();
  to.focus();
}

const end = new IntersectionObserver(
  (entries) => {
    if (!entries.at(-1).isIntersecting) return;
    limit += BATCH;
    layOut();
  },
  { root: $("view-cards"), rootMargin: "1200px" },
);
$("search").oninput = $("deck").onchange = searchAfresh;
$("search").onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  $("gallery").querySelector(".tile")?.focus();
};
$("sides").onchange = () => {
  keep();
  layOut();
};
for (const id of ["search", "sides"]) $(id).value = kept(id);
$("detail").addEventListener("close", () => isDetailOpen() || returnToLastSeen());
$("gallery").onkeydown = moveFocus;
