// Whatever in the open dialog or panel is out of reach, cut off, or would make iOS zoom.
({ top, right, bottom, left }) => {
  const faults = new Set();
  const name = (e) => e.id || e.className || e.name || e.tagName;
  const open = document.querySelector("dialog[open]") ?? document.querySelector("#panel .panel");
  if (!open) return [];
  const all = (selector) => [...open.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const frame = open.getBoundingClientRect();
  if (frame.top < top || frame.left < left || frame.right > innerWidth - right + 0.5 || frame.bottom > innerHeight - bottom + 0.5)
    faults.add("it leaves the safe area");
  for (const e of all("input:is([type=text], [type=number]), select, textarea"))
    if (parseFloat(getComputedStyle(e).fontSize) < 16) faults.add(`${name(e)} is under 16 px`);
  for (const e of all("button, input, select, textarea, .choice, .tiles > div")) {
    const box = e.getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right) faults.add(`${name(e)} is cut off`);
    if (!e.matches("input, select, textarea") && e.scrollWidth > e.clientWidth + 1) faults.add(`${name(e)} overflows`);
  }
  for (const e of all(".panel > p")) if (e.clientHeight < parseFloat(getComputedStyle(e).fontSize)) faults.add("the text has no room");
  if (open.scrollHeight > open.clientHeight + 1) faults.add("it overflows");
  return [...faults];
}
