// One card, large, with its text and what can be done with it. Its address is #cards/ID/VARIANT.

import { hasUnsaved, saveAll } from "./card/changes.js";
import { offerColors } from "./card/inspector.js";
import { ZOOM_KEYS, letGo, refreshFaces, showFaces, zoomBy } from "./card/stage.js";
import { showText } from "./card/text.js";
import { listFaults } from "./faults.js";
import { $, ask, counted, download, place, say } from "./page.js";
import { undoButton } from "./undo.js";

const dialog = $("detail");
const undo = undoButton();
let [game, among, edition] = [null, [], ""];
let news = { faults: [], stale: false };
/** The design as it was last seen, its variant, and its position among the faces. */
let current = null;
let drawn = "";
/** The address names a card that the page has yet to hear of, such as one that was just saved. */
let isAwaited = false;

export const titleOf = (design) => design.name || design.text.slice(0, 40) || design.id;
export const isDetailOpen = () => dialog.open;
export const lastSeen = () => current && { id: current.design.id, variant: current.variant };

export const addressOf = (id, variant) => `#cards/${encodeURIComponent(id)}/${variant}`;
const everyFace = () => among.flatMap(({ id, variants }) => variants.map((_, n) => [id, n]));

function addressed() {
  const [, id, variant] = location.hash.match(/^#cards\/(.+)\/(\d+)$/) ?? [];
  const design = game?.designs.find((each) => encodeURIComponent(each.id) === id);
  return { design, variant: Number(variant), isCard: Boolean(id) };
}

export function openDetail(id, variant) {
  history.pushState({ isOpened: true }, "", addressOf(id, variant));
  followAddress();
}

function turnTo(id, variant) {
  history.replaceState(history.state, "", addressOf(id, variant));
  followAddress();
}

/** The arrows go through `matches`. */
export function updateDetail(newGame, matches, newEdition) {
  const old = game;
  [game, among, edition] = [newGame, matches, newEdition];
  if (game !== old) offerColors(game.palette);
  const renamed = dialog.open && !addressed().design && successor(old, current.design);
  if (renamed) turnTo(renamed.id, current.variant);
  else if (dialog.open || !old || isAwaited) followAddress();
}

/** A design without an `id` takes one from its name, so renaming it makes it a new design. */
function successor(old, gone) {
  const known = new Set(old.designs.map(({ id }) => id));
  const isInItsPlace = ({ file, line }) => file === gone.file && line === gone.line;
  return game.designs.find((design) => !known.has(design.id) && isInItsPlace(design));
}

function followAddress() {
  const { design, variant, isCard } = addressed();
  isAwaited = isCard && !design;
  if (!isCard) return dialog.close();
  if (design) {
    current = { design, variant: Math.min(variant, design.variants.length - 1) };
    if (!dialog.open) dialog.showModal();
    show();
  }
  // It stays open, because the card may be back in a moment, or be brought back by Undo.
  dialog.classList.toggle("gone", !design);
  $("detail-gone").hidden = Boolean(design);
  if (dialog.open) showState();
}

function show() {
  const { design, variant } = current;
  const [copies, hasBack] = design.variants[variant];
  if (drawn !== (drawn = `${design.id}/${variant}/${hasBack}`)) {
    const sides = Object.entries({ front: titleOf(design), ...(hasBack && { back: say.back }) });
    $(design.custom ? "reach-one" : "reach-all").checked = true;
    showFaces(design.id, variant, sides);
  }
  current.position = everyFace().findIndex(([id, n]) => id === design.id && n === variant);
  const printOnly = game.hasRules && design.printOnly && say.printOnly;
  const facts = [design.type, counted("copies", copies), design.custom && say.custom, printOnly];
  $("detail-name").textContent = titleOf(design);
  $("detail-facts").textContent = facts.filter(Boolean).join(" · ");
  $("detail-file").textContent = place(design.file, design.line);
  const untried = ($("detail-untried").textContent = whyUntried(design));
  [$("detail-try").hidden, $("detail-untried").hidden] = [Boolean(untried), !untried];
  $("detail-paper").value = localStorage.getItem("paper") ?? $("paper").value;
  showText(design.id, variant, edition);
}

/** Why the card cannot be tried, or nothing if it can. */
function whyUntried({ executable, printOnly, variants }) {
  if (!game.hasRules) return say.untriedGame;
  if (!executable) return printOnly ? say.untriedWords : say.untriedPiece;
  return variants.some(([copies]) => copies) ? "" : say.untriedCopies;
}

/** The dialog covers the page's own list of faults. */
export function showDetailFaults(latest) {
  const wasStale = news.stale;
  news = latest;
  if (dialog.open) showState(wasStale !== news.stale);
}

function showState(isFaceDue = true) {
  const isGone = dialog.classList.contains("gone");
  for (const button of $("detail-actions").querySelectorAll("button")) button.disabled = isGone || news.stale;
  $("detail-stale").hidden = !news.stale;
  $("arranging").hidden = isGone;
  [$("previous").disabled, $("next").disabled] = [!neighbour(-1), !neighbour(1)];
  listFaults($("detail-faults"), news.faults.filter(({ severity }) => severity === "error").slice(0, 3));
  if (isFaceDue && !isGone) refreshFaces(news.stale || !game.sound);
  // A button that has just been disabled would swallow the keys.
  if (!dialog.contains(document.activeElement) || document.activeElement.disabled) {
    $("close").focus({ preventScroll: true });
  }
}

/** Once a card has gone, the one after it has its position. */
function neighbour(by) {
  const isGone = dialog.classList.contains("gone");
  return everyFace()[current.position + (isGone ? Math.min(by, 0) : by)];
}

function step(by) {
  if (neighbour(by)) turnTo(...neighbour(by));
}

/** Runs a button's job on the open card, once the changes to its layout are saved. */
export function onCard(id, job) {
  $(id).onclick = async () => {
    const { design } = current;
    $(id).ariaBusy = true;
    try {
      await saveAll();
      await job(design.id);
    } catch (refusal) {
      listFaults($("detail-faults"), refusal.faults ?? [{ severity: "error", message: refusal.message }]);
    }
    $(id).ariaBusy = false;
  };
}

onCard("detail-download", async (id) => {
  const response = await ask(`designs/${encodeURIComponent(id)}.pdf`, { paper: $("detail-paper").value });
  await download(response, $("detail-name").textContent);
});
onCard("detail-try", async (id) => {
  const tab = window.open(); // Later, the browser would take it for an unwanted pop-up.
  tab?.document.body.append(say.settingTable);
  try {
    const { url } = await (await ask(`try/${encodeURIComponent(id)}`, {}, { method: "POST" })).json();
    (tab ?? window).location = url;
  } catch (refusal) {
    tab?.close();
    throw refusal;
  }
});
$("detail-paper").onchange = ({ target }) => localStorage.setItem("paper", ($("paper").value = target.value));
$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("close").onclick = () => dialog.close();
$("detail-sides").before(undo);

// Not on the dialog, because nothing has the focus during a drag.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!dialog.open) return;
  if (key === "Escape" && letGo()) event.preventDefault();
  if (target.matches("input, select")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (key !== "z" || !hasUnsaved()) return;
    event.stopPropagation(); // Undo would pass over the change that is still being saved.
    saveAll().then((wasAccepted) => wasAccepted && undo.click());
  } else if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
  else if (key in ZOOM_KEYS) zoomBy(ZOOM_KEYS[key]);
});
// Only a press on the backdrop has the dialog itself as its target. A drag may end there too.
dialog.onpointerdown = ({ target }) => {
  dialog.onclick = (event) => {
    if (target === dialog && event.target === dialog) dialog.close();
  };
};
dialog.addEventListener("close", () => {
  if (dialog.open) return; // Another card has been opened since.
  drawn = "";
  saveAll();
  if (!addressed().isCard) return;
  if (history.state?.isOpened) history.back();
  else history.replaceState(null, "", "#cards");
});
addEventListener("hashchange", followAddress);
