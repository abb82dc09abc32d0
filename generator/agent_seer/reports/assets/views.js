// A report shows one view at a time. All that it shows follows from the URL, which is as in
// `#scenarios?kind=chain&open=ID`, so a link, a reload and Back keep the place.

const address = (view, filters = {}) => {
  const query = String(new URLSearchParams(filters));
  return `#${view}${query && "?"}${query}`;
};
const linkTo = (text, view, filters) => el("a", { href: address(view, filters) }, text);

function place() {
  const [, view, query] = /^#?([^?]*)(.*)/s.exec(location.hash);
  return { view, query: new URLSearchParams(query) };
}

/** Notes a change that is on the page already. Back undoes it if it is a `step`. */
function remember(changes, step = true) {
  const { view, query } = place();
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [values].flat().filter(Boolean)) query.append(name, value);
  }
  history[step ? "pushState" : "replaceState"](null, "", address(view, query));
}

/** {name: a function that gives its content, or false for a view that this report lacks} */
function showViews(views) {
  const names = Object.keys(views).filter((name) => views[name]);
  const [main, nav] = ["main", "nav"].map((tag) => document.querySelector(tag));
  nav.append(...names.map((name) => linkTo(capital(name), name)));

  function show() {
    const name = names.find((it) => it === place().view) ?? names[0];
    names.forEach((it, index) => { nav.children[index].ariaCurrent = it === name ? "page" : null; });
    const heading = el("h2", { tabindex: -1 }, capital(name));
    main.replaceChildren(el("div", { id: `${name}-view` }, heading, [views[name]()]));
    const opened = main.querySelector(".rows > details[open] > summary");
    scrollTo(0, history.state?.scrolled ?? 0);
    if (!history.state && opened && opened.getBoundingClientRect().bottom > innerHeight / 2) opened.scrollIntoView();
    return opened ?? heading;
  }

  history.scrollRestoration = "manual";
  main.addEventListener("click", (event) => {
    if (event.target.closest("a")) history.replaceState({ scrolled: scrollY }, "");
  });
  // The link that was followed is gone, and the focus with it.
  addEventListener("hashchange", () => show().focus({ preventScroll: true }));
  show();
}
