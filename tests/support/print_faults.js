// Each piece of text on show, with its size, and whatever is cut off, lies on other text or cannot be scrolled to.
() => {
  const sizes = {};
  const faults = new Set();
  const lines = [];
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#results:not([hidden])") ?? document.body;
  const part = (e) => (e.id ? `#${e.id}` : e.classList[0] ? `.${e.classList[0]}` : e.localName);
  const name = (e) => `${part(e.parentElement)} ${part(e)}`;
  const upwards = (e) => (e ? [e, ...upwards(e.matches("dialog") ? null : e.parentElement)] : []);
  const isShown = (e) =>
    e.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !upwards(e).some((above) => getComputedStyle(above).clipPath === "inset(50%)");
  const note = (key, size) => (sizes[key] = Math.min(sizes[key] ?? Infinity, Math.round(size * 10) / 10));

  // What is left of a line inside the boxes that clip it. A line may wrap wholly out of sight, or end in an ellipsis.
  const clipped = (e, { left, right, top, bottom, height }) => {
    [top, bottom] = [top + height * 0.25, bottom - height * 0.25]; // the letters, without their leading
    let isCut = false;
    for (const above of upwards(e)) {
      const style = getComputedStyle(above);
      if (style.overflowX === "visible" || style.display === "inline") continue;
      const box = above.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(style.overflowX + style.overflowY);
      const isWide = left < box.left - 1 || right > box.right + 1;
      const isTall = top < box.top - 1 || bottom > box.bottom + 1;
      if (scrolls && isWide && !above.matches(".scores-frame, details")) faults.add(`${name(e)} needs scrolling sideways`);
      [left, right, top, bottom] = [Math.max(left, box.left), Math.min(right, box.right), Math.max(top, box.top), Math.min(bottom, box.bottom)];
      if (left >= right || top >= bottom) return null;
      isCut ||= !scrolls && (isTall || (isWide && style.textOverflow !== "ellipsis"));
    }
    if (isCut) faults.add(`${name(e)} is cut off`);
    return { left, right, top, bottom };
  };

  for (const e of [...top.querySelectorAll("*")].filter(isShown)) {
    const scale = e instanceof SVGTextElement ? e.getScreenCTM().a : 1;
    const texts = [...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (texts.length || e.matches("input[type=text], select")) note(name(e), parseFloat(getComputedStyle(e).fontSize) * scale);
    // A miniature hand and an initial on a portrait are pictures.
    for (const pseudo of e.matches("[data-initial]") ? [] : ["::before", "::after"]) {
      const style = getComputedStyle(e, pseudo);
      if (/^".*\S.*"$/.test(style.content) && style.display !== "none") note(name(e) + pseudo, parseFloat(style.fontSize));
    }
    if (e.closest(".picture")) delete sizes[name(e)];
    else if (!e.matches("textarea"))
      for (const text of texts) {
        const range = new Range();
        range.selectNode(text);
        const layer = upwards(e).find((above) => getComputedStyle(above).position === "sticky");
        for (const box of range.getClientRects()) {
          const seen = box.width && clipped(e, box);
          if (seen) lines.push({ e, layer, ...seen });
        }
      }
  }

  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const boxes = (selector) => [...top.querySelectorAll(selector)].filter(isShown).map((e) => ({ e, ...e.getBoundingClientRect().toJSON() }));
  for (const group of [lines, boxes(".hand, .plate, .pile, #scorecard table, #standing table, #desk > *, #panel > *")])
    group.forEach((a, n) => {
      for (const b of group.slice(n + 1)) if (a.e !== b.e && a.layer === b.layer && meet(a, b)) faults.add(`${name(a.e)} lies on ${name(b.e)}`);
    });
  for (const { e, left, right } of boxes(".hand, .pile, #desk > *, #bar > button"))
    if (left < 0 || right > innerWidth + 0.5) faults.add(`${name(e)} is off the screen`);
  return { sizes, faults: [...faults] };
}
