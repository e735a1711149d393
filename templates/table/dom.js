// Describes elements, and brings the page in line with the description.
// Text enters the page only as text nodes, never as HTML.

/** `h("button.big", {onclick}, "Go")`. A child that is null, false or "" is left out. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  for (const [name, isOn] of Object.entries(properties?.classes ?? {})) if (isOn) classes.push(name);
  return { tag: tag || "div", classes: classes.join(" "), properties: properties ?? {}, children };
}

const described = new WeakMap();

/** An element stays while its tag, first class and `key` do, and so keeps its focus and scroll. */
export function patch(parent, children) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = described.get(node)?.id ?? "#text";
    spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const wanted = children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.tag ? element(child, spare) : text(String(child), spare)));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function text(words, spare) {
  const node = spare.get("#text")?.shift() ?? document.createTextNode(words);
  if (node.data !== words) node.data = words;
  return node;
}

function element(description, spare) {
  const { tag, classes, properties, children } = description;
  const id = `${tag} ${classes.split(" ")[0]} ${properties.key ?? ""}`;
  const node = spare.get(id)?.shift() ?? document.createElement(tag);
  const old = described.get(node)?.description;
  if (old === description) return node;
  described.set(node, { id, description });
  if (node.className !== classes) node.className = classes;
  patch(node, children);
  for (const name of new Set(Object.keys({ ...old?.properties, ...properties }))) {
    set(node, name, properties[name], old?.properties[name]);
  }
  return node;
}

function set(node, name, value, old) {
  if (name === "key" || name === "classes") return;
  if (name === "style") {
    for (const key of Object.keys({ ...old, ...value })) {
      if (value?.[key] !== old?.[key]) node.style.setProperty(key, value?.[key] ?? "");
    }
  } else if (name.startsWith("on")) {
    // A handler that returned false would cancel its event, and so a switch or link under it.
    node[name] = value ? (event) => void value(event) : null;
  } else if (value === old) return;
  else if (name === "value" || name === "checked") node[name] = value;
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
