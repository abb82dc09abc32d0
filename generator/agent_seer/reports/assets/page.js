"use strict";
// What both reports are drawn with. A string child is always a text node, never markup.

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

/** Adds a section to the page, and a link to it to the header. */
function section(title, ...children) {
  const id = title.toLowerCase().replaceAll(" ", "-");
  const node = el("section", { id }, el("h2", title), children);
  document.querySelector("main").append(node);
  document.querySelector("nav").append(el("a", { href: `#${id}` }, title));
  return node;
}

const subtitle = (text) => document.querySelector("h1").after(el("p.muted.subtitle", text));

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
  el("div.tile", el("div.muted", label), el("div.figure", value), el("div.muted", notes));

/** Cells are strings, numbers or nodes. */
const table = (headers, rows) =>
  el("div.scroll", el("table",
    headers.length > 0 && el("thead", el("tr", headers.map((header) => el("th", header)))),
    el("tbody", rows.map((row) => el("tr", row.map((cell) => el("td", [cell])))))));

/** [[label, content], ...], without the rows that have no content. */
const facts = (rows) =>
  el("dl", rows
    .filter(([, content]) => shown([content]).length)
    .map(([label, content]) => [el("dt", label), el("dd", [content])]));

/** A scenario's doubts, each with the rule that would settle it. */
const doubtList = (doubts = []) => doubts.map(({ about, why, mend }) =>
  el("div.step", el("code", el("b", about)), " ", why, el("code.call.muted", mend)));

/** A call as `tool(name=value, ...)`. Arguments that are no object are shown as they are. */
function callText(tool, args) {
  const inner = Object(args) === args && !Array.isArray(args) && !JSON.isRawJSON?.(args)
    ? Object.entries(args).map(([name, value], index) =>
        [index > 0 && ", ", el("span.muted", `${name}=`), JSON.stringify(value)])
    : JSON.stringify(args);
  return el("code.call", el("b", tool), "(", inner, ")");
}

/**
 * A searchable list that draws one page at a time.
 *   items, noun          what is listed, and its name in the singular
 *   text(item)           what a search looks in
 *   facets               {label: item => a value or a list of values}, a menu for each
 *   fits(item, chosen)   a further test, given {label: the value of its menu}
 *   row(item, chosen)    the summary line, and detail(item, chosen), drawn when it is opened; or
 *   draw(itemsOfPage)    a whole page, such as a table
 * The node's filter({search, [facet label]: value}) sets the filters; show() also scrolls there.
 */
function pagedList({ items, noun, text, facets = {}, fits = () => true, row, detail, draw, size = 20 }) {
  const valuesOf = (facet, item) => [facet(item)].flat().filter(Boolean);
  const search = el("input", {
    type: "search", placeholder: `Search ${noun}s`, "aria-label": `Search ${noun}s`, oninput: filter,
  });
  const menus = Object.entries(facets).map(([label, facet]) => {
    const values = [...new Set(items.flatMap((item) => valuesOf(facet, item)))].sort();
    const menu = el("select", { "aria-label": label, onchange: filter },
      el("option", { value: "" }, `${label}: all`),
      values.map((value) => el("option", { value }, value)));
    return { label, facet, menu };
  });
  const [rows, status] = [el("div.rows"), el("span.muted.status", { role: "status" })];
  const back = el("button", { "aria-label": "Previous page", onclick: () => turn(-size) }, "‹");
  const next = el("button", { "aria-label": "Next page", onclick: () => turn(size) }, "›");
  let texts, chosen, matches, first;

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length) texts ??= items.map((item) => text(item).toLowerCase());
    chosen = Object.fromEntries(menus.map(({ label, menu }) => [label, menu.value]));
    matches = items.filter((item, index) =>
      words.every((word) => texts[index].includes(word)) &&
      menus.every(({ facet, menu }) => !menu.value || valuesOf(facet, item).includes(menu.value)) &&
      fits(item, chosen));
    first = 0;
    turn(0);
  }

  function turn(step) {
    first += step;
    const page = matches.slice(first, first + size);
    const drawn = draw ? draw(page) : page.map(line);
    rows.replaceChildren(...shown([page.length ? drawn : el("p.muted.empty", `No ${noun}s.`)]));
    const range = matches.length > size ? `${number(first + 1)}–${number(first + page.length)} of ` : "";
    status.textContent = range + counted(matches.length, noun);
    back.disabled = first === 0;
    next.disabled = first + size >= matches.length;
  }

  function line(item) {
    const node = el("details", el("summary", [row(item, chosen)]));
    const fill = () => node.children.length === 1 && node.append(el("div.detail", [detail(item, chosen)]));
    node.ontoggle = fill;
    node.open = matches.length === 1;
    return node;
  }

  const node = el("div.card.list",
    el("div.controls", search, menus.map(({ menu }) => menu), status, back, next), rows);
  node.filter = (filters) => {
    search.value = filters.search ?? "";
    for (const { label, menu } of menus) {
      const value = filters[label] ?? "";
      // A value that no item has must give an empty list, not the whole one.
      if (![...menu.options].some((it) => it.value === value)) menu.append(el("option", { value }, value));
      menu.value = value;
    }
    filter();
  };
  node.show = (filters) => {
    node.filter(filters);
    (node.closest("section") ?? node).scrollIntoView();
  };
  filter();
  return node;
}
