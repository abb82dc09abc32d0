"use strict";
// What all reports are drawn with. A string child is always a text node, never markup.

const data = (() => {
  const text = document.getElementById("data").textContent;
  // A 64-bit id doesn't fit a double, so its digits are kept as written. That is slow, hence the test.
  const exact = (_, value, { source }) =>
    (Number.isInteger(value) && !Number.isSafeInteger(value) ? JSON.rawJSON(source) : value);
  return JSON.parse(text, JSON.rawJSON && /[:,[]-?\d{16}/.test(text) ? exact : undefined);
})();

const number = new Intl.NumberFormat("en").format;
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
// Rounded down, so that only a whole reads as 100%.
const percent = (part, whole) => (whole ? `${Math.floor((1000 * part) / whole) / 10}%` : "–");
const shown = (children) =>
  children.flat(Infinity).filter((child) => child || child === 0);

/** el("p.muted", {title: "...", onclick}, "text", [more], condition && child) */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...shown(children));
  return node;
}

const capital = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
const dotted = (pointer) => pointer.split("/").filter((key) => key && key !== "*").join(".");

/** A Map from each key to its items. `keysOf` gives one key or a list of them. */
function groupBy(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
  }
  return groups;
}

const card = (title, ...children) => el("section.card", el("h3", title), children);

/** `tone` is "good", "warn", "bad" or "plain"; by default it follows the share. */
function bar(part, whole, tone) {
  const share = whole ? part / whole : 0;
  tone ??= share >= 0.9 ? "good" : share >= 0.6 ? "warn" : "bad";
  return el(whole && !part && tone === "bad" ? "span.bar.none" : "span.bar",
    el(`span.${tone}`, { style: `width:${100 * share}%` }));
}

const badge = (text, tone = "plain") => el(`span.badge.${tone}`, text);

/** el("div.tiles", tile("Paths", "93%", bar(93, 100), "93 of 100"), ...) */
const tile = (label, value, ...notes) =>
  el("div.tile", el("div.label", label), el("div.figure", value), el("div.muted", notes));

/** Cells are strings, numbers or nodes. A narrow screen stacks each row, and labels its cells. */
const table = (headers, rows) =>
  el("div.scroll", el("table",
    el("thead", el("tr", headers.map((header) => el("th", header)))),
    el("tbody", rows.map((row) => el("tr", row.map((cell, index) =>
      el("td", { "data-label": headers[index] }, el("div", [cell]))))))));

/** [[label, content], ...], without the rows that have no content. */
const facts = (rows) =>
  el("dl", rows
    .filter(([, content]) => shown([content]).length)
    .map(([label, content]) => [el("dt", label), el("dd", [content])]));

/** YAML with a button that copies it. Where the clipboard is shut, it is at least selected. */
function rule(text) {
  const code = el("code", text);
  const copy = async (event) => {
    getSelection().selectAllChildren(code);
    const written = navigator.clipboard?.writeText(text).then(() => true, () => false);
    event.target.textContent = (await written) ? "Copied" : "Selected";
  };
  return el("div.rule", code, el("button", { onclick: copy, onblur: (event) => { event.target.textContent = "Copy"; } }, "Copy"));
}

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", part) : part));

/** Code that ends the sentence after a colon is a whole rule. */
function mendText(mend) {
  const [, words = mend, whole] = /^([^`]*:) `(.*)`$/s.exec(mend) ?? [];
  return [withCode(words), whole && rule(whole)];
}

/** A call as `tool(name=value, ...)`. Arguments that are no object are shown as they are. */
function callText(tool, args) {
  const inner = Object(args) === args && !Array.isArray(args) && !JSON.isRawJSON?.(args)
    ? Object.entries(args).map(([name, value], index) =>
        [index > 0 && ", ", el("span.muted", `${name}=`), JSON.stringify(value)])
    : JSON.stringify(args);
  return el("code.call", el("b", tool), "(", inner, ")");
}

const resultText = (value) =>
  el("pre.result", { tabindex: 0 }, "→ ", typeof value === "string" ? value : JSON.stringify(value));
