// Notes what the page shows, moves, sounds and announces, for tests to read.
{
  const spy = (window.spy = { shown: [], totals: [], motions: [], sounds: [], events: [] });
  const PASSING = ".pair-glow, .count-glow, .draw-ring, .riffle, .banner, .confetti, .card-value-overlay, .running-total, .pair-cancel-overlay, .bonus-line, .final-score-overlay";
  const where = (element) => ({
    seat: +(element.closest("[data-seat]")?.dataset.seat ?? -1),
    place: element.closest("[data-slot]")?.dataset.slot ?? element.closest(".place")?.id,
    at: performance.now(),
  });
  spy.reset = () => Object.values(spy).forEach((list) => Array.isArray(list) && list.splice(0));
  spy.leftovers = () => document.querySelectorAll(`${PASSING}, .flying, .celebrating, .counting, [data-settling]`).length + document.getAnimations().length;

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.matches?.(".running-total")) spy.totals.push({ ...where(target), text: addedNodes[0].data });
      for (const node of addedNodes) {
        if (!node.matches?.(PASSING)) continue;
        spy.shown.push({
          ...where(target),
          kind: node.classList[0],
          classes: [...node.classList],
          text: node.textContent,
          shadow: node.matches(".pair-glow") ? getComputedStyle(node).boxShadow : "",
          scorecard: !document.querySelector("#scorecard").hidden,
          points: [...document.querySelectorAll("[data-seat] .points")].map((points) => points.textContent),
          awaiting: document.querySelector("#table").dataset.awaiting,
        });
      }
    }
  }).observe(document, { childList: true, subtree: true });

  const wrap = (type, name, note) => {
    const original = type.prototype[name];
    type.prototype[name] = function (...args) {
      note(this, ...args);
      return original.apply(this, args);
    };
  };
  wrap(Element, "animate", (element, frames, { duration, delay }) =>
    spy.motions.push({ ...where(element), part: element.classList[0], card: element.dataset.face, frames, duration, delay }));
  for (const name of ["setValueAtTime", "exponentialRampToValueAtTime"])
    wrap(AudioParam, name, (param, value, time) => (param.points ??= []).push([value, time]));
  wrap(AudioNode, "connect", (node, next) => (node.next = next));
  wrap(AudioScheduledSourceNode, "start", (source, start) => {
    const from = ({ points }) => points.map(([value, time]) => [value, +(time - start).toFixed(3)]);
    if (source.frequency) spy.sounds.push({ wave: source.type, pitch: from(source.frequency), gain: from(source.next.gain) });
  });
  for (const name of ["ready", "move", "hole", "game"])
    addEventListener(`golf:${name}`, ({ detail }) => spy.events.push({ name, at: performance.now(), ...detail }));
}
