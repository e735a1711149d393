// Filling in a blank. The studio is sent all the answers, and says what to ask next.

import { titleOf } from "./detail.js";
import { listFaults } from "./faults.js";
import { makeField } from "./fields.js";
import { find } from "./gallery.js";
import { $, address, arrange, ask, download, filled, make, oneAtATime, say } from "./page.js";
import "./undo.js";

const PAUSE_MS = 120;
let game = null;
let kind = "";
let answers = {};
let asked = { questions: [], faults: {}, art: [] };
let fields = new Map();
let isSubmitted = false;
let saved = null;
let pause = 0;

// What is typed outlasts a reload, a change of kind and a change of language.
const kindKey = () => `${game.id}/kind`;
const answersKey = () => `${game.id}/answers/${kind}`;
const post = (path, query) =>
  ask(`form/${path}`, { kind, ...query }, { method: "POST", body: JSON.stringify(answers) });
const showRefusal = (error) => listFaults($("draft-faults"), error.faults ?? [error]);

export function showForm(newGame) {
  if (newGame === game) return;
  const hasNewKinds = JSON.stringify(newGame.kinds) !== JSON.stringify(game?.kinds);
  game = newGame;
  [$("blocked").hidden, $("desk").hidden] = [game.sound, !game.sound];
  if (hasNewKinds) offerKinds();
  if (!saved) refresh();
}

function offerKinds() {
  const last = sessionStorage.getItem(kindKey());
  setKind(game.kinds.some(([id]) => id === last) ? last : game.kinds[0][0]);
  const choices = game.kinds.map(([value, name]) => {
    const radio = make("input", { type: "radio", name: "the kind", value });
    radio.checked = value === kind;
    radio.onchange = () => {
      setKind(value);
      refresh();
    };
    return make("label", {}, radio, name);
  });
  $("kinds").replaceChildren(make("legend", {}, say.kind), ...choices);
  $("kinds").hidden = choices.length < 2;
}

function setKind(id) {
  kind = id;
  sessionStorage.setItem(kindKey(), id);
  answers = JSON.parse(sessionStorage.getItem(answersKey())) ?? {};
  [fields, isSubmitted, saved] = [new Map(), false, null];
  $("questions").replaceChildren();
  showBlank();
  showSaved();
}

function answer(key, text) {
  answers[key] = text;
  if (asked.questions.find((question) => question.key === key)?.type === "choice") {
    const followUps = Object.keys(answers).filter((other) => other.startsWith(`${key}.`));
    for (const other of followUps) delete answers[other];
  }
  sessionStorage.setItem(answersKey(), JSON.stringify(answers));
  refresh();
}

async function addPicture(key, file) {
  try {
    const response = await ask("form/picture", { name: file.name }, { method: "POST", body: file });
    answer(key, (await response.json()).path);
  } catch (error) {
    showRefusal(error);
  }
}

function refresh() {
  if (!game.sound) return;
  $("proof").ariaBusy = true;
  askQuestions();
  clearTimeout(pause);
  pause = setTimeout(() => {
    pause = 0;
    drawPreview();
  }, PAUSE_MS);
}

const snapshot = () => JSON.stringify([kind, answers]);

const askQuestions = oneAtATime(async () => {
  const sent = snapshot();
  const fresh = await post("questions").then((response) => response.json(), showRefusal);
  if (!fresh || sent !== snapshot()) return;
  // A list cannot show an answer that an earlier one has ruled out.
  const isRuledOut = ({ type, key }) => type === "choice" && answers[key] && fresh.faults[key];
  const stale = fresh.questions.find(isRuledOut);
  asked = fresh;
  if (stale) answer(stale.key, "");
  else showQuestions();
});

function showQuestions() {
  const known = fields;
  fields = new Map();
  const [usual, extra] = [[], []];
  for (const question of asked.questions) {
    const [key, value] = [`${question.key} ${question.type}`, answers[question.key] ?? ""];
    const field = known.get(key) ?? makeField(question, { answer, addPicture });
    const fault = isSubmitted || value.trim() ? asked.faults[question.key] : "";
    field.update(question, value, fault, asked.art);
    fields.set(key, field);
    (question.extra ? extra : usual).push(field.element);
    if (fault && question.extra) $("extras").open = true;
  }
  arrange($("questions"), usual);
  arrange($("extra-questions"), extra);
}

