// Plays a seat by touching things on the page, at random but with a liking for getting on.
(seed) => {
  const random = () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
  const anyOf = (selector) => {
    const all = [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    return all[Math.floor(random() * all.length)];
  };
  window.touches = {};
  const act = () => {
    if (window.isPaused || !document.querySelector(".asking")) return;
    if (window.holdsAtNight && document.querySelector(".night")) return;
    // A set that the table has refused is picked anew.
    const isRefused = document.querySelector(".banner").textContent && random() < 0.5;
    const thing =
      (isRefused ? anyOf(".choices .quiet") : null) ??
      anyOf(".choices .primary:enabled") ??
      (touches.site ? null : anyOf(".site.legal")) ??
      (random() < 0.7 ? anyOf(".table .legal:not(.picked)") : null) ??
      anyOf(".choices button:enabled:not(.quiet), .table .legal");
    const sort = thing.classList[0] ?? "button";
    touches[sort] = (touches[sort] ?? 0) + 1;
    thing.click();
  };
  // A touch is drawn in a later task, so the next one waits for that.
  const loop = () => setTimeout(() => (setTimeout(loop), act()), 10);
  loop();
}
