// A control for each type of question. It outlasts a redraw, so typing is never cut off.

import { address, folded, make, matcher, say, setOptions } from "./page.js";

const FILTER_FROM = 16;
const IN_A_RULE = /\.\d+(\.|$)/;

/** `actions.answer(question, text)` takes each change, and `actions.addPicture` a file. */
export function makeField(first, actions) {
  const { key, type } = first;
  let current = first;
  const answer = (text) => actions.answer(current, text);
  const addPicture = (file) => actions.addPicture(current, file);
  const control = (CONTROLS[key === "icon" ? key : type] ?? typed)({ type, answer, addPicture });
  const [input, id] = [control.input, `question-${key}`];
  const label = make("label", { htmlFor: id });
  const fault = make("p", { className: "fault", id: `${id}-fault` });
  const row = make("div", { className: "row" }, input, ...(control.beside ?? []));
  const element = make("div", { className: `field ${type}` }, label, row, control.below, fault);
  Object.assign(input, { id, name: key }).setAttribute("aria-describedby", fault.id);
  if (IN_A_RULE.test(key)) {
    const depth = key.split(".").filter((part) => !/^\d+$/.test(part)).length - 1;
    element.classList.add(depth ? "within" : "rule");
    element.style.setProperty("--depth", Math.min(depth, 4));
  }
  function update(question, value, message, form) {
    current = question;
    label.textContent = question.label;
    fault.textContent = message || "";
    input.ariaInvalid = Boolean(message);
    input.ariaRequired = question.required;
    control.update(question, value, form);
  }
  return { element, update };
}

function typed({ type, answer }) {
  const input = ["lines", "yaml"].includes(type) ? make("textarea", { rows: 3 }) : make("input");
  input.spellcheck = type !== "yaml";
  if (type === "whole" || type === "number") {
    input.inputMode = type === "whole" ? "numeric" : "decimal";
    input.onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const now = Number(input.value || Number(input.placeholder) || 0);
      if (!by || !Number.isInteger(now)) return;
      event.preventDefault();
      answer((input.value = String(now + by)));
    };
  }
  // Half-typed pinyin is no answer yet.
  input.oninput = (event) => event.isComposing || answer(input.value);
  input.addEventListener("compositionend", () => answer(input.value));
  function update(question, value) {
    input.placeholder = question.default || question.hint;
    if (input !== document.activeElement) input.value = value;
  }
  return { input, update };
}

function choice({ answer }) {
  const input = make("select", { onchange: () => answer(input.value) });
  const filter = make("input", { type: "search", className: "filter", placeholder: say.filter });
  let [all, chosen] = [[], ""];
  const found = (option) => matcher(filter.value)(folded(option.join(" ")));
  function show() {
    const options = all.filter((option) => option[0] === chosen || !option[0] || found(option));
    setOptions(input, options, chosen);
    input.size = filter.value ? Math.min(Math.max(options.length, 2), 8) : 0;
  }
  filter.oninput = () => {
    show();
    input.scrollIntoView({ block: "nearest" });
  };
  filter.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    const first = all.find((option) => option[0] && found(option));
    if (first && filter.value && event.key === "Enter") {
      answer((chosen = first[0]));
      close();
    }
    input.focus();
  };
  function close() {
    filter.value = "";
    show();
  }
  input.addEventListener("change", () => (chosen = input.value));
  input.onclick = () => filter.value && close();
  input.onkeydown = ({ key }) => {
    if (filter.value && ["Enter", "Escape"].includes(key)) close();
  };
  function update(question, value) {
    const label = all.find(([id]) => id === value)?.[1] ?? value;
    all = [...(question.default ? [] : [["", question.hint || "—"]]), ...question.options];
    // An answer that another has ruled out stays, with its fault, until it is changed.
    if (value && !all.some(([id]) => id === value)) all.push([value, label]);
    chosen = value || question.default;
    filter.hidden = all.length < FILTER_FROM;
    filter.ariaLabel = `${say.filter} ${question.label}`;
    show();
  }
  return { input, beside: [filter], update };
}

function color(given) {
  const { input, update: updateText } = typed(given);
  const palette = make("datalist", { id: `palette-${crypto.randomUUID()}` });
  const picker = make("input", { type: "color", ariaLabel: say.pickColor });
  picker.oninput = () => given.answer((input.value = picker.value));
  input.setAttribute("list", palette.id);
  function update(question, value) {
    updateText(question, value);
    if (!palette.children.length) {
      palette.append(...question.options.map(([name, code]) => new Option(code, name)));
    }
    const code = new Map(question.options).get(value) ?? value;
    picker.value = /^#[0-9a-f]{6}$/i.test(code) ? code : "#ffffff";
  }
  return { input, beside: [picker, palette], update };
}

function art(given) {
  const list = choice(given);
  const file = make("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg", hidden: true });
  file.onchange = () => {
    if (file.files[0]) given.addPicture(file.files[0]);
    file.value = "";
  };
  const add = make("button", { type: "button", onclick: () => file.click() }, say.addPicture);
  function update(question, value, { art }) {
    list.update({ ...question, options: art.map((path) => [path, path]) }, value);
  }
  return { input: list.input, beside: [...list.beside, add, file], update };
}

/** A list of names, and below it their pictures. */
function icon(given) {
  const list = choice(given);
  const [filter] = list.beside;
  const grid = make("div", { className: "icons" });
  let names = [];
  function thumbnail(name) {
    // The list above serves the keyboard.
    const button = make("button", { type: "button", title: name, tabIndex: -1 });
    button.onclick = () => given.answer(button.ariaPressed === "true" ? "" : name);
    const src = address(`icons/${encodeURIComponent(name)}.png`);
    button.append(make("img", { loading: "lazy", fetchPriority: "low", alt: name, src }));
    return button;
  }
  filter.addEventListener("input", () => {
    for (const button of grid.children) button.hidden = !matcher(filter.value)(button.title);
  });
  function update(question, value) {
    list.update(question, value);
    if (String(names) !== String((names = question.options.map(([name]) => name)))) {
      grid.replaceChildren(...names.map(thumbnail));
    }
    for (const button of grid.children) {
      button.ariaPressed = button.title === value;
      if (!filter.value) button.hidden = false;
    }
  }
  return { input: list.input, beside: list.beside, below: grid, update };
}

const CONTROLS = { choice, color, art, icon };
