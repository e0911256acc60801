// <golf-game>: the game in a frame. Attributes are the page's query parameters.
{
  const SITE = new URL("./", document.currentScript.src);
  const PARAMETERS = ["players", "holes", "level", "preset", "rules", "seed", "name", "speed", "sound", "theme"];
  const EVENTS = ["ready", "move", "hole", "game"];
  const named = new Set();

  class GolfGame extends HTMLElement {
    static observedAttributes = PARAMETERS;
    #frame;
    #name;
    #ready = false;
    #calls = new Map();
    #count = 0;

    constructor() {
      super();
      const style = new CSSStyleSheet();
      style.replaceSync(
        ":host{display:block;width:100%;max-width:960px;height:min(640px,max(450px,90vh))}" +
          ":host([hidden]){display:none}" +
          "iframe{all:initial;display:block;width:100%;height:100%;border-radius:inherit;visibility:inherit;background:#17573e}",
      );
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [style];
    }

    connectedCallback() {
      // The name keeps this game's saves apart from every other's on the page and the site.
      let number = 0;
      while (named.has((this.#name = `${location.pathname}#${this.id}#${number}`))) number++;
      named.add(this.#name);
      addEventListener("message", this.#receive);
      this.#open();
    }

    disconnectedCallback() {
      named.delete(this.#name);
      removeEventListener("message", this.#receive);
      this.#close("The game was removed from the page");
    }

    attributeChangedCallback(_, before, after) {
      if (this.#frame && before !== after) this.#open();
    }

    record() { return this.#call("record"); }
    load(record) { return this.#call("load", record); }
    newGame(options) { return this.#call("newGame", options); }

    #open() {
      const waiting = [...this.#calls].filter(([, call]) => !call.sent);
      waiting.forEach(([id]) => this.#calls.delete(id));
      this.#close("The game was restarted");
      this.#calls = new Map(waiting);
      const address = new URL(SITE);
      for (const name of PARAMETERS) if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      address.searchParams.set("frame", this.#name);
      const frame = (this.#frame = document.createElement("iframe"));
      if (this.hasAttribute("sandbox")) frame.setAttribute("sandbox", this.getAttribute("sandbox"));
      frame.loading = waiting.length ? "eager" : (this.getAttribute("loading") ?? "lazy");
      frame.title = this.title || "Six-Card Golf";
      frame.allow = "clipboard-write; web-share";
      frame.src = address;
      this.shadowRoot.append(frame);
    }

    #close(reason) {
      this.#frame?.remove();
      this.#frame = undefined;
      this.#ready = false;
      for (const { reject } of this.#calls.values()) reject(new Error(reason));
      this.#calls.clear();
    }

    #call(method, argument) {
      return new Promise((resolve, reject) => {
        if (!this.#frame) throw new Error("The game is not in the page");
        const message = structuredClone({ golf: "call", id: ++this.#count, method, argument });
        this.#calls.set(message.id, { message, resolve, reject });
        this.#frame.loading = "eager";
        this.#send();
      });
    }

    #send() {
      // A sandboxed frame has no origin to name.
      const origin = this.hasAttribute("sandbox") ? "*" : SITE.origin;
      for (const call of this.#calls.values()) {
        if (this.#ready && !call.sent) this.#frame.contentWindow.postMessage(call.message, origin);
        call.sent = this.#ready;
      }
    }

    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame?.contentWindow || ![SITE.origin, "null"].includes(origin)) return;
      if (data?.golf === "reply") {
        const call = this.#calls.get(data.id);
        this.#calls.delete(data.id);
        if (data.error) call?.reject(new Error(data.error));
        else call?.resolve(data.value ?? undefined);
      } else if (data?.golf === "event" && EVENTS.includes(data.name)) {
        this.#ready = true;
        this.#send();
        this.dispatchEvent(new CustomEvent(`golf:${data.name}`, { detail: data.detail, bubbles: true, composed: true }));
      }
    };
  }

  if (!customElements.get("golf-game")) customElements.define("golf-game", GolfGame);
}
