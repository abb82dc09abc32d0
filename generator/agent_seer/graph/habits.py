"""What requests to a tool keep to, though its schema would allow otherwise."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from agent_seer.graph.demands import Demands
from agent_seer.graph.forms import Form, HabitWords, forms
from agent_seer.graph.usage import Usage
from agent_seer.jsondata import child
from agent_seer.model.behaviour import Behaviour, Habit
from agent_seer.words import split_name

#: An optional id that so many tools share, and none explains, is one that the server remembers.
_SHARED_BY = 5
#: With more optional parameters than this, those that are objects are not combined.
_FEW = 6


def find_habits(
    behaviours: Mapping[Usage, Behaviour], words: HabitWords
) -> dict[Usage, tuple[Habit, ...]]:
    settings = _settings(behaviours, words)
    singly = {
        (it.action, it.entity)
        for usage, it in behaviours.items()
        if words.batches.isdisjoint(split_name(usage.full_name))
    }
    return {
        usage: tuple(
            habit._replace(at=form.at)
            for form in forms(usage, behaviour, words)
            for habit in _habits(form, settings, (behaviour.action, behaviour.entity) in singly)
        )
        for usage, behaviour in behaviours.items()
    }


def _settings(behaviours: Mapping[Usage, Behaviour], words: HabitWords) -> set[str]:
    """The optional ids that say where work happens, such as the open document's."""
    takers = Counter(
        name
        for usage, behaviour in behaviours.items()
        for name, node in (() if usage.mode else usage.parameters.items())
        if name not in usage.tool.inputs.required
        and (identity := behaviour.identifiers.get(child("", name)))
        and identity.attribute == "id"
        and behaviour.action not in ("create", "update")
        and (not node.description or words.says("ambient", node.description))
    )
    return {name for name, count in takers.items() if count >= _SHARED_BY}


def _habits(form: Form, settings: set[str], has_sibling: bool) -> Iterator[Habit]:
    shunned = [Habit("never", (name,), why) for name in form.optional if (why := _shun(form, name))]
    yield from shunned
    form = form.without({habit.names[0] for habit in shunned})
    demands = Demands(form)
    targets = list(demands.targets())
    yield from targets
    yield from demands.alternatives()
    yield from _dependents(form)
    yield from _rivals(form)
    named = {name for habit in targets for name in habit.names}
    aside = [
        Habit("once", (name,), why)
        for name in form.optional
        if name not in named and not form.at and (why := _is_setting(form, name, settings))
    ]
    yield from aside
    form = form.without({habit.names[0] for habit in aside})
    yield from Demands(form).contents(named)
    if not form.at:
        yield from _idle_flags(form)
        yield from _batched(form) if has_sibling else ()


def _batched(form: Form) -> Iterator[Habit]:
    """One item would be a task for the tool that takes one."""
    lists = [name for name in sorted(form.required) if form.properties[name].type == "array"]
    for name in lists if len(lists) == 1 and form.has_verb(form.words.batches) else ():
        keywords = form.properties[name].keywords
        if keywords.get("minItems", 0) < 2 <= keywords.get("maxItems", 2):
            yield Habit("many", (name,), "the tool works on several records at once")


def _shun(form: Form, name: str) -> str:
    """Why no one would set the parameter, if no one would."""
    words, behaviour = form.words, form.behaviour
    description, said = form.properties[name].description, words.said(name)
    if words.says("retired", description):
        return "it is deprecated"
    if words.says("internal", description):
        return "it is for the server's own use"
    alias = words.patterns["alias"].search(description)
    if alias and alias[1] != name and alias[1] in form.properties:
        return f"it is another name for {alias[1]}"
    is_stamp = behaviour.action in ("create", "update", "add") and words.says("server_set", said)
    is_new_id = behaviour.action == "create" and said == "id" and form.is_record
    is_other_key = any(behaviour.key == child("", it) for it in form.required)
    if behaviour.action == "update" and said in ("id", "body id") and is_other_key and not form.at:
        return "no one changes a record's id"
    if is_stamp or (is_new_id and not form.identity(name)):
        return "the server sets it"
    return ""


