// Follows the server's feed, through reloads, sleep and restarts, and sends it requests.

import { notify, redraw, store } from "./store.js";
import { say } from "./words.js";

const HEARTBEAT_MS = 10_000;
const RETRY_MS = 700;

let feed = { name: "", stop: new AbortController() };
let onMessage = () => {};

const keys = () =>
  store.isSharedScreen
    ? {}
    : {
        "X-Seat-Key": localStorage.getItem("seat key") ?? "",
        "X-Host-Key": localStorage.getItem("host key") ?? "",
      };

function post(path, body, signal) {
  return fetch(path, { method: "POST", headers: keys(), body: JSON.stringify(body), signal });
}

/** Whether the server did it. If not, the page says why. */
export async function request(body) {
  try {
    const response = await post("do", body);
    const answer = response.status === 429 ? { refused: "too_fast" } : await response.json();
    if (answer.refused) notify(say(answer.refused));
    if (answer.key) {
      localStorage.setItem("seat key", answer.key);
      reconnect();
    }
    return response.ok;
  } catch {
    notify(say("not_sent"));
    return false;
  }
}

export function reconnect() {
  feed.stop.abort();
}

export async function follow(listener) {
  onMessage = listener;
  setInterval(checkFeed, HEARTBEAT_MS);
  addEventListener("online", checkFeed);
  document.addEventListener("visibilitychange", () => document.hidden || checkFeed());
  for (;;) {
    feed = { name: String(Math.random()).slice(2), stop: new AbortController() };
    await read(feed).catch(() => {});
    if (feed.stop.signal.aborted) continue;
    store.isOffline = true;
    redraw();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** A phone that has slept may hold a connection that the server has long given up. */
async function checkFeed() {
  const checked = feed;
  const isOpen = await post(`here?feed=${checked.name}`, {}, AbortSignal.timeout(HEARTBEAT_MS))
    .then(async (response) => (await response.json()).open)
    .catch(() => false);
  if (!isOpen && checked.isOpen) checked.stop.abort();
}

async function read(own) {
  const { signal } = own.stop;
  const language = encodeURIComponent(store.language);
  const game = await (await fetch(`game.json?lang=${language}`, { signal })).json();
  const response = await post(`feed?lang=${language}&feed=${own.name}`, {}, signal);
  if (!response.ok) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await reader.read();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      if (!own.isOpen) Object.assign(store, { game, table: {}, log: [], isOffline: false });
      take(JSON.parse(line), !own.isOpen);
      own.isOpen = true;
    }
  }
}

function take({ log, ...parts }, isFirst) {
  Object.assign(store.table, parts);
  if (log) store.log.splice(log.from, Infinity, ...log.lines);
  if (isFirst || store.freshFrom > store.log.length) store.freshFrom = store.log.length;
  onMessage(parts);
  redraw();
}
