// All the JavaScript that Python calls. The build bundles just these parts of our dependencies.
import "./guard.js";
import { waapi } from "animejs";
import { openDB } from "idb";

Object.assign(globalThis, { anime: { waapi }, idb: { openDB } });

// The build supplies the integrity of each file that is fetched after the first deal.
globalThis.golfIntegrity = (name) => LATE_FILES[name];

// A stylesheet's text is too long to take through Python.
globalThis.golfAddStyles = async (response) => {
  document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(await response.text()));
};

// It has been checked, and is now in the browser's cache.
globalThis.golfAddScript = (response) => import(response.url);

// MicroPython's file system makes an Error for each path that an import tries. Their stack traces slow the start.
const { stackTraceLimit } = Error;
Error.stackTraceLimit = 0;
addEventListener("golf:ready", () => (Error.stackTraceLimit = stackTraceLimit));
