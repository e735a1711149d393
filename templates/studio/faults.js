// The state of the game's files: the badge in the header, and the list of faults.

import { $, counted, make, place, say } from "./page.js";

let shown = "";

export function listFaults(list, faults) {
  list.replaceChildren(...faults.map(item));
}

function item({ severity, message, help, label, file, line, source }) {
  const [before, marked, after] = source ?? [];
  return make(
    "li",
    { className: severity },
    file && make("code", { className: "place" }, place(file, line)),
    make("strong", {}, message),
    source && make("pre", {}, before.trimStart(), make("mark", {}, marked || " "), after),
    (help || label) && make("p", {}, [file && label, help].filter(Boolean).join(" · ")),
  );
}

function setOpen(isOpen) {
  $("faults").hidden = !isOpen;
  $("status").ariaExpanded = isOpen;
}

function setStatus(className, text) {
  Object.assign($("status"), { className, disabled: !["error", "warning"].includes(className) });
  if ($("status").textContent !== text) $("status").textContent = text;
}

export function showFaults({ faults, errors, warnings, checking, stale }) {
  const counts = [errors && counted("errors", errors), warnings && counted("warnings", warnings)];
  if (faults.length) setStatus(errors ? "error" : "warning", counts.filter(Boolean).join(" · "));
  else setStatus(checking ? "checking" : "sound", checking ? say.checking : say.sound);
  $("stale").hidden = !stale;
  if (JSON.stringify(faults) === shown) return;
  const hadErrors = shown.includes('"severity":"error"');
  shown = JSON.stringify(faults);
  listFaults($("fault-list"), faults);
  const unlisted = errors + warnings - faults.length;
  if (unlisted) $("fault-list").append(make("li", {}, counted("moreFaults", unlisted)));
  if (errors || hadErrors || !faults.length) setOpen(errors > 0);
}

export function showOffline() {
  setStatus("offline", say.offline);
}

$("status").onclick = () => setOpen($("faults").hidden);
