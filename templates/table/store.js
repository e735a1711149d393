// What the page knows, and the one way in which it is drawn again.

const asked = new URLSearchParams(location.search);

export const store = {
  /** The catalogue, which never changes during a game. */
  game: null,
  /** What the server has sent: `room`, `view`, `ask`, `waiting`, `night`, `report`, `outcome`. */
  table: {},
  log: [],
  /** The first line of the log that came after this player's last choice. */
  freshFrom: 0,
  /** A screen for the whole room to look at. It never holds a seat. */
  isSharedScreen: asked.has("screen"),
  language: asked.get("lang") ?? localStorage.getItem("language") ?? navigator.language.split("-")[0],
  isOffline: false,
  notice: "",
  /** Describes the open sheet, if there is one. */
  sheet: null,
};

let draw = () => {};
let isDue = false;

export function drawWith(drawing) {
  draw = drawing;
}

/** Many changes in a row are drawn once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    draw();
  });
}

export function openSheet(sheet) {
  store.sheet = sheet;
  redraw();
}

let noticeTimer;

export function notify(words) {
  store.notice = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notify(""), words ? 4000 : 2 ** 30);
  redraw();
}

export const seatId = (seat) => `p${seat}`;
export const seatOf = (id) => Number(id.slice(1));
export const you = () => store.table.room.you;
