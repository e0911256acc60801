// Replaces the messages in HTML, which golf/tools/html_messages.py finds by the same rules.
const ATTRIBUTES = ["aria-label", "aria-description", "title", "placeholder", "alt", "label", "data-caption"];

const isRead = (element) => !element.matches("script, style, noscript, [translate=no]");
const childrenOf = (node) => [...(node instanceof HTMLTemplateElement ? node.content : node).childNodes];

// As "Press <1>Go</1> or <2/>".
const sentenceOf = (parent, numbered) =>
  childrenOf(parent).map((node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    const number = numbered.push(node);
    return isRead(node) && node.hasChildNodes() ? `<${number}>${sentenceOf(node, numbered)}</${number}>` : `<${number}/>`;
  }).join("");

// The same elements, in the translation's order. Its words go in as text.
const rebuild = (sentence, translation, numbered) => {
  const open = [sentence];
  sentence.replaceChildren();
  for (const part of translation.split(/(<\/?\d+\/?>)/)) {
    const [, closes, number, isEmpty] = /^<(\/?)(\d+)(\/?)>$/.exec(part) ?? [];
    if (closes) open.pop();
    else open.at(-1).append(number ? numbered[number - 1] : part);
    if (number && !closes && !isEmpty) {
      numbered[number - 1].replaceChildren();
      open.push(numbered[number - 1]);
    }
  }
};

export const translateHtml = (start, lookUp) => {
  // With the spaces round it, or "" if it is no message.
  const translated = (text, context) => {
    const [, before, message, after] = /^( ?)(.*?)( ?)$/.exec(text.replace(/[ \t\r\n]+/g, " "));
    const found = message && lookUp(context ? `${context}\x04${message}` : message);
    return found && before + found + after;
  };

  const visit = (node, context, isInSentence) => {
    if (node instanceof Text && !isInSentence) node.data = translated(node.data, context) || node.data;
    if (node instanceof Element) {
      context = node.dataset.context || context;
      for (const name of ATTRIBUTES) {
        const text = node.hasAttribute(name) && translated(node.getAttribute(name), context);
        if (text) node.setAttribute(name, text);
      }
      if (!isRead(node)) return;
      if (node.hasAttribute("data-sentence") && !isInSentence) {
        const numbered = [];
        const text = translated(sentenceOf(node, numbered), context);
        if (text) rebuild(node, text, numbered);
        isInSentence = true;
      }
    }
    for (const child of childrenOf(node)) visit(child, context, isInSentence);
  };
  visit(start);
};
