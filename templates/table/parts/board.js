// The map with its pieces. It scrolls, zooms, and brings what can be touched into sight.

import { h } from "../dom.js";
import { focusOn, picking, send, touch } from "../picking.js";
import { openSheet, seatOf, store } from "../store.js";
import { nameOf, plain, say, seatColor } from "../words.js";
import { picture } from "./cards.js";
import { open, pieces } from "./details.js";

/** In pixels to a site's width: at which its name can be read, and the most that is useful. */
const READABLE = 24;
const CLOSEST = 56;
/** The height of the buttons that lie over the foot of the map. */
const CONTROLS = 36;

let scale = 0;
let wanted = { id: "", sites: [] };
let framed = null;
let places = new Map();

export function board(offers) {
  const [width, height] = store.game.map.size;
  const standing = pieces();
  want(offers, standing);
  const zoom = (words, key, by) => h("button", { onclick: () => zoomBy(by), "aria-label": say(key) }, words);
  return h(
    ".board",
    null,
    h(
      ".board-scroll",
      null,
      h(
        ".board-map",
        { style: { "--width": width, "--height": height } },
        h("img", { src: picture("map"), alt: say("map"), draggable: "false" }),
        Object.keys(store.game.map.sites).map((id) => site(id, offers)),
        standing.map((each) => piece(each, standing, offers)),
      ),
    ),
    offers.movers.size > 1 && h(".movers", null, standing.map((each) => mover(each, offers))),
    h(".zoom", null, zoom("+", "zoom_in", 1.5), zoom("−", "zoom_out", 1 / 1.5)),
  );
}

/** Pieces are small and may be out of sight, so each that can move also has a button. */
function mover({ type, id, site, number }, { movers, focus }) {
  const key = `${type}:${id}`;
  const properties = { key, "aria-pressed": key === focus, "aria-label": nameOf(type, id), onclick: () => focusOn(key) };
  return movers.has(key) && h("button.mover", properties, h("span.number", null, number), nameOf("site", site));
}

function placed(id) {
  const [x, y, size] = store.game.map.sites[id];
  return { "--x": x, "--y": y, "--size": size };
}

function site(id, { next, steps }) {
  const chosen = next.get(`site:${id}`)?.filter((move) => move.action === null || picking.path.length);
  const moves = steps.get(id) ?? (chosen?.length ? chosen : null);
  const values = Object.entries(store.table.view.state.site?.[id] ?? {});
  const valueOf = (type) => values.find(([key, value]) => value && store.game.attributes[`site.${key}`].type === type)?.[1];
  const holder = valueOf("player");
  const onclick = (event) => {
    if (!moves) open("site", id);
    else if (!steps.has(id)) touch(`site:${id}`, moves, event);
    else if (moves.length === 1) send(moves, event);
    else openSheet(() => h(".stack", null, moves.map((move) => h("button", { onclick: () => send([move]) }, plain(move.label)))));
  };
  return h(
    "button.site",
    {
      key: id,
      style: { ...placed(id), "--seat": holder && seatColor(seatOf(holder)) },
      classes: { legal: moves, far: moves?.[0].steps > 1, held: holder },
      "aria-label": moves ? plain(moves[0].label) : nameOf("site", id),
      title: moves && plain(moves[0].label),
      tabindex: moves ? null : -1,
      onclick,
      oncontextmenu: (event) => (event.preventDefault(), open("site", id)),
    },
    steps.has(id) && h("span.steps", null, moves[0].steps),
    valueOf("number") && h("span.store", null, valueOf("number")),
  );
}

function piece({ type, id, site, seat, number }, standing, { next, movers, focus }) {
  const key = `${type}:${id}`;
  const rank = standing.filter((each) => each.site === site).findIndex((each) => each.id === id);
  const moves = next.get(key);
  const isLegal = Boolean(moves) || (movers.has(key) && key !== focus);
  return h(
    "button.piece",
    {
      key,
      style: { ...placed(site), "--seat": seatColor(seat), "--rank": rank },
      classes: { legal: isLegal, picked: key === focus || picking.path.includes(key) },
      "aria-label": nameOf(type, id),
      tabindex: isLegal ? null : -1,
      onclick: (event) => (moves ? touch(key, moves, event) : focusOn(key)),
    },
    number,
  );
}

/** What can be touched, or else the piece that has just moved. */
function want({ next, steps, focus }, standing) {
  const isOffered = (each) => `${each.type}:${each.id}` === focus || next.has(`${each.type}:${each.id}`);
  const chosen = [...next].filter(([key, [move]]) => key.startsWith("site:") && move.action === null);
  const marked = [...standing.filter(isOffered).map((each) => each.site), ...steps.keys()];
  marked.push(...chosen.map(([key]) => key.slice("site:".length)));
  const moved = standing.filter((each) => places.size && places.get(each.id) !== each.site);
  places = new Map(standing.map((each) => [each.id, each.site]));
  if (marked.length) wanted = { id: marked.join(), sites: marked, mayZoom: true };
  else if (moved.length) wanted = { id: `moved ${moved[0].id} ${moved[0].site}`, sites: [moved[0].site] };
}

const scroller = () => document.querySelector(".board-scroll");

function show(newScale, [x, y]) {
  const box = scroller();
  const [width, height] = store.game.map.size;
  const whole = Math.min(box.clientWidth / width, box.clientHeight / height);
  const before = scale;
  scale = Math.max(whole, Math.min(newScale, CLOSEST / siteWidth()));
  box.style.setProperty("--scale", `${scale}px`);
  const behavior = scale === before ? "smooth" : "instant";
  box.scrollTo({ left: x * scale - box.clientWidth / 2, top: y * scale - (box.clientHeight - CONTROLS) / 2, behavior });
}

const siteWidth = () => Object.values(store.game.map.sites)[0][2];

function zoomBy(factor) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller();
  show(scale * factor, [(scrollLeft + clientWidth / 2) / scale, (scrollTop + (clientHeight - CONTROLS) / 2) / scale]);
}

/** Called after each drawing. It leaves the map as it is until something new is to be seen. */
export function frameBoard(isResized = false) {
  const box = scroller();
  if (!box?.clientHeight) return;
  const id = `${wanted.id} ${box.clientWidth} ${box.clientHeight}`;
  if (!isResized && framed?.box === box && framed.id === id) return;
  framed = { box, id };
  const spots = wanted.sites.map((site) => store.game.map.sites[site]);
  if (!spots.length) return show(0, [0, 0]);
  const spans = [0, 1].map((axis) => {
    const along = spots.map((spot) => spot[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  const rooms = [box.clientWidth, box.clientHeight - CONTROLS];
  const fitting = Math.min(...spans.map(([least, most], axis) => rooms[axis] / (most - least + 2.2 * siteWidth())));
  const middle = spans.map(([least, most]) => (least + most) / 2);
  show(wanted.mayZoom ? Math.min(fitting, Math.max(scale, READABLE / siteWidth())) : scale, middle);
}