const drawPreview = oneAtATime(async () => {
  const [sent, sentKind] = [snapshot(), kind];
  const proof = await post("preview").then((response) => response.json(), showRefusal);
  $("proof").ariaBusy = Boolean(pause) || sent !== snapshot();
  if (!proof || sentKind !== kind) return;
  listFaults($("draft-faults"), proof.faults);
  $("preview").classList.toggle("stale", !proof.faces.length && proof.faults.length > 0);
  if (proof.faces.length) showFaces(proof.faces.map((png) => `data:image/png;base64,${png}`));
  $("wording").textContent = proof.design?.text ?? "";
  $("standing").textContent = standingOf(proof);
});

function showFaces(sources) {
  const images = sources.map((src, index) => {
    const image = $("preview").children[index] ?? make("img");
    return Object.assign(image, { src, alt: index ? say.back : say.preview });
  });
  arrange($("preview"), images);
}

/** It stands in until there are answers enough to draw the card. */
function showBlank() {
  const like = game.designs.find((design) => design.kind === kind);
  const path = like && `designs/${encodeURIComponent(like.id)}/0.png`;
  showFaces(like ? [address(path, { side: "blank", size: "large" })] : []);
  $("preview").classList.remove("stale");
  for (const id of ["wording", "standing", "draft-faults"]) $(id).replaceChildren();
}

function standingOf({ design, missing }) {
  if (missing.length) return filled(say.missing, { labels: missing.join(say.comma) });
  if (!design?.text || !game.hasRules) return "";
  if (design.printOnly) return say.inWordsOnly;
  return design.executable ? say.playable : "";
}

/** Runs `finish` once every answer is sound, and otherwise leads to the first that is not. */
async function submit(button, finish) {
  if (button.ariaBusy === "true") return;
  [isSubmitted, button.ariaBusy] = [true, true];
  try {
    await askQuestions();
    const wrong = $("form").querySelector("[aria-invalid=true]");
    if (wrong) wrong.focus();
    else await finish();
  } catch (error) {
    showRefusal(error);
  } finally {
    button.ariaBusy = false;
  }
}

function save() {
  if (saved) return;
  submit($("save"), async () => {
    saved = await (await post("save")).json();
    sessionStorage.removeItem(answersKey());
    showSaved();
    $("saved").focus();
  });
}

function showSaved() {
  for (const id of ["form", "save", "clear", "standing"]) $(id).hidden = Boolean(saved);
  $("saved").hidden = !saved;
  if (!saved) return;
  $("saved-title").textContent = filled(say.saved, { name: titleOf(saved) });
  $("saved-note").textContent = say.savedNote;
  $("saved-file").textContent = saved.file;
}

function startOver() {
  sessionStorage.removeItem(answersKey());
  setKind(kind);
  refresh();
  askQuestions().then(() => $("questions").querySelector("input")?.focus());
}

$("save").onclick = save;
$("form").onsubmit = (event) => event.preventDefault();
addEventListener("keydown", (event) => {
  if ($("view-new").hidden || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
$("download").onclick = async () => {
  const query = { paper: $("paper").value };
  const finish = async () => download(await post("pdf", query), answers.name?.trim() || kind);
  if (!saved) return submit($("download"), finish);
  // The file may have been edited since, and that is the card to print.
  const path = `designs/${encodeURIComponent(saved.id)}.pdf`;
  const response = await ask(path, query).catch(() => null);
  return response ? download(response, titleOf(saved)) : finish().catch(showRefusal);
};
$("paper").value = localStorage.getItem("paper") ?? "a4";
$("paper").onchange = () => localStorage.setItem("paper", $("paper").value);
$("clear").onclick = () => confirm(say.confirmClear) && startOver();
$("another").onclick = startOver;
$("show-saved").onclick = () => {
  find(saved.id);
  location.hash = "cards";
};
