// Whatever on the table scrolls, is cut off, is covered or is too small.
(playing) => {
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const name = (e) => `${e.id || e.className} ${e.closest("[data-seat]")?.dataset.seat ?? ""}`;

  for (const e of [document.documentElement, ...all("#room, #tip .text, #prompt, .plate, #scorecard td")])
    if (e.scrollHeight > e.clientHeight + 3 || e.scrollWidth > e.clientWidth + 1) faults.add(`${name(e)} overflows`);

  const parts = all(".hand, .plate, .score-lines > *, #deck, #discard, #held, #scorecard table, #standing table, #desk > *, #bar > button");
  parts.forEach((e, n) => {
    const a = e.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5) faults.add(`${name(e)} is off the screen`);
    for (const other of parts.slice(n + 1)) {
      const b = other.getBoundingClientRect();
      const shared = (near, far) => Math.min(a[far], b[far]) - Math.max(a[near], b[near]) > 1;
      if (shared("left", "right") && shared("top", "bottom")) faults.add(`${name(e)} covers ${name(other)}`);
    }
  });

  for (const e of all("[data-slot], #deck, #discard")) {
    const least = playing && (e.id || e.closest("[data-active]")) ? 44 : 22;
    if (e.getBoundingClientRect().width < least - 0.05) faults.add(`${name(e)} is under ${least} px`);
  }
  return [...faults];
}
