"""What requests to a tool keep to, though its schema would allow otherwise."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from agent_seer.graph.companions import companions
from agent_seer.graph.contents import Contents
from agent_seer.graph.demands import Demands
from agent_seer.graph.forms import Form, HabitWords, forms
from agent_seer.graph.minor import minor_options
from agent_seer.graph.usage import Usage
from agent_seer.jsondata import child
from agent_seer.model.behaviour import Behaviour, Habit
from agent_seer.words import split_name

#: An optional id that so many tools share, and none explains, is one that the server remembers.
_SHARED_BY = 5
#: With more optional parameters than this, those that are objects are not combined.
_FEW = 6
_PLUMBING = "it serves the connection, not the task"
_IN_USE = "the server has one in use already"
#: An option that this share of an API's operations take, whatever they do, is the client's.
_NEARLY_ALL = 0.9


def find_habits(
    behaviours: Mapping[Usage, Behaviour], words: HabitWords
) -> dict[Usage, tuple[Habit, ...]]:
    settings, shared = _settings(behaviours, words), _shared(behaviours, 0.5)
    settings |= dict.fromkeys(_shared(behaviours, _NEARLY_ALL) - settings.keys(), _PLUMBING)
    # A tool is for several records where another of its job takes fewer.
    bulk = {usage: _bulk(usage, it, words) for usage, it in behaviours.items()}
    least: dict[tuple[str | None, str | None], int] = {}
    for usage, it in behaviours.items():
        least[it.action, it.entity] = min(bulk[usage], least.get((it.action, it.entity), 2))
    keys: dict[str | None, frozenset[str]] = defaultdict(frozenset)
    for usage, it in behaviours.items():
        if it.entity and it.action in ("get", "delete") and not usage.tool.modes:
            keys[it.entity] |= {*usage.tool.inputs.required}
    found = {
        usage: tuple(
            habit._replace(at=form.at)
            for form in forms(usage, behaviour, words, keys[behaviour.entity])
            for habit in _habits(
                form, settings, shared, bulk[usage] > least[behaviour.action, behaviour.entity]
            )
        )
        for usage, behaviour in behaviours.items()
    }
    return _with_plumbing_once(found)


def _with_plumbing_once(found: dict[Usage, tuple[Habit, ...]]) -> dict[Usage, tuple[Habit, ...]]:
    """What serves the connection does the same in every tool, so the shortest call tries it."""
    takers: dict[Habit, list[Usage]] = defaultdict(list)
    for usage, habits in found.items():
        for habit in (it for it in habits if it.why == _PLUMBING and not usage.tool.modes):
            takers[habit].append(usage)
    for habit, usages in takers.items():
        tester = min(usages, key=lambda it: (len(it.tool.inputs.required), it.tool.name))
        why = f"{_PLUMBING}, and is tried in {tester.tool.name}"
        for usage in usages if len(usages) >= _SHARED_BY else ():
            if usage is not tester:
                shunned = Habit("never", habit.names, why)
                found[usage] = tuple(shunned if it == habit else it for it in found[usage])
    return found


def _bulk(usage: Usage, behaviour: Behaviour, words: HabitWords) -> int:
    """2 if the name says "batch", 1 if it is in the plural and takes a list of those, else 0."""
    lexicon, required = words.lexicon, usage.tool.inputs.required
    if not words.batches.isdisjoint(split_name(usage.full_name)):
        return 2
    head = lexicon.before_preposition(lexicon.written(usage.full_name))
    noun = (behaviour.entity or "").rpartition(" ")[2]
    lists = (it for it, node in usage.parameters.items() if node.type == "array" and it in required)
    is_plural = lexicon.is_many(head) and lexicon.nouns(head[-1]) == (noun,)
    is_plural &= behaviour.effect != "read"
    return is_plural and any({noun, "id", "item"}.issuperset(lexicon.nouns(it)) for it in lists)


def _settings(behaviours: Mapping[Usage, Behaviour], words: HabitWords) -> dict[str, str]:
    """The options that say where work happens, such as the open document's id."""
    takers = Counter(
        name
        for usage, behaviour in behaviours.items()
        for name, node in (() if usage.mode else usage.parameters.items())
        if name not in usage.tool.inputs.required
        and behaviour.action not in ("create", "update")
        and (
            not node.choices and node.type != "boolean" and words.says("ambient", node.description)
            if node.description
            else (it := behaviour.identifiers.get(child("", name))) and it.attribute == "id"
        )
    )
    return {name: _IN_USE for name, count in takers.items() if count >= _SHARED_BY}


def _shared(behaviours: Mapping[Usage, Behaviour], share: float) -> set[str]:
    """The options that tools of every sort take. They are no field of any one record."""
    takers: dict[str, list[str | None]] = defaultdict(list)
    for usage, behaviour in behaviours.items():
        for name in () if usage.tool.modes else usage.parameters:
            if name not in usage.tool.inputs.required:
                takers[name].append(behaviour.action)
    return {
        name
        for name, actions in takers.items()
        if len(actions) >= max(_SHARED_BY, len(behaviours) * share) and len({*actions}) > 2
    }


