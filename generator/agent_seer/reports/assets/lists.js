// Lists that are searched, filtered, sorted and opened, one page at a time. A list is described by:
//   view, items, noun      where it is shown, what it lists, and that in the singular
//   text(item, part)       what a search looks in
//   parts(item), partNoun  what an item holds, if filters choose among these: a scenario's traces
//   menus, filters         {name: (item, part, query) => its value or values}; a filter gets a menu
//                          only while the URL sets it
//   choices                {name: a menu's values}, where the items don't have them all
//   orders                 {name: a comparison}, of which the first is the default
//   key(item), row(item, parts), detail(item, parts)   for rows that open; or else
//   draw(itemsOfPage)      a whole page, such as a table
//   above(items, query)    what stands between the controls and the rows
//   prefix, size           of its names in the URL, for a second list in a view; of a page

const partsOf = (list, item) => list.parts?.(item) ?? [item];

/** [item, its parts that fit], for each item that has any. */
function matching(list, query) {
  const words = (query.search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length) {
    list.texts ??= list.items.map((item) => partsOf(list, item).map((part) => list.text(item, part).toLowerCase()));
  }
  const tests = Object.entries({ ...list.menus, ...list.filters }).filter(([name]) => query[name]);
  const fits = (item, part) =>
    tests.every(([name, facet]) => [facet(item, part, query)].flat().includes(query[name]));
  return list.items
    .map((item, at) => [item, partsOf(list, item).filter((part, index) =>
      words.every((word) => list.texts[at][index].includes(word)) && fits(item, part))])
    .filter(([, parts]) => parts.length > 0);
}

/** A stand-in lets an item that has no parts be listed, and is not counted as one. */
const partCount = (matches) => matches.flatMap(([, parts]) => parts).filter((it) => !it.isStandIn).length;

/** A link that counts by the list's own filters, so it opens exactly what it counts. */
function countLink(list, filters, word = (count) => counted(count, list.noun), ofParts = false) {
  const matches = matching(list, filters);
  const count = ofParts ? partCount(matches) : matches.length;
  return count ? linkTo(word(count), list.view, filters) : word(count);
}

const partLink = (list, filters, word = (count) => counted(count, list.partNoun)) =>
  countLink(list, filters, word, true);

function listNode(list) {
  const { noun, partNoun, orders, prefix = "", size = 20 } = list;
  const read = () => Object.fromEntries([...place().query]
    .filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]));
  const [above, rows, status] = [el("div"), el("div.rows"), el("span.muted.status", { role: "status" })];
  let page, pages;

  function change(name, value, step) {
    remember({ [`${prefix}page`]: "", [`${prefix}open`]: "", [prefix + name]: value }, step);
    draw();
  }

  function menu(name, values, first) {
    const value = read()[name] ?? "";
    // A value that no item has must give an empty list, not the whole one.
    const options = [...new Set([...values, value])].filter(Boolean).map((it) => el("option", { value: it }, it));
    const node = el("select", { id: prefix + name, onchange: () => change(name, node.value) },
      el("option", { value: "" }, first), options);
    node.value = value;
    return el("div.control", el("label", { for: node.id }, capital(name)), node);
  }

  const valuesOf = (name, facet) => list.choices?.[name] ?? [...new Set(list.items.flatMap((item) =>
    partsOf(list, item).flatMap((part) => facet(item, part, {}))))].sort();
  const search = el("input", {
    id: `${prefix}search`, type: "search", value: read().search ?? "",
    oninput: () => change("search", search.value, !read().search),
  });
  const controls = [
    el("div.control.search", el("label", { for: search.id }, `Search ${noun}s`), search),
    Object.entries(list.menus ?? {}).map(([name, facet]) => menu(name, valuesOf(name, facet), "all")),
    Object.keys(list.filters ?? {}).filter((name) => read()[name]).map((name) => menu(name, [], "all")),
    orders && menu("sort", Object.keys(orders).slice(1), Object.keys(orders)[0]),
  ];
  // A button that is `disabled` would drop the focus.
  const turner = (step, label, text) => el("button", {
    "aria-label": label,
    onclick: () => { if (page + step >= 1 && page + step <= pages) change("page", String(page + step)); },
  }, text);
  const turners = [turner(-1, "Previous page", "‹"), turner(1, "Next page", "›")];

  function line([item, parts], isOpen) {
    const node = el("details", { "data-key": list.key(item) }, el("summary", [list.row(item, parts)]));
    const fill = () => node.children.length === 1 && node.append(el("div.detail", [list.detail(item, parts)]));
    node.open = isOpen;
    if (isOpen) fill();
    // Its `toggle` event would come too late for a link that is followed at once, and unasked too.
    node.firstChild.onclick = (event) => {
      event.preventDefault();
      node.open = !node.open;
      fill();
      const open = [...rows.children].filter((it) => it.open).map((it) => it.dataset.key);
      remember({ [`${prefix}open`]: open, [`${prefix}page`]: page > 1 && String(page) }, false);
    };
    return node;
  }

  function draw() {
    const [query, open] = [read(), place().query.getAll(`${prefix}open`)];
    const matches = matching(list, query);
    const order = orders && (Object.hasOwn(orders, query.sort) ? orders[query.sort] : Object.values(orders)[0]);
    if (order) matches.sort(([a], [b]) => order(a, b));
    const wanted = list.key ? matches.findIndex(([item]) => open.includes(list.key(item))) : -1;
    pages = Math.max(1, Math.ceil(matches.length / size));
    page = wanted >= 0 ? 1 + Math.floor(wanted / size) : Math.min(pages, Math.max(1, parseInt(query.page) || 1));
    const [first, items] = [(page - 1) * size, matches.map(([item]) => item)];
    const part = matches.slice(first, first + size);
    rows.replaceChildren(...shown([
      part.length === 0 ? el("p.muted.empty", `No ${noun}s.`)
        : list.draw ? list.draw(items.slice(first, first + size))
          : part.map((it) => line(it, matches.length === 1 || open.includes(list.key(it[0])))),
    ]));
    const isAstray = open.length > 0 && wanted < 0;
    above.replaceChildren(...shown([
      isAstray && el("p.muted.empty", `This list has no ${open[0]}.`), list.above?.(items, query),
    ]));
    status.textContent = (pages > 1 ? `${number(first + 1)}–${number(first + part.length)} of ` : "") +
      counted(matches.length, noun) + (partNoun ? `, with ${counted(partCount(matches), partNoun)}` : "");
    turners.forEach((it, index) => {
      it.hidden = pages === 1;
      it.ariaDisabled = String(page === [1, pages][index]);
    });
  }

  draw();
  return el("div.card.list", el("div.controls", controls), above, el("div.pager", status, turners), rows);
}
