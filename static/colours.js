// Puts the colours in the address into force. It is JavaScript because the first paint comes long before Python.
import { hex, palette } from "./palette.js";

let pen;

// Any CSS colour, also with no "#", with spaces in its name, or with a declaration's semicolon. Null if it is none.
const read = (typed = "") => {
  const text = typed.replace(/^[\s"']+|[\s"';]+$/g, "").replace(/\s+\(/g, "(");
  if (!text || /currentcolor/i.test(text)) return null;
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  for (const spelling of [text, "#" + text, text.replace(/[\s_-]/g, "")]) {
    pen.fillStyle = "#0000"; // which stays if the browser cannot read the next
    pen.fillStyle = spelling;
    // Some browsers blur what a canvas holds, so its pixels are the last resort.
    if (pen.fillStyle[0] === "#") return pen.fillStyle.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    pen.clearRect(0, 0, 1, 1);
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    if (alpha) return [red, green, blue];
  }
  return null;
};

// For Python: the colour as #rrggbb, or "".
globalThis.golfColour = (typed) => (read(typed) ? hex(read(typed)) : "");

// An address typed as ?felt=#123 would end at the "#".
const mended = location.href.replace(/([?&](?:felt|accent|card[-_]back)=)#(?=[\da-f]{3,8}\b)/gi, "$1%23");
if (mended !== location.href) history.replaceState(history.state, "", mended);

const given = {};
for (const [typedName, text] of new URLSearchParams(location.search)) {
  const name = typedName.trim().toLowerCase().replaceAll("-", "_");
  if (["felt", "accent", "card_back"].includes(name)) given[name] = read(text) ?? given[name];
  // Python writes the title. Its room is kept from the start, so that the table does not move.
  if (name === "title") document.documentElement.toggleAttribute("data-titled", Boolean(text.trim()));
}
for (const [name, value] of palette(given)) {
  document.documentElement.style.setProperty(name, value);
  if (name === "--rail") document.querySelector("meta[name=theme-color]")?.setAttribute("content", value);
}
