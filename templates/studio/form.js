// Makes or changes a card. The studio is sent all the answers, and says what to ask next.

import { Answers } from "./answers.js";
import { addressOf } from "./detail.js";
import { listFaults } from "./faults.js";
import { makeField } from "./fields.js";
import { showAll } from "./gallery.js";
import { $, address, arrange, ask, download, filled, make, oneAtATime, say } from "./page.js";
import { announce, noteSave } from "./undo.js";

const PAUSE_MS = 120;
let game = null;
let kind = "";
/** The saved card that the form began from, if any: its `id`, `kind`, `title` and `isCopy`. */
let source = null;
let answers = null;
let asked = { questions: [], faults: {}, art: [] };
let proof = { marks: {}, faults: [] };
let fields = new Map();
let isSubmitted = false;
let saved = null;
let pause = 0;

const SOURCE = "form/source";
const isEdit = () => Boolean(source && !source.isCopy);
const isEditing = () => isEdit() && !saved && location.hash === "#new";
const tab = document.querySelector("nav [href='#new']");
const answersOf = ({ id, isCopy }) => new Answers(`form/${isCopy ? "copy" : "edit"}/${id}`);
const showRefusal = (error) => listFaults($("draft-faults"), error.faults ?? [error]);

function post(path, query, edits = isEdit()) {
  const body = JSON.stringify(edits ? [answers.typed, answers.opened] : answers.typed);
  const about = { kind, ...(edits && { edits: source.id }), ...query };
  return ask(`form/${path}`, about, { method: "POST", body });
}

export function showForm(newGame) {
  if (newGame === game) return;
  const hasNewKinds = JSON.stringify(newGame.kinds) !== JSON.stringify(game?.kinds);
  game = newGame;
  [$("blocked").hidden, $("desk").hidden] = [game.sound, !game.sound];
  if (hasNewKinds) begin();
  if (!saved) refresh();
}

export const editCard = (id) => open(id, false);
export const copyCard = (id) => open(id, true);

export async function deleteCard(id) {
  try {
    const response = await ask("form/delete", { id }, { method: "POST" });
    announce(filled(say.done, { what: await response.json() }));
    await noteSave();
    return true;
  } catch (refusal) {
    announce(refusal.message);
    return false;
  }
}

/** Changes that were typed earlier, and not saved, are still there. */
async function open(id, isCopy) {
  try {
    const card = await (await ask("form/open", { id })).json();
    const own = answersOf({ id, isCopy });
    if (!own.isChanged) own.begin(card.answers);
    turnTo({ id, isCopy, kind: card.kind, title: card.title });
    location.hash = "new";
  } catch (refusal) {
    announce(refusal.message);
  }
}

/** Shows the form of a saved card or, with null, that of a new one. */
function turnTo(card) {
  sessionStorage.setItem(SOURCE, JSON.stringify(card));
  if (!game) return;
  begin();
  refresh();
}

function begin() {
  const last = sessionStorage.getItem(`${game.id}/kind`);
  source = JSON.parse(sessionStorage.getItem(SOURCE));
  kind = source?.kind ?? (game.kinds.some(([id]) => id === last) ? last : game.kinds[0][0]);
  answers = source ? answersOf(source) : new Answers(`${game.id}/answers/${kind}`);
  [fields, isSubmitted, saved, proof] = [new Map(), false, null, { marks: {}, faults: [] }];
  $("questions").replaceChildren();
  $("extra-questions").replaceChildren();
  $("form-title").hidden = !source;
  $("form-title").textContent = source
    ? filled(source.isCopy ? say.copying : say.editing, { name: source.title })
    : "";
  offerKinds();
  showBlank();
  showSaved();
}

function offerKinds() {
  const choices = game.kinds.map(([value, name]) => {
    const radio = make("input", { type: "radio", name: "the kind", value });
    radio.checked = value === kind;
    radio.onchange = () => {
      sessionStorage.setItem(`${game.id}/kind`, value);
      turnTo(null);
      $("kinds").querySelector(":checked").focus();
    };
    return make("label", {}, radio, name);
  });
  $("kinds").replaceChildren(make("legend", {}, say.kind), ...choices);
  $("kinds").hidden = choices.length < 2 || Boolean(source);
}

function answer(question, text) {
  answers.set(question, text);
  refresh();
}

