// Says what is wrong when Python cannot: before it starts, and if it stops.
{
  const SLOW_MS = 20000;
  const reasons = {
    file: ["Golf cannot start from a file:// address", "Browsers run it only from a web server. In the project folder, type “make run” and open the address that it prints."],
    wasm: ["Golf needs WebAssembly", "This browser lacks it or has it switched off. Switch it on, or use a current Chrome, Edge, Firefox or Safari."],
    missing: ["A file of the game is missing", "Check your connection and reload. If this is your site, upload the whole of the built folder."],
    policy: ["This site’s security policy blocks Golf", "Its Content-Security-Policy needs script-src 'self' 'unsafe-eval'."],
    slow: ["Golf has not started", "Check your connection and reload. If the connection is only slow, this notice will go by itself."],
    stopped: ["Golf has stopped", "Something went wrong in the game itself. Reload to carry on from the last saved move."],
  };
  const notice = () => document.getElementById("failure");
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  let started = false;

  // The first reason stands, since the rest follow from it.
  const fail = async (reason, detail = "") => {
    await parsed;
    if (notice().open && notice().dataset.reason !== "slow") return;
    notice().dataset.reason = reason;
    [...reasons[reason], detail].forEach((text, i) => (notice().children[i].textContent = text));
    notice().querySelector("button").onclick = () => location.reload();
    notice().showModal();
  };
  globalThis.golfFailed = fail;

  const fileName = (url) => url.split("/").pop();
  const check = async (url) => {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok && !started) fail("missing", fileName(url));
  };
  // PyScript gives up silently on a file that it cannot fetch, so look for the cause ourselves.
  const checkFiles = () => started || document.querySelectorAll("link[rel$=preload]:not([as=font])").forEach((link) => check(link.href));

  if (location.protocol === "file:") fail("file");
  else if (typeof WebAssembly !== "object") fail("wasm");

  addEventListener("error", ({ target, error }) => {
    if (error?.name === "RuntimeError") fail("stopped", error.message);
    else if (!started && target.matches?.("script, link:not([as=font])")) fail("missing", fileName(target.src ?? target.href));
  }, true);
  addEventListener("unhandledrejection", checkFiles);
  addEventListener("securitypolicyviolation", ({ blockedURI }) => /eval$/.test(blockedURI) && !started && fail("policy"));
  const slow = setTimeout(() => fail("slow"), SLOW_MS);
  addEventListener("golf:ready", () => {
    started = true;
    clearTimeout(slow);
    if (notice().dataset.reason !== "stopped") notice().close();
  });
}
