// The changes made by hand to one face. Each is drawn at once, and saved once it has been checked.

import { ask, oneAtATime } from "../page.js";
import { noteSave } from "../undo.js";

const PAUSE_MS = 700;
const unsaved = new Set();

export const hasUnsaved = () => unsaved.size > 0;

/** Saves everything now. It tells whether all of it was accepted. */
export async function saveAll() {
  return (await Promise.all([...unsaved].map((changes) => changes.save()))).every(Boolean);
}

export class Changes {
  #saving = [];
  #waiting = [];
  #version = 0;
  #timer = 0;
  #isHeld = false;
  #wasAccepted = true;

  /** `listener` has `drawn({parts, picture, faults})`, `saving()`, `saved()` and `refused(faults)`. */
  constructor(path, side, listener) {
    this.post = (route, changes) =>
      ask(`${path}/${route}`, { side }, { method: "POST", body: JSON.stringify(changes) });
    this.listener = listener;
  }

  get isEmpty() {
    return !this.#saving.length && !this.#waiting.length;
  }

  /** `box` and each of `styles` are pairs: the value that was seen, and the one that is wanted. */
  add({ path, mark }, turn, { box, styles = {}, alone }) {
    let last = this.#waiting.at(-1);
    if (!last || `${last.path}/${last.turn}/${last.alone}` !== `${path}/${turn}/${alone}`) {
      this.#waiting.push((last = { path, turn, mark, alone, styles: {} }));
    }
    if (box) last.box = [last.box?.[0] ?? box[0], box[1]];
    for (const [key, [seen, wanted]] of Object.entries(styles)) {
      last.styles[key] = [last.styles[key]?.[0] ?? seen, wanted];
    }
    this.#version += 1;
    unsaved.add(this);
    this.listener.saving();
    this.draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** Nothing is saved in the middle of a drag, so that one Undo takes the whole drag back. */
  hold(isHeld) {
    this.#isHeld = isHeld;
    if (!isHeld) this.save();
  }

  draw = oneAtATime(async () => {
    const version = this.#version;
    const answer = await this.post("parts", [...this.#saving, ...this.#waiting]).then(
      (response) => response.json(),
      () => ({}), // Saving meets the same refusal, and shows it.
    );
    const isCurrent = version === this.#version;
    this.listener.drawn({
      ...answer,
      parts: isCurrent ? answer.parts : undefined,
      picture: isCurrent || !this.isEmpty ? answer.picture : undefined,
    });
  });

  async save() {
    await this.#saveWaiting();
    return this.#wasAccepted;
  }

  #saveWaiting = oneAtATime(async () => {
    if (this.#isHeld || !this.#waiting.length) return;
    [this.#saving, this.#waiting] = [this.#waiting, []];
    const refusal = await this.post("arrange", this.#saving).then(() => null, (error) => error);
    [this.#saving, this.#wasAccepted] = [[], !refusal];
    if (refusal) {
      this.#waiting = []; // They were made on top of what was refused.
      this.#version += 1;
    } else await noteSave();
    if (this.isEmpty) unsaved.delete(this);
    if (refusal) this.listener.refused(refusal.faults);
    else if (this.isEmpty) this.listener.saved();
    this.draw();
  });
}

addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
