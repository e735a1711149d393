// One card, large, with its back and the place where it is written.

import { listFaults } from "./faults.js";
import { $, ask, counted, download, place, say } from "./page.js";
import { facePicture } from "./pictures.js";

let current = null;
let drawn = "";
let faults = [];

export const titleOf = (design) => design.name || design.text.slice(0, 40) || design.id;
export const isDetailOpen = () => $("detail").open;

/** The arrows go through `among`. */
export function openDetail(game, among, id, variant) {
  current = { game, among, id, variant };
  if (!isDetailOpen()) $("detail").showModal();
  show();
}

export function updateDetail(game, among) {
  if (isDetailOpen()) openDetail(game, among, current.id, current.variant);
}

/** The dialog covers the page's own list. */
export function showDetailErrors(all) {
  faults = all.filter(({ severity }) => severity === "error").slice(0, 3);
  listFaults($("detail-faults"), faults);
}

function show() {
  const { game, id, variant } = current;
  const design = game.designs.find((each) => each.id === id);
  // It may be back in a moment: some editors empty a file before they write it.
  if (!design?.variants[variant]) return;
  const [copies, hasBack] = design.variants[variant];
  if (drawn !== (drawn = `${id}/${variant}/${hasBack}`)) {
    const sides = Object.entries({ front: titleOf(design), ...(hasBack && { back: say.back }) });
    const faces = sides.map(([side, alt]) => facePicture(id, variant, side, "large", alt));
    $("detail-faces").replaceChildren(...faces);
  }
  const printOnly = game.hasRules && design.printOnly && say.printOnly;
  const facts = [design.type, counted("copies", copies), design.custom && say.custom, printOnly];
  $("detail-name").textContent = titleOf(design);
  $("detail-facts").textContent = facts.filter(Boolean).join(" · ");
  $("detail-text").textContent = design.text;
  $("detail-file").textContent = place(design.file, design.line);
  listFaults($("detail-faults"), faults);
}

function step(by) {
  const faces = current.among.flatMap(({ id, variants }) => variants.map((_, n) => [id, n]));
  const at = faces.findIndex(([id, n]) => id === current.id && n === current.variant);
  if (faces[at + by]) openDetail(current.game, current.among, ...faces[at + by]);
}

$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("close").onclick = () => $("detail").close();
$("detail").onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
$("detail-download").onclick = () =>
  ask(`designs/${encodeURIComponent(current.id)}.pdf`, { paper: $("paper").value }).then(
    (response) => download(response, $("detail-name").textContent),
    (refusal) => listFaults($("detail-faults"), refusal.faults),
  );
