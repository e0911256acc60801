// Chooses the language and fetches its catalogue. No word is painted, and Python does not start, until that is in force.
import { chooseLanguage } from "./choose-language.js";
import { chosen, given } from "./first-paint.js";
import { translateHtml } from "./translate-html.js";

const PATIENCE_MS = 10000; // after which a game in English is better than none

const root = document.documentElement;
const offered = JSON.parse(document.currentScript.dataset.languages ?? "{}");
const ofHost = parent !== self && new URLSearchParams(window.name.replace(/^golf:/, "")).get("language");
// The first wish is one that was made in Settings a moment ago: see golf/browser/handover.py.
const language = chooseLanguage([history.state?.language, given.lang, chosen("lang"), ofHost], offered);
let catalogue;

// DOMContentLoaded would wait for a script that hangs.
export const parsed = new Promise((done) => document.addEventListener("readystatechange", done));

const lookUp = (key, count) => {
  if (!catalogue || !Object.hasOwn(catalogue.messages, key)) return "";
  return catalogue.messages[key][count == null ? 0 : catalogue.plurals[count < 200 ? count : 100 + (count % 100)]];
};
export const _ = (message) => lookUp(message) || message;

const fetchCatalogue = async ({ url, integrity }) => {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const attempt = (cache) => fetch(url, { integrity, cache, signal, priority: "high" }).then((response) => response.json());
  // The browser's cache may hold a bad answer, which "reload" replaces.
  return attempt("default").catch(() => attempt("reload"));
};

// On a first visit the service worker comes too late to see the request.
const keepOffline = async ({ url }) => (await navigator.serviceWorker.ready).active.postMessage({ keep: url });

const load = async () => {
  root.lang = language;
  root.style.webkitTextFillColor = "transparent"; // which everything inherits, so the table is dealt meanwhile
  [catalogue] = await Promise.all([fetchCatalogue(offered[language]).catch(() => null), parsed]);
  if (catalogue) translateHtml(root, lookUp);
  else root.lang = "en";
  root.style.webkitTextFillColor = "";
  keepOffline(offered[language]).catch(() => {});
  return catalogue && { lookUp, translate: (fragment) => translateHtml(fragment, lookUp) };
};

globalThis.golfLanguages = {
  names: [["en", "English"], ...Object.entries(offered).map(([code, { name }]) => [code, name])],
  canBeHad: async (code) => code === "en" || fetchCatalogue(offered[code]).then(() => true, () => false),
};

// Null for English.
export const words = (globalThis.golfWords = language === "en" ? Promise.resolve(null) : load());
