// What every view uses. A game's text enters the page only as text nodes, never as HTML.

export const language =
  new URLSearchParams(location.search).get("lang") ??
  localStorage.getItem("language") ??
  navigator.language.split("-")[0];
const words = await (await fetch(`words.json?${new URLSearchParams({ lang: language })}`)).json();
const ownLanguage = words.language;
const plurals = new Intl.PluralRules(ownLanguage);

/** The page's phrases, from the `studio` section of the catalogue, and the languages it has. */
export const { phrases: say, languages: pageLanguages } = words;

export const filled = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function counted(key, count) {
  const phrase = say[`${key}_${plurals.select(count)}`] ?? say[key];
  return filled(phrase, { count: count.toLocaleString(ownLanguage) });
}

export const place = (file, line) => (line ? filled(say.place, { file, line }) : file);

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

/** Makes `wanted` the children of `parent`. Those that stay in order keep their focus. */
export function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** `options` are pairs of a value and its label. The choice stays if it is still among them. */
export function setOptions(select, options, value = select.value) {
  const shown = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(shown) !== JSON.stringify(options)) {
    select.replaceChildren(...options.map(([id, label]) => new Option(label, id)));
  }
  select.selectedIndex = Math.max(options.findIndex(([id]) => id === value), 0);
}

/** Without case, accents or full-width forms. */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Tells whether a folded text has every word of a search. */
export function matcher(search) {
  const terms = folded(search).split(/\s+/);
  return (text) => terms.every((term) => text.includes(term));
}

export function translate() {
  document.documentElement.lang = ownLanguage;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say[element.dataset.say];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say[element.dataset.label];
    if (element.matches("input")) element.placeholder = element.ariaLabel;
    if (element.matches("dialog button")) element.title = element.ariaLabel;
  }
}

export const address = (path, query = {}) =>
  `${path}?${new URLSearchParams({ lang: language, ...query })}`;

export class Refusal extends Error {
  constructor(faults) {
    super(faults[0].message);
    this.faults = faults;
  }
}

/** Throws a `Refusal` unless the studio does as asked. */
export async function ask(path, query, options) {
  const refusal = (message) => new Refusal([{ severity: "error", message }]);
  const response = await fetch(address(path, query), options).catch(() => null);
  if (!response) throw refusal(say.offline);
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw isJson ? new Refusal(await response.json()) : refusal(await response.text());
}

export async function download(response, name) {
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: `${name}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Runs `job` one at a time. Calls made meanwhile come to one more run. */
export function oneAtATime(job) {
  let running = null;
  let again = false;
  async function run() {
    try {
      do {
        again = false;
        await job();
      } while (again);
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}
