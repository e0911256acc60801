// All the JavaScript that Python calls. The build bundles just these parts of our dependencies.
import "./guard.js";
import { waapi } from "animejs";
import { openDB } from "idb";

Object.assign(globalThis, { anime: { waapi }, idb: { openDB } });

// The build supplies the integrity of each file that a script fetches.
globalThis.golfIntegrity = (name) => INTEGRITIES[name];

// A stylesheet's text is too long to take through Python.
globalThis.golfAddStyles = async (body) => {
  document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(await new Response(body).text()));
};

// static/language.js finds the words. It is in another file, and English can do without it.
let words;
globalThis.golfAddHtml = (html) => {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  words?.translate(content);
  document.body.append(content);
};

// It has been checked, and is now in the browser's cache.
globalThis.golfAddScript = (response) => import(response.url);

// The browser inflates far faster than Python.
globalThis.golfInflate = async (response) => {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes[0] !== 0x1f) return bytes; // a host's `Content-Encoding: gzip` has done it already
  const inflating = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflating).arrayBuffer());
};

const { src } = document.currentScript;
const inRelease = (name) => new URL(name, src);
globalThis.golfInterpreter = fetch(inRelease("micropython.wasm")); // tools/interpreter.py has MicroPython start from this

// The interpreter has the line first, and starts while the game arrives. The last third covers the asking.
const untilInterpreterIsNear = async () => {
  const reader = (await golfInterpreter).clone().body.getReader();
  for (let toCome = (INTERPRETER_SIZE * 2) / 3; toCome > 0; ) toCome -= (await reader.read()).value?.length ?? toCome;
  reader.cancel();
};

const FIRST = "golf.tar.gz";
globalThis.golfFirstArchive = new Promise((arrived) =>
  untilInterpreterIsNear()
    .catch(() => {}) // failure.js names a bad interpreter
    .then(() => fetch(inRelease(FIRST), { integrity: golfIntegrity(FIRST) }))
    .then(golfInflate)
    .then(async (archive) => {
      words = await globalThis.golfWords;
      return { archive, lookUp: words?.lookUp ?? null };
    })
    .then(arrived, () => golfFailed("missing", FIRST)),
);
