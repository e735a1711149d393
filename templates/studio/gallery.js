// Every card. Tiles are made as they are scrolled to, so the size of the game does not matter.

import { isDetailOpen, openDetail, titleOf, updateDetail } from "./detail.js";
import { $, arrange, counted, filled, folded, make, matcher, say, setOptions } from "./page.js";
import { facePicture, hurry } from "./pictures.js";

const BATCH = 60;
const LATEST_SECONDS = 20;
let game = null;
let matches = [];
let limit = BATCH;
let nodes = new Map();
let latestTimer = 0;

export function showGame(newGame, isFirst) {
  game = newGame;
  setOptions($("deck"), [["", say.allDecks], ...game.decks]);
  $("deck").hidden = game.decks.length < 2;
  $("sides").hidden = !game.designs.some((design) => design.variants.some(([, back]) => back));
  search();
  updateDetail(game, matches);
  if (!isFirst) showLatest();
}

export function find(text) {
  $("search").value = text;
  $("deck").value = "";
  searchAfresh();
}

function searchAfresh() {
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
    (d) => (!deck || d.deck === deck) && (!query || isFound(wordsOf(d))),
  );
  const cards = matches.flatMap((d) => d.variants).reduce((sum, [copies]) => sum + copies, 0);
  $("count").value = filled(say.totals, {
    designs: counted("designs", matches.length),
    cards: counted("cardCount", cards),
  });
  $("nothing").hidden = matches.length > 0;
  layOut();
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
    { className: "tile", onclick: () => openDetail(game, matches, id, variant) },
    make("span", { className: "faces" }, ...sides.split(" ").map(face)),
    make("span", { className: "caption" }),
  );
  tile.dataset.id = id;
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
  latest.onclick = () => openDetail(game, matches, design.id, 0);
  clearTimeout(latestTimer);
  latestTimer = setTimeout(() => (latest.hidden = true), LATEST_SECONDS * 1000);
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
$("sides").onchange = layOut;
$("gallery").onkeydown = moveFocus;
