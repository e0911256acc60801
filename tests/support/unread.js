// Each text that is cut off or broken in mid-word. In the pseudo-language, which comes with a list of the words that
// are `allowed`, also each that has a word in plain English.
(allowed) => {
  const faults = new Set();
  const name = (e) => `${e.closest("[id]")?.id} ${e.getAttribute("class") || e.tagName}`;
  const check = (text, e) => {
    const words = (text.replace(/\S*:\/\/\S*|Bartholomew the\b( Second)?/g, "").match(/[\p{L}_]{2,}/gu) ?? []).filter((word) => /^[a-z_]*[aeiouy][a-z_]*$/i.test(word));
    if (allowed && words.some((word) => !allowed.includes(word))) faults.add(`unmarked in ${name(e)}: ${text.trim()}`);
  };
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

  for (const e of document.querySelectorAll("title, body, body *:not(script, style, noscript, py-config, mpy-config)")) {
    if (e.parentElement.closest("[translate=no]")) continue;
    for (const attribute of ["aria-label", "title", "placeholder", "alt", "data-caption"]) check(e.getAttribute(attribute) ?? "", e);
    if (e.matches("[translate=no]")) continue;
    for (const side of ["::before", "::after"]) check(/^"(.*)"$/.exec(getComputedStyle(e, side).content)?.[1] ?? "", e);
    for (const text of e.childNodes) if (text instanceof Text) check(text.data, e);
  }

  // Text that scrolls up and down can be read. So can a table that scrolls sideways, and a summary of what opens in full.
  const isCut = (box, e) => {
    for (; e; e = e.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(e);
      if (display === "inline" || display === "contents") continue;
      const frame = e.getBoundingClientRect();
      const [isWider, isTaller] = [box.left < frame.left - 1.5 || box.right > frame.right + 1.5, box.top + box.height / 2 > frame.bottom];
      if (overflowX === "auto" && isWider) return !e.querySelector("table");
      if (isWider && (overflowX !== "visible" || e.matches("button"))) return true;
      if (isTaller && /hidden|clip/.test(overflowY)) return true;
      if (overflowY === "auto" && frame.height < box.height - 2) return true;
      if (overflowY === "auto" || position === "fixed") break;
    }
    return box.left < -1 || box.right > innerWidth + 1;
  };
  const isForScreenReader = (e) => e && (getComputedStyle(e).clipPath === "inset(50%)" || isForScreenReader(e.parentElement));
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const e = walker.currentNode.parentElement;
    const text = walker.currentNode;
    const isSeen = e.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !isForScreenReader(e);
    if (!isSeen || e.closest("[translate=no], #log, #chips, [open] > summary .answer")) continue;
    for (const word of text.data.matchAll(allowed ? /\p{L}*[áéíóúý]\p{L}*/giu : /\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      if (boxes.some((box) => box.top > boxes[0].top + 2)) faults.add(`a word is broken in ${name(e)}: ${word[0]}`);
      if (boxes.some((box) => isCut(box, e))) faults.add(`cut off in ${name(e)}: ${text.data.trim()}`);
    }
  }
  return [...faults];
}
