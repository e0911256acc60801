// Deals while Python is still on its way, and remembers the cards that the player taps meanwhile.
import { isResuming, speed } from "./first-paint.js";

// As in table/timing.py, which times every later deal.
const SCALE = { slow: 1.5, normal: 1, fast: 0.4, instant: 0 };
const FLIGHT_MS = 340;
const GAP_MS = 55;
const ROUND_MS = 1150;

const root = document.documentElement;
const scale = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : (SCALE[speed] ?? 1);
const tappedSlots = new Set();
let began;

// Python lays the table afresh. Its cards then take up the deal where these left off.
const deal = () => {
  const elapsed = performance.now() - (began ??= performance.now());
  if (elapsed >= (ROUND_MS + FLIGHT_MS) * scale) return;
  const hands = [...document.querySelectorAll("#home .hand"), ...document.querySelectorAll("#rivals .hand")];
  const cards = hands.map((hand) => [...hand.querySelectorAll(".place > .card")]);
  const order = cards[0].flatMap((_, slot) => cards.map((hand) => hand[slot]));
  const deck = document.getElementById("deck").getBoundingClientRect();
  const boxes = order.map((card) => card.getBoundingClientRect());
  order.forEach((card, n) => {
    const { x, y, width, height } = boxes[n];
    const translate = `${deck.x - x + (deck.width - width) / 2}px ${deck.y - y + (deck.height - height) / 2}px`;
    const delay = n * Math.min(GAP_MS, ROUND_MS / order.length) * scale - elapsed;
    const frames = [{ offset: 0, translate, scale: deck.width / width, rotate: "-14deg", opacity: 0 }, { offset: 0.2, opacity: 1 }];
    if (delay + FLIGHT_MS * scale > 0) card.animate(frames, { delay, duration: FLIGHT_MS * scale, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" });
  });
};

// The first frame waits for the stylesheet and the whole table.
const dealAtFirstFrame = () => {
  if (!document.getElementById("live")) requestAnimationFrame(dealAtFirstFrame);
  else if (!root.matches("[data-unknown-table], [data-started]")) deal();
};

const remember = ({ target }) => {
  const place = target.closest?.("#home i.place");
  place?.setAttribute("data-chosen", "");
  if (place) tappedSlots.add([...place.parentNode.children].indexOf(place));
};

if (!isResuming) {
  requestAnimationFrame(dealAtFirstFrame);
  addEventListener("pointerup", remember);
}

// For Python, once it has laid a new game. Returns the slots that were tapped, in order.
globalThis.golfFinishFirstDeal = () => {
  removeEventListener("pointerup", remember);
  deal();
  return [...tappedSlots];
};