def _is_setting(form: Form, name: str, settings: set[str]) -> str:
    words, description = form.words, form.properties[name].description
    if any(words.says("plumbing", it) for it in (name, " ".join(words.lexicon.written(name)))):
        return "it serves the connection, not the task"
    node = form.properties[name]
    inner = node.items if node.type == "array" else node
    is_open = inner.type == "object" and not (inner.properties or inner.branches)
    if is_open and not words.says("payload", words.said(name)):
        return "nothing says what the object may hold"
    if (
        inner.properties
        and len(form.optional) > _FEW
        and not words.says("payload", words.said(name))
    ):
        return "an object beside several other options makes a request too long"
    identity = form.identity(name)
    is_listed = (
        identity and identity.entity == form.behaviour.entity and form.behaviour.action == "list"
    )
    if is_listed and words.said(name) == "id":
        return "an id leaves nothing for other filters to do"
    if form.is_scope(name) or (identity and identity.entity == form.behaviour.entity):
        return ""
    is_ambient = name in settings and (not description or words.says("ambient", description))
    return "the server has one in use already" if is_ambient else ""


def _dependents(form: Form) -> Iterator[Habit]:
    """A direction needs a field to sort by, a unit its amount, and an id its type."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    for said, name in by_words.items():
        if said.endswith(" unit") and (amount := by_words.get(said.removesuffix(" unit"))):
            yield Habit("with", (name, amount), "a unit needs its amount")
        if said.endswith(" type") and (record := by_words.get(said.removesuffix("type") + "id")):
            yield Habit("with", (record, name), "the id is of that type of record")
            if form.behaviour.action != "list":
                yield Habit("with", (name, record), "the type is that of the id's record")
        if words.is_direction(form.properties[name]):
            fields = [by_words[it] for it in words.sort_fields if by_words.get(it, name) != name]
            if fields and "default" not in form.properties[fields[0]].keywords:
                yield Habit("with", (name, fields[0]), "a direction needs a field to sort by")


def _rivals(form: Form) -> Iterator[Habit]:
    """Parameters that say one thing in two ways, and so could contradict each other."""
    words, properties = form.words, form.properties
    by_words = {words.said(name): name for name in form.optional}
    spelt: dict[str, list[str]] = defaultdict(list)
    for said, name in by_words.items():
        ending = next((it for it in words.spellings if said.endswith(f" {it}")), "")
        if ending and properties[name].type == "string":
            spelt[said.removesuffix(ending)].append(name)
    yield from (
        Habit("apart", tuple(it), "they are forms of one value") for it in spelt.values() if it[1:]
    )
    for said, name in by_words.items():
        if other := said.startswith("include ") and by_words.get(said.replace("in", "ex", 1)):
            yield Habit("apart", (name, other), "what is not included is excluded already")
    if form.behaviour.action != "list":
        return
    flags = {
        " ".join(words.lexicon.written(name)).removeprefix("is "): name
        for name in form.optional
        if properties[name].type == "boolean"
    }
    for said, name in flags.items():
        other = (
            by_words.get(words.said(said.removeprefix("has ")))
            if said.startswith("has ")
            else flags.get(f"un{said}")
        )
        if other:
            yield Habit("apart", (name, other), "they filter by one thing")
    for name in form.optional:
        if (
            len(states := [flags[it] for it in map(str, properties[name].choices) if it in flags])
            > 1
        ):
            yield Habit("apart", (name, *states), "they filter by one thing")


def _idle_flags(form: Form) -> Iterator[Habit]:
    """People mention a flag to change what would happen anyway. An update has no such state."""
    for name in form.optional:
        node = form.properties[name]
        if node.type == "boolean" and not node.choices:
            is_opt_in = form.words.says("opt_in", form.words.said(name))
            default = node.keywords.get("default")
            # In a list, false may be a filter of its own: the ones that aren't archived.
            is_filter = form.behaviour.action == "list" and not form.words.says(
                "narrowing", node.description
            )
            default = False if default is None and (is_opt_in or not is_filter) else default
            if default is not None and (is_opt_in or form.behaviour.action != "update"):
                yield Habit("on" if default else "off", (name,), "that is its default")
