// <golf-game>: the game in a frame. Attributes are the page's query parameters. The build supplies TRANSLATIONS,
// and LINKS: for each kind of link, the attribute without which a frame does not offer it, or "".
import { chooseLanguage } from "./choose-language.js";

{
  const SITE = new URL("./", document.currentScript.src);
  const PARAMETERS = ["players", "holes", "level", "preset", "rules", "rules_name", "seed", "name", "speed", "sound", "theme", "text", "relays", "opponents", "lock", "hints", "daily", "title", "felt", "accent", "card_back", "lang", "page"];
  // The number of its game, the link, its kind, and its data. A chat program may have escaped it, or left the end of a sentence on it.
  const LINK = /^#(?:golf(\d+)(?::|%3A))?((\w+)(?:(=|%(?:25)?3D).*|(?=(?:%\w\w|[^\w-])*$)))/i;
  const EVENTS = ["ready", "move", "hole", "game"];
  const THEMES = { green: "#17573e", night: "#172636", light: "#dfe9cd" }; // their felts
  const START_MS = 25000; // how long a call waits for the game to start
  const GREETING_MS = 4000; // how long a frame that has loaded may stay silent
  const languageAt = (element) => (element ? (element.closest("[lang]")?.getAttribute("lang") ?? languageAt(element.getRootNode().host)) : "");
  const _ = (message, element) => TRANSLATIONS[chooseLanguage([languageAt(element)], TRANSLATIONS)]?.[message] ?? message;
  const named = new Set();
  const digest = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt()) >>> 0, 0);

  // A query may be one visitor's own, and so may what follows a semicolon. Only an address that the owner wrote keeps them.
  const PRIVATE = /[?;].*/;
  const resolve = (written, base) => URL.canParse(written, (base = base.replace(PRIVATE, ""))) && new URL(written, base);
  const publishedAddress = () => {
    const written = document.querySelector("link[rel~=canonical i][href]")?.getAttribute("href").trim();
    const canonical = written && resolve(written, document.baseURI);
    return canonical?.origin === location.origin ? canonical : !PRIVATE.test(location.pathname + location.search) && location;
  };

  class GolfGame extends HTMLElement {
    static observedAttributes = PARAMETERS.flatMap((name) => (name.includes("_") ? [name, name.replace("_", "-")] : name));
    #frame;
    #name;
    #origin; // to post to, once the game is ready
    #failure; // why it will not start
    #silence;
    #isGreeted = false;
    #calls = new Map();
    #count = 0;

    constructor() {
      super();
      const style = new CSSStyleSheet();
      style.replaceSync(
        ":host{display:block;width:100%;max-width:960px;height:min(640px,max(450px,90vh))}" +
          ":host([hidden]){display:none}" +
          "iframe{all:initial;display:block;width:100%;height:100%;border-radius:inherit;visibility:inherit}" +
          "iframe[popover]{position:fixed;inset:0;border-radius:0}",
      );
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [style];
    }

    connectedCallback() {
      // The name keeps this game's saves apart from every other's on the page and the site.
      let number = 0;
      while (named.has((this.#name = `${location.pathname}#${this.id}#${number}`))) number++;
      named.add(this.#name);
      addEventListener("message", this.#receive);
      addEventListener("hashchange", this.#follow);
      this.#open();
    }

    disconnectedCallback() {
      named.delete(this.#name);
      removeEventListener("message", this.#receive);
      removeEventListener("hashchange", this.#follow);
      // Translators: keep it short. Every site that embeds the game downloads it, in all languages.
      this.#close(_("The game is not in the page", this));
    }

    attributeChangedCallback(_, before, after) {
      if (this.#frame && before !== after) this.#open();
    }

    record() { return this.#call("record"); }
    load(record) { return this.#call("load", record); }
    newGame(options) { return this.#call("newGame", options); }
    invite(options) { return this.#call("invite", options); }
    startLeague(options) { return this.#call("startLeague", options); }

    #open() {
      const waiting = [...this.#calls].filter(([, call]) => !call.sent);
      waiting.forEach(([id]) => this.#calls.delete(id));
      this.#close(_("The game was restarted", this));
      this.#calls = new Map(waiting);
      const address = this.#address();
      const frame = (this.#frame = document.createElement("iframe"));
      if (this.hasAttribute("sandbox")) frame.setAttribute("sandbox", this.getAttribute("sandbox"));
      frame.loading = waiting.length || address.hash ? "eager" : (this.getAttribute("loading") ?? "lazy");
      frame.title = this.title || _("Six-Card Golf", this);
      frame.allow = "clipboard-write; web-share; screen-wake-lock; fullscreen";
      // What shows until the game's own first paint. A spelling that only the game can read leaves it clear.
      const felt = this.getAttribute("felt") || (THEMES[this.getAttribute("theme")?.trim().toLowerCase()] ?? THEMES.green);
      frame.style.backgroundColor = felt.replace(/^(?=[\da-f]+$)/i, "#");
      // A frame's name reaches the game, but not the server that it comes from.
      frame.name = "golf:" + new URLSearchParams({ frame: this.#name, page: this.#page(), language: languageAt(this) });
      if (location.ancestorOrigins) frame.referrerPolicy = "strict-origin"; // without those, saves are filed by the referrer
      frame.src = address;
      frame.onload = () => {
        clearTimeout(this.#silence);
        // Translators: keep it short. Every site that embeds the game downloads it, in all languages.
        if (!this.#isGreeted) this.#silence = setTimeout(() => this.#fail(_("Golf did not load from {site}", this).replace("{site}", () => SITE)), GREETING_MS);
      };
      this.shadowRoot.append(frame);
      if (address.hash) this.scrollIntoView({ block: "center" });
    }

    #address() {
      const address = new URL(SITE);
      for (const name of GolfGame.observedAttributes) if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      address.searchParams.delete("page");
      address.searchParams.set("frame", SITE.origin === location.origin ? this.#name : digest(this.#name));
      address.hash = this.#link();
      return address;
    }

    // From 1, among the page's games.
    #number() {
      return [...document.querySelectorAll("golf-game")].indexOf(this) + 1 || 1;
    }

    // What the game's links start with, or "" for its own site. A page that is routed by its fragment cannot take them.
    #page() {
      const given = this.getAttribute("page")?.trim();
      if (given ? /^off$/i.test(given) : /^#[!/]/.test(location.hash)) return "";
      const page = given ? resolve(given, location.href) : publishedAddress();
      const number = this.#number();
      return page ? `${page.protocol}//${page.host}${page.pathname}${page.search}` + (number > 1 ? `#golf${number}:` : "") : "";
    }

    // The link in the page's address, if it is for this game. A page may have a #replay of its own.
    #link() {
      const [, number = 1, link, kind, data] = LINK.exec(location.hash) ?? [];
      const needs = LINKS[kind?.toLowerCase()];
      return +number === this.#number() && (needs ? this.hasAttribute(needs) : needs === "" && data) ? link : "";
    }

    #follow = () => {
      if (!this.#link()) return;
      if (!this.#origin) return this.#open();
      this.#frame.contentWindow.location.replace(this.#address());
      this.scrollIntoView({ block: "center" });
    };

    // As a popover the frame covers the page, whatever it is inside, and is not reloaded.
    #fillWindow(isOn) {
      this.#frame.popover = isOn ? "manual" : null;
      if (isOn) this.#frame.showPopover();
    }

    #close(reason) {
      this.#frame?.remove();
      this.#frame = this.#origin = this.#failure = undefined;
      this.#isGreeted = false;
      clearTimeout(this.#silence);
      this.#reject(reason);
    }

    #reject(reason, which = () => true) {
      for (const call of [...this.#calls.values()].filter(which)) {
        this.#calls.delete(call.message.id);
        call.reject(Error(reason));
      }
    }

    #fail(reason) {
      this.#failure = reason;
      this.#reject(reason);
      this.#emit("error", { reason });
    }

    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(`golf:${name}`, { detail, bubbles: true, composed: true }));
    }

    #call(method, argument) {
      return new Promise((resolve, reject) => {
        if (!this.#frame) throw Error(_("The game is not in the page", this));
        if (this.#failure && !this.#origin) throw Error(this.#failure);
        const message = structuredClone({ golf: "call", id: ++this.#count, method, argument });
        this.#calls.set(message.id, { message, resolve, reject });
        // Translators: keep it short. Every site that embeds the game downloads it, in all languages.
        setTimeout(() => this.#reject(_("Golf has not started", this), (call) => call.message === message && !call.sent), START_MS);
        this.#frame.loading = "eager";
        this.#send();
      });
    }

    #send() {
      for (const call of this.#calls.values()) {
        if (this.#origin && !call.sent) this.#frame.contentWindow.postMessage(call.message, this.#origin);
        call.sent = Boolean(this.#origin);
      }
    }

    // The frame is known by its window. Its origin is not the script's after a redirect, and a sandbox leaves it none.
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame?.contentWindow || !data?.golf) return;
      this.#isGreeted = true;
      clearTimeout(this.#silence);
      if (data.golf === "loading") {
        this.#origin = this.#failure = undefined;
        this.#reject(_("The game was restarted", this), (call) => call.sent);
        this.#fillWindow(false);
      } else if (data.golf === "fill") {
        this.#fillWindow(data.on);
      } else if (data.golf === "forget") {
        if (this.#link()) history.replaceState(history.state, "", location.href.split("#")[0]);
      } else if (data.golf === "failed") {
        this.#fail(data.reason);
      } else if (data.golf === "reply") {
        const call = this.#calls.get(data.id);
        this.#calls.delete(data.id);
        if (data.error) call?.reject(Error(data.error));
        else call?.resolve(data.value ?? undefined);
      } else if (data.golf === "event" && EVENTS.includes(data.name)) {
        this.#origin = origin === "null" ? "*" : origin;
        this.#send();
        this.#emit(data.name, data.detail);
      }
    };
  }

  if (!customElements.get("golf-game")) customElements.define("golf-game", GolfGame);
}
