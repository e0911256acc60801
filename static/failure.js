// Says what is wrong when Python cannot: before it starts, and if it stops.
// It is outside the release's folder, so that a page whose folder has gone can still say so.
// These must also run before the first paint, and so share the request.
import "./colours.js";
import "./first-paint.js";
import "./legibility.js";
import "./first-deal.js";
import { _, parsed, words } from "./language.js";

{
  const SLOW_MS = 20000;
  const reasons = () => ({
    file: [_("Golf cannot start from a file:// address"), _("Browsers run it only from a web server. In the project folder, type “make run” and open the address that it prints.")],
    wasm: [_("Golf needs WebAssembly"), _("This browser does not have it, or has it switched off. Switch it on, or use a new Chrome, Edge, Firefox or Safari.")],
    missing: [_("A file of the game is missing or damaged"), _("Check your connection and reload. If this is your site, upload the whole of the built folder.")],
    policy: [_("This site’s security policy blocks Golf"), _("Its Content-Security-Policy needs script-src 'self' 'unsafe-eval'.")],
    slow: [_("Golf has not started"), _("Check your connection and reload. If the connection is only slow, this message will go away by itself.")],
    stopped: [_("Golf has stopped"), _("Something went wrong in the game itself. Reload to carry on from the last saved move.")],
  });
  const files = JSON.parse(document.currentScript.dataset.files); // the integrity of each that the start needs
  const notice = () => document.getElementById("failure");
  const fileName = (url) => url.split("/").pop();
  const tellParent = (message) => parent !== self && parent.postMessage(message, "*");
  let started = false;
  let checked;

  // The first reason stands, since the rest follow from it.
  const show = async (reason, detail = "") => {
    await Promise.all([parsed, words]);
    if (notice().open && notice().dataset.reason !== "slow") return;
    notice().dataset.reason = reason;
    [...reasons()[reason], detail].forEach((text, i) => (notice().children[i].textContent = text));
    notice().querySelector("button").onclick = () => location.reload();
    notice().showModal();
    if (reason !== "slow") tellParent({ golf: "failed", reason: reasons()[reason][0] + (detail && `: ${detail}`) });
  };

  const isWhole = (url, cache) => fetch(url, { cache, integrity: files[url] }).then(({ ok }) => ok, () => false);

  // The browser may keep a bad answer for a year, and a reload would only use it again. This replaces it,
  // and starts afresh if it was left from an earlier visit and the host has recovered since.
  const replace = async (url) => {
    const wasKept = performance.getEntriesByName(new URL(url, location))[0]?.transferSize === 0;
    if ((await isWhole(url, "reload")) && wasKept && notice().open) location.reload();
  };
  const checkFile = async (url) => {
    if (await isWhole(url, "force-cache")) return;
    replace(url);
    if (!started) await show("missing", fileName(url));
  };
  // PyScript gives up silently on a file that it cannot use, so look for the cause ourselves.
  const checkFiles = () => started || (checked ??= Promise.all(Object.keys(files).map(checkFile)));

  const fail = async (reason, detail) => {
    const checking = checkFiles();
    if (reason === "stopped") await checking; // a bad file is the likelier cause
    await show(reason, detail);
  };
  globalThis.golfFailed = fail;

  const stylesheet = () => document.querySelector("link[rel=stylesheet]");
  const isStyled = () => getComputedStyle(document.getElementById("unstyled")).display === "none";
  const checkStyles = () => {
    if (isStyled()) return;
    replace(stylesheet().getAttribute("href"));
    show("missing", fileName(stylesheet().href));
  };

  tellParent({ golf: "loading" });
  if (location.protocol === "file:") show("file");
  else if (typeof WebAssembly !== "object") show("wasm");

  addEventListener("error", ({ target, error, filename }) => {
    const url = target.src ?? target.href ?? filename ?? "";
    const isNeeded = Object.keys(files).some((file) => url.endsWith(file));
    if (error?.name === "RuntimeError") fail("stopped", error.message);
    else if (!started && isNeeded && (!error || error.name === "SyntaxError")) fail("missing", fileName(url));
  }, true);
  addEventListener("unhandledrejection", async ({ reason }) => {
    await checkFiles();
    // A file that was bad only once leaves nothing to find. PyScript starts in spite of storage that is denied.
    if (!started && reason instanceof Error && !(reason instanceof DOMException)) show("missing", reason.message);
  });
  addEventListener("securitypolicyviolation", ({ blockedURI }) => /eval$/.test(blockedURI) && !started && show("policy"));
  addEventListener("load", checkStyles);

  const slow = setTimeout(() => {
    // Nothing is painted while the page's own stylesheet hangs. One that a script adds holds nothing up.
    if (!stylesheet().sheet) stylesheet().replaceWith(stylesheet().cloneNode());
    if (document.readyState === "complete") checkFiles();
    show("slow");
  }, SLOW_MS);
  const closeIfMended = () => {
    if (started && notice().open && notice().dataset.reason !== "stopped" && isStyled()) notice().close();
  };
  addEventListener("golf:ready", () => {
    started = true;
    clearTimeout(slow);
    closeIfMended();
  });
  document.addEventListener("load", closeIfMended, true); // the stylesheet may be the last to arrive
}
