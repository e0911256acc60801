// Puts large print and more contrast in force for the first paint. Python has the last word on the print.
import { chosen, given, isFramed } from "./first-paint.js";

const SIZES = ["normal", "large"];
const LARGE_FONT_PX = 20; // what Chrome calls Large

const root = document.documentElement;

// An iPhone has no default font size to choose. It gives the size set for the whole phone to this keyword alone.
const probe = root.appendChild(document.createElement("i"));
probe.style.cssText = "font-size: medium; font: -apple-system-body";
const usual = parseFloat(getComputedStyle(probe).fontSize) >= LARGE_FONT_PX ? "large" : "normal";
probe.remove();
globalThis.golfUsualTextSize = usual;

// As in session/options.py, a frame's parameter yields to what the visitor has chosen.
const wishes = isFramed ? [chosen("text"), given.text] : [given.text, chosen("text")];
root.dataset.text = wishes.find((size) => SIZES.includes(size)) ?? usual;

// An attribute, so that one set of rules serves this wish and large print.
const contrast = matchMedia("(prefers-contrast: more)");
contrast.onchange = () => root.toggleAttribute("data-more-contrast", contrast.matches);
contrast.onchange();
