// All that the open card says, as text that can be read and copied.

import { $, address, ask, make, oneAtATime, say } from "../page.js";

let wanted = null;

export function showText(id, variant, edition) {
  if (wanted?.id !== id) $("detail-text").replaceChildren();
  wanted = { id, variant, edition };
  load();
}

const load = oneAtATime(async () => {
  const asked = wanted;
  const path = `designs/${encodeURIComponent(asked.id)}/${asked.variant}/text`;
  const card = await ask(path).then((response) => response.json(), () => null);
  if (!card || asked !== wanted) return;
  const value = ([label, text]) =>
    make("div", {}, make("dt", {}, ...label.map(run)), make("dd", {}, ...text.map(run)));
  const paragraph = ([label, text]) =>
    make("p", {}, label.length && make("b", {}, ...label.map(run), " "), ...text.map(run));
  $("detail-text").replaceChildren(
    ...(card.fields.length ? [make("dl", {}, ...card.fields.map(value))] : []),
    ...card.front.map(paragraph),
    ...(card.back.length ? [make("h3", {}, say.backSide), ...card.back.map(paragraph)] : []),
  );
});

function run({ text, bold, italic, icon }) {
  if (icon) {
    const src = address(`icons/${encodeURIComponent(text)}.png`, { edition: wanted.edition });
    return make("img", { className: "icon", src, alt: text.replaceAll("_", " ") });
  }
  const slanted = italic ? make("i", {}, text) : text;
  return bold ? make("b", {}, slanted) : slanted;
}
