// Gives the first paint the player's theme and the shape of their table. It comes long before Python, which has the
// last word on both.
const THEMES = ["green", "night", "light"];
const GAME_PARAMETERS = ["players", "holes", "level", "preset", "rules", "rules_name", "seed", "name", "opponents", "lock"];
const SHAPE_ATTRIBUTES = ["data-opposite", "data-rivals", "data-abreast", "data-shared"];

const root = document.documentElement;
export const given = Object.fromEntries(
  [...new URLSearchParams(location.search)].map(([name, text]) => [name.trim().toLowerCase().replaceAll("-", "_"), text.trim().toLowerCase()]),
);
const asked = GAME_PARAMETERS.filter((name) => given[name]).map((name) => `${name}=${given[name]}`).join("&");
// An embedded game's scope is a hash, which a script cannot make in time. So the note names it.
export const isFramed = parent !== self;
const host = location.ancestorOrigins?.[0] ?? document.referrer.split("/").slice(0, 3).join("/");
const key = isFramed ? `golf-first-paint:${host} ${given.frame ?? location.search}` : "golf:first-paint";

// Storage may be denied, full or damaged. The first paint is then a first visit's.
const attempt = (work) => {
  try {
    return work();
  } catch {
    return null;
  }
};

const note = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key)));
const scope = isFramed ? note?.scope : "golf";
export const chosen = (name) => attempt(() => JSON.parse(localStorage.getItem(`${scope}:setting:${name}`)));
const hasGame = Boolean(attempt(() => localStorage.getItem(`${scope}:table`)));
export const isResuming = hasGame && (!asked || asked === note?.asked);
export const speed = given.speed || chosen("speed");
root.dataset.theme = [given.theme, chosen("theme"), "green"].find((theme) => THEMES.includes(theme));
if (speed === "instant") root.dataset.speed = speed; // which gives the rivals smaller cards

const reshape = (table) => {
  const seat = table.querySelector("#home .seat");
  const copies = (element, count) => Array.from({ length: Math.min(count, 12) }, () => element.cloneNode(true));
  table.style.cssText = note.style;
  SHAPE_ATTRIBUTES.forEach((name, n) => (note.attributes[n] === null ? table.removeAttribute(name) : table.setAttribute(name, note.attributes[n])));
  seat.querySelector(".hand").replaceChildren(...copies(seat.querySelector(".place"), note.cards));
  table.querySelector("#rivals").replaceChildren(...copies(seat, note.rivals));
};

if (note?.attributes && (!asked || asked === note.asked)) {
  // The page is not painted until #live, which follows the table, has been parsed.
  const parsing = new MutationObserver(() => {
    if (!document.getElementById("live")) return;
    parsing.disconnect();
    attempt(() => reshape(document.getElementById("table")));
  });
  parsing.observe(root, { childList: true, subtree: true });
} else {
  // Bare felt is better than the wrong table.
  const seats = given.players || (given.opponents ? given.opponents.split(",").length + 1 : 3);
  const isOther = Number(seats) !== 3 || (given.preset || "classic") !== "classic" || given.rules;
  root.toggleAttribute("data-unknown-table", Boolean(asked ? isOther : hasGame));
}

// For Python, once it has laid a table that the next visit, or only a reload, will open again.
globalThis.golfKeepFirstPaint = (scope, isForReloadOnly) => {
  const table = document.getElementById("table");
  const text = JSON.stringify({
    scope,
    asked,
    style: table.style.cssText,
    attributes: SHAPE_ATTRIBUTES.map((name) => table.getAttribute(name)),
    cards: table.querySelectorAll("#home [data-slot]").length,
    rivals: table.querySelectorAll("#rivals > .seat").length,
  });
  attempt(() => sessionStorage.setItem(key, text));
  if (!isForReloadOnly) attempt(() => localStorage.setItem(key, text));
};
