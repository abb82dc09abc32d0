section("Scenarios", pagedList({
  items: data.scenarios, noun: "scenario", text: (it) => it.task,
  row: (it) => el("span.grow", it.task), detail: (it) => it.id,
}));