def _repeats(form: Form) -> Iterator[Habit]:
    """A record's required field that the call's own parameters give already."""
    for name in sorted(form.required):
        if other := _repeated(form, name):
            yield Habit("same", (name, other), f"it repeats {other}")


def _repeated(form: Form, name: str) -> str:
    """The required parameter that a field of the record repeats, as its `project_id` may."""
    behaviour, words, inputs = form.behaviour, form.words, form.usage.tool.inputs
    said, key = words.said(name), (behaviour.key or "")[1:]
    if addressed := _addressed(form, name):
        return addressed
    if not (form.at and form.is_record):
        return ""
    if behaviour.action == "update" and words.lexicon.attributes.get(said) == "id":
        return key if key in inputs.required else ""
    outer = (it for it in inputs.required if child("", it) in behaviour.identifiers)
    return next((it for it in outer if words.said(it) in (said, f"{said} id")), "")


def _addressed(form: Form, name: str) -> str:
    """The parameter of the URL whose record a field of the body names again."""
    usage, identity = form.usage, form.behaviour.identifiers.get(child(form.at, name))
    slots = [step[1:-1] for step in usage.segments if step.startswith("{")]
    # `cluster_key` in the body of `/clusters/{clusterKey}`.
    spelt = (it for it in slots if it != name and split_name(it) == split_name(name))
    if not form.at and split_name(name)[1:] and (other := next(spelt, "")):
        return other
    if not identity or "*" in form.at or (not form.at and f"{{{name}}}" in usage.segments):
        return ""
    said = form.words.said(f"{form.at} {name}").removeprefix("body ")
    same = (it for it in slots if form.behaviour.identifiers.get(child("", it)) == identity)
    is_plain = said == f"{identity.entity} id" and form.behaviour.action in ("create", "update")
    return next(same, "") if is_plain else ""


def _habits(
    form: Form, settings: Mapping[str, str], shared: set[str], is_batch: bool
) -> Iterator[Habit]:
    shunned = [Habit("never", (name,), why) for name in form.optional if (why := _shun(form, name))]
    yield from shunned
    for name in form.optional:
        if form.words.says(
            "agents_own", f"{form.words.said(name)}: {form.properties[name].description}"
        ):
            yield Habit("free", (name,), "an agent may fill it in by itself")
    form = form.without({habit.names[0] for habit in shunned})
    demands = Demands(form)
    targets = list(demands.targets())
    yield from targets
    yield from demands.alternatives()
    yield from companions(form)
    named = {name for habit in targets for name in habit.names}
    aside = [
        Habit("once", (name,), why)
        for name in form.optional
        if name not in named and not form.at and (why := _is_setting(form, name, settings))
    ]
    # An update that has nothing else to change changes one of those.
    is_all = all(it in named or any(it in h.names for h in aside) for it in form.optional)
    if is_all and form.behaviour.action == "update":
        aside = [it for it in aside if it.why == _PLUMBING or not _is_object(form, it.names[0])]
    yield from aside
    form = form.without({habit.names[0] for habit in aside})
    contents = [*Contents(form if form.at else form.without(shared - form.required)).habits(named)]
    needed = {it.names[0] for it in contents if it.kind == "content" and not it.names[1:]}
    yield from minor_options(form, named, needed)
    yield from contents
    yield from _repeats(form)
    yield from _idle_choices(form)
    yield from (it for it in _idle_flags(form) if not form.at or it.kind == "opt_in")
    if not form.at:
        is_plot = (form.behaviour.entity or "").rpartition(" ")[2] in form.words.plots
        is_plot &= form.behaviour.action == "create"
        is_joining = form.has_verb(form.words.joining) and (
            sum(map(form.picks_record, form.required)) <= 1
        )
        yield from _batched(form) if is_batch or is_plot or is_joining else ()


def _is_object(form: Form, name: str) -> bool:
    return form.properties[name].type == "object"


def _batched(form: Form) -> Iterator[Habit]:
    """One item would be a task for the tool that takes one, or too little to draw."""
    lists = [name for name in sorted(form.required) if form.properties[name].type == "array"]
    for name in lists if len(lists) == 1 else ():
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
    if words.says("agents_own", f": {description}"):
        return "it is the agent's to give, not the user's"
    alias = words.patterns["alias"].search(description)
    if alias and alias[1] != name and alias[1] in form.properties:
        return f"it is another name for {alias[1]}"
    is_stamp = behaviour.action in ("create", "update", "add") and words.says("server_set", said)
    is_id = words.lexicon.attributes.get(said.removeprefix("body ")) == "id"
    # An operation's body often has the whole record's schema.
    is_named_id = said == f"{behaviour.entity} id" and form.usage.method and not form.identity(name)
    is_new_id = behaviour.action == "create" and bool(is_id or is_named_id) and form.is_record
    is_other_key = any(behaviour.key == child("", it) for it in form.usage.tool.inputs.required)
    if behaviour.action == "update" and is_id and is_other_key and form.is_record:
        return "no one changes a record's id"
    # The parts that a record is written with, such as its addresses, get ids as it does.
    is_part = behaviour.action in ("create", "update") and not form.is_record
    is_new_id |= is_part and is_id and len(form.properties) > 2
    # A new record's own id is of no record that exists.
    is_own = form.is_record or not form.identity(name)
    if other := _repeated(form, name):
        return f"it repeats {other}"
    is_write = behaviour.effect != "read" and not (form.at or form.usage.tool.modes)
    if is_write and _is_paging(form, said):
        return "a write has no pages"
    is_unshaped = name == "body" and not (form.at or form.properties[name].properties)
    if is_unshaped and form.usage.method in ("GET", "HEAD"):
        return "a GET has no body"
    if name == "from" and form.is_patch:
        return "only a patch that moves or copies has it"
    if (form.at and _is_overflow(form, said)) or _is_later_group(form, said):
        return "it only continues the fields before it"
    if is_stamp or (is_new_id and is_own):
        return "the server sets it"
    return ""


