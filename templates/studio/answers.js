// What has been typed into one form. It outlasts a reload and a change of language.

export class Answers {
  /** `name` tells this form's answers from those of others. */
  constructor(name) {
    this.name = name;
    const kept = JSON.parse(sessionStorage.getItem(name)) ?? {};
    /** By each question's `slot` or key. */
    this.typed = kept.typed ?? {};
    /** For a saved card, the answers that it was opened with. */
    this.opened = kept.opened ?? {};
    /** The follow-up answers to choices that are no longer picked, in case they are again. */
    this.shelf = kept.shelf ?? {};
  }

  of({ key, slot }) {
    return this.typed[slot || key] ?? "";
  }

  get isChanged() {
    const keys = Object.keys({ ...this.typed, ...this.opened });
    return keys.some((key) => (this.typed[key] ?? "") !== (this.opened[key] ?? ""));
  }

  set(question, text) {
    const { key, slot, type } = question;
    if (type === "choice") {
      const shelved = (choice) => `${key}=${choice || question.default}`;
      const followUps = Object.entries(this.typed).filter(([other]) => other.startsWith(`${key}.`));
      for (const [other] of followUps) delete this.typed[other];
      this.shelf[shelved(this.of(question))] = Object.fromEntries(followUps);
      Object.assign(this.typed, this.shelf[shelved(text)]);
    }
    this.typed[slot || key] = text;
    this.keep();
  }

  begin(answers = {}) {
    Object.assign(this, { typed: { ...answers }, opened: answers, shelf: {} });
    this.keep();
  }

  keep() {
    try {
      sessionStorage.setItem(this.name, JSON.stringify(this));
    } catch {
      // The browser's store is full. The answers are still on the page.
    }
  }

  forget() {
    sessionStorage.removeItem(this.name);
  }
}
