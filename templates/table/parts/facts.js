// Attributes as short labels.

import { h } from "../dom.js";
import { store } from "../store.js";
import { bare, listed, nameOf, say } from "../words.js";

const CAN_OPEN = ["card", "status", "site", "player"];

export const isDetail = (name) => store.game.hints.details.includes(name);

export function valueText(type, value) {
  const single = type.replace(/ list$/, "");
  return listed([value].flat().map((each) => bare(nameOf(single, each))));
}

/** Which variant of its card an attribute holds: "card", "component", or null if no hint says. */
export function variantHeld(owner, values, key) {
  const flag = owner === "player" && store.game.hints.component_unless[key];
  return flag ? (values[flag] ? "card" : "component") : null;
}

/** Those that have a name and are not empty. With `open`, cards and statuses can be touched. */
export function facts(owner, values, { open, only = () => true } = {}) {
  return Object.entries(values).flatMap(([key, value]) => {
    const spec = store.game.attributes[`${owner}.${key}`];
    return spec?.name && only(key) ? fact(key, spec, value, open && ((type, id) => open(type, id, {}, variantHeld(owner, values, key)))) : [];
  });
}

function fact(key, { name, type, per, start }, value, open) {
  const label = (classes, thing, ...children) =>
    open && thing
      ? h(`button.fact${classes}`, { key, onclick: () => open(...thing) }, children)
      : h(`span.fact${classes}`, { key }, children);
  if (per) {
    const isCount = per === "status" && type === "number" && !isDetail(key);
    return Object.entries(value).map(([id, each]) => {
      const thing = CAN_OPEN.includes(per) && [per, id];
      if (isCount) return label(".status", thing, valueText(per, id), each > 1 && h("b", null, `×${each}`));
      return label("", thing, `${name} · ${valueText(per, id)}`, h("b", null, valueText(type, each)));
    });
  }
  if (type === "bool") return Boolean(value) === start ? [] : label(value ? ".on" : ".off", null, value ? name : say("is_not", { name }));
  if (!value || value.length === 0) return [];
  return label("", CAN_OPEN.includes(type) && [type, value], name, h("b", null, valueText(type, value)));
}