async function addPicture(question, file) {
  try {
    const response = await ask("form/picture", { name: file.name }, { method: "POST", body: file });
    answer(question, (await response.json()).path);
  } catch (error) {
    const [{ message, help }] = error.faults;
    proof.marks[question.key] = [message, help].filter(Boolean).join(say.comma);
    showQuestions();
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

const snapshot = () => JSON.stringify([answers.name, answers.typed]);

const askQuestions = oneAtATime(async () => {
  const sent = snapshot();
  const fresh = await post("questions").then((response) => response.json(), showRefusal);
  if (!fresh || sent !== snapshot()) return;
  asked = fresh;
  showQuestions();
});

function showQuestions() {
  const known = fields;
  fields = new Map();
  const [usual, extra] = [[], []];
  for (const question of asked.questions) {
    const [key, value] = [`${question.key} ${question.type}`, answers.of(question)];
    const field = known.get(key) ?? makeField(question, { answer, addPicture });
    const fault = (isSubmitted || value.trim()) && asked.faults[question.key];
    field.update(question, value, fault || proof.marks[question.key], asked);
    fields.set(key, field);
    (question.extra ? extra : usual).push(field.element);
    if (question.extra && (fault || proof.marks[question.key])) $("extras").open = true;
  }
  arrange($("questions"), usual);
  arrange($("extra-questions"), extra);
  $("standing").textContent = standing();
}

const drawPreview = oneAtATime(async () => {
  const [sent, sentFor] = [snapshot(), answers];
  const fresh = await post("preview").then((response) => response.json(), showRefusal);
  $("proof").ariaBusy = Boolean(pause) || sent !== snapshot();
  if (!fresh || sentFor !== answers || saved) return;
  proof = fresh;
  listFaults($("draft-faults"), proof.faults);
  const isRefused = proof.faults.length + Object.keys(proof.marks).length > 0;
  $("preview").classList.toggle("stale", !proof.faces.length && isRefused);
  if (proof.faces.length) showFaces(proof.faces.map((png) => `data:image/png;base64,${png}`));
  $("wording").textContent = proof.design?.text ?? "";
  if (sent === snapshot()) askQuestions();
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

function standing() {
  const faulty = asked.questions.filter(({ key }) => asked.faults[key] || proof.marks[key]);
  const wrong = faulty.filter((question) => answers.of(question).trim() || !question.required);
  // A text may stand in for a name, so the studio asks only for the text.
  const isNameless = (question) => question.key === "name" && !answers.of(question).trim();
  const missing = asked.questions.filter((each) => faulty.includes(each) || (faulty.length && isNameless(each)));
  const labels = (wrong.length ? wrong : missing).map(({ label }) => label).join(say.comma);
  if (labels) return filled(wrong.length ? say.wrong : say.missing, { labels });
  if (!proof.design?.text || !game.hasRules) return "";
  if (proof.faults.some(({ code }) => ["cannot-act", "never-given"].includes(code))) return "";
  if (proof.design.printOnly) return say.inWordsOnly;
  return proof.design.executable ? say.playable : "";
}

/** Runs `finish` once every answer is sound, and otherwise leads to the first that is not. */
async function submit(button, finish) {
  if (button.ariaBusy === "true") return;
  [isSubmitted, button.ariaBusy] = [true, true];
  try {
    if ($("proof").ariaBusy === "true") await drawPreview();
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
  if (!saved) submit($("save"), () => write(isEdit()));
}

async function write(edits) {
  $("save").textContent = say.saving;
  try {
    saved = await (await post("save", {}, edits)).json();
  } finally {
    $("save").textContent = say.save;
  }
  answers.forget();
  sessionStorage.removeItem(SOURCE);
  showSaved();
  $("saved").focus();
  noteSave();
}

function showSaved() {
  for (const id of ["form", "save", "clear", "standing"]) $(id).hidden = Boolean(saved);
  for (const id of ["save-copy", "delete"]) $(id).hidden = Boolean(saved) || !isEdit();
  $("cancel").hidden = Boolean(saved) || !source;
  $("saved").hidden = !saved;
  nameTab();
  if (!saved) return;
  $("saved-title").textContent = filled(say.saved, { name: saved.title });
  $("saved-file").textContent = saved.file;
}

/** From another view, the tab always leads to a new card. */
function nameTab() {
  tab.textContent = isEditing() ? say.editTab : say.new;
}

async function startOver() {
  answers.forget();
  if (source) await open(source.id, source.isCopy);
  else turnTo(null);
  await askQuestions();
  $("questions").querySelector("input")?.focus();
}

$("save").onclick = save;
$("save-copy").onclick = () => write(false).catch(showRefusal);
$("delete").onclick = async () => {
  if (!(await deleteCard(source.id))) return;
  turnTo(null);
  location.hash = "cards";
};
$("cancel").onclick = () => {
  if (answers.isChanged && !confirm(say.confirmCancel)) return;
  const { id } = source;
  answers.forget();
  turnTo(null);
  location.hash = addressOf(id, 0);
};
$("edit-saved").onclick = () => editCard(saved.id);
$("copy-saved").onclick = () => copyCard(saved.id);
tab.addEventListener("click", () => !isEditing() && (source || saved || !game) && turnTo(null));
addEventListener("hashchange", nameTab);
addEventListener("undone", () => saved && turnTo(null));
$("form").onsubmit = (event) => event.preventDefault();
addEventListener("keydown", (event) => {
  if ($("view-new").hidden || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
$("download").onclick = async () => {
  const query = { paper: $("paper").value };
  const finish = async () => download(await post("pdf", query), proof.design?.name || kind);
  if (!saved) return submit($("download"), finish);
  // The file may have been edited since, and that is the card to print.
  const path = `designs/${encodeURIComponent(saved.id)}.pdf`;
  const response = await ask(path, query).catch(() => null);
  return response ? download(response, saved.title) : finish().catch(showRefusal);
};
$("paper").value = localStorage.getItem("paper") ?? "a4";
$("paper").onchange = () => localStorage.setItem("paper", $("paper").value);
$("clear").onclick = () => confirm(say.confirmClear) && startOver();
$("another").onclick = () => turnTo(null);
$("show-saved").onclick = () => {
  showAll();
  location.hash = addressOf(saved.id, 0);
};