def _is_paging(form: Form, said: str) -> bool:
    """A page alone may be one of a document, but not beside a page size."""
    words = form.words
    if said == "pagination":
        return True
    if said not in ("page", "all") and not words.says("page_size", said):
        return False
    names = [words.said(it) for it in form.optional]
    return "page" in names and any(words.says("page_size", it) for it in names)


def _is_overflow(form: Form, said: str) -> bool:
    """As the third line of an address is."""
    start, _, number = said.rpartition(" ")
    is_late = number.isdigit() and number not in ("0", "1", "2")
    return is_late and f"{start} 1" in map(form.words.said, form.properties)


def _is_later_group(form: Form, said: str) -> bool:
    """As `option_1_name` is, where there is an `option_0_name`."""
    first = re.sub(r"(?<= )[1-9](?= )", "0", said)
    return first != said and first in map(form.words.said, form.properties)


def _is_setting(form: Form, name: str, settings: Mapping[str, str]) -> str:
    words, description = form.words, form.properties[name].description
    if any(
        words.says("plumbing", it) for it in (name, " ".join(split_name(name)), words.said(name))
    ):
        return _PLUMBING
    node = form.properties[name]
    inner = node.items if node.type == "array" else node
    is_open = inner.type == "object" and not (inner.properties or inner.branches)
    is_payload = words.is_payload(name, form.behaviour)
    if is_open and not is_payload:
        return "nothing says what the object may hold"
    nodes = (form.properties[it] for it in form.optional)
    is_crowded = len(form.optional) > _FEW or sum(bool(it.properties) for it in nodes) > 1
    if inner.properties and not is_payload and is_crowded:
        return "an object beside several other options makes a request too long"
    identity = form.identity(name)
    is_listed = (
        identity and identity.entity == form.behaviour.entity and form.behaviour.action == "list"
    )
    if is_listed and words.said(name) in ("id", f"{form.behaviour.entity} id"):
        return "an id leaves nothing for other filters to do"
    is_new = form.behaviour.action == "create" and not identity
    if is_new and words.said(name) == f"{form.behaviour.entity} id":
        return "the server gives a new record its id"
    if form.is_scope(name) or (identity and identity.entity == form.behaviour.entity):
        return ""
    if settings.get(name) == _PLUMBING:
        return _PLUMBING if form.usage.method and not identity else ""
    is_ambient = name in settings and (not description or words.says("ambient", description))
    return _IN_USE if is_ambient else ""


def _idle_choices(form: Form) -> Iterator[Habit]:
    """Choices that say nothing, or that only a record with a past can have."""
    words, action = form.words, form.behaviour.action
    for name, node in form.properties.items():
        texts = (it for it in node.choices if isinstance(it, str))
        said = {it: " ".join(split_name(node.title_of(it) or it)) for it in texts}
        ends = {it: {said[it], said[it].rpartition(" ")[2]} for it in said}
        idle = [it for it in said if not it or ends[it] & words.void]
        idle += (it for it in said if said[it] in words.unsure and action != "list")
        why = "it stands for no choice at all"
        if name not in form.required and action != "update":
            default = node.keywords.get("default")
            idle += (it for it in said if said[it] in words.automatic and default in (None, it))
        if action == "create" and words.says("state", words.said(name)):
            idle += (it for it in said if said[it] in words.final)
            why = "no one asks for a new record in that state"
        if idle and len(idle) < len(node.choices):
            yield Habit("idle", (name, *idle), why)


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
            # With no default stated, the user can't know that a thing is left out anyway.
            is_unsure = (
                form.words.said(name).startswith("include ") and "default" not in node.keywords
            )
            # The flags of a new record's part are off until they are turned on.
            is_opt_in |= bool(form.at) and form.behaviour.action == "create" and not form.is_record
            if is_opt_in and not (default or is_unsure) and form.behaviour.action != "update":
                yield Habit("opt_in", (name,), "no one turns down what they must ask for")
            elif default is not None and (is_opt_in or form.behaviour.action != "update"):
                yield Habit("on" if default else "off", (name,), "that is its default")
