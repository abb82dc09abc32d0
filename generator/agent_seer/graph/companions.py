"""Parameters that a request gives together, and those that it keeps apart."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from agent_seer.graph.forms import Form
from agent_seer.model.behaviour import Habit


def companions(form: Form) -> Iterator[Habit]:
    yield from _dependents(form)
    yield from _halves(form)
    yield from _rivals(form)
    yield from _overlaps(form)
    yield from _periods(form)
    yield from _files(form)


def _dependents(form: Form) -> Iterator[Habit]:
    """A direction needs a field to sort by, a unit its amount, and an id its type."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    for said, name in by_words.items():
        start, _, last = said.rpartition(" ")
        main = by_words.get(start or "radius" * (last == "unit"))
        if main and last in words.facets and (last == "unit" or _is_about(form, name, main)):
            yield Habit("with", (name, main), f"it only says more about {main}")
        # An amount that is written says nothing without its unit.
        is_amount = main and last == "unit" and form.behaviour.effect != "read"
        if is_amount and main and form.properties[name].choices and form.is_vital(name):
            yield Habit("with", (main, name), "an amount needs its unit")
        if words.says("dating", said):
            ends = (it for other, it in by_words.items() if words.says("range_end", other))
            yield from (Habit("with", (name, it), "it needs a date") for it in islice(ends, 1))
        if last.isdigit() and (before := by_words.get(f"{start} {int(last) - 1}")):
            yield Habit("with", (name, before), f"it continues {before}")
        if said.endswith(" type") and (record := by_words.get(said.removesuffix("type") + "id")):
            yield Habit("with", (record, name), "the id is of that type of record")
            if form.behaviour.action != "list":
                yield Habit("with", (name, record), "the type is that of the id's record")
        if words.is_direction(form.properties[name]) or words.says("reversing", said):
            fields = [by_words[it] for it in words.sort_fields if by_words.get(it, name) != name]
            if fields and "default" not in form.properties[fields[0]].keywords:
                yield Habit("with", (name, fields[0]), "a direction needs a field to sort by")


def _files(form: Form) -> Iterator[Habit]:
    """An image's file name is given with the image."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    for said, name in by_words.items() if form.behaviour.effect != "read" else ():
        if detail := words.patterns["file_detail"].match(said):
            files = (by_words.get(f"{detail[1]} {it}") for it in reversed(words.spellings))
            if other := next(filter(None, files), by_words.get(detail[1])):
                yield Habit("with", (name, other), f"it only says more about {other}")


def _periods(form: Form) -> Iterator[Habit]:
    """A read goes back so far or starts at a date, and is of one day or of a range."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    ends = [it for said, it in by_words.items() if words.says("dated_end", said)]
    for said, name in by_words.items() if ends and form.behaviour.effect == "read" else ():
        is_open = any("custom" in str(it).lower() for it in form.properties[name].choices)
        if words.says("span", said) and not is_open:
            yield from (Habit("apart", (name, it), "both say when") for it in ends)


def _is_about(form: Form, facet: str, main: str) -> bool:
    """A `phone_type` is of the phone that is given, but a list is filtered by either."""
    is_value = form.properties[main].type == "string" or not facet.lower().endswith("type")
    is_value &= form.properties[main].type not in ("boolean", "object", "array")
    return is_value and form.behaviour.action != "list" and not form.identity(main)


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
        marked = words.patterns["marked_up"].match(said)
        if marked and (plain := by_words.get(marked[1] or marked[2])):
            yield Habit("apart", (plain, name), "they are forms of one value")
        if other := said.startswith("include ") and by_words.get(said.replace("in", "ex", 1)):
            yield Habit("apart", (name, other), "what is not included is excluded already")
        if properties[name].type == "boolean" and words.says("erasing", said):
            values = (it for other, it in by_words.items() if other.endswith("value"))
            yield from (Habit("apart", (name, it), f"{name} leaves no value") for it in values)
        if words.says("sweeping", said):
            lists = (it for it in form.optional if properties[it].type == "array")
            yield from (
                Habit("apart", (name, it), f"{name} leaves nothing to list") for it in lists
            )
    if form.behaviour.action == "list":
        yield from _rival_filters(form, by_words)


def _rival_filters(form: Form, by_words: dict[str, str]) -> Iterator[Habit]:
    words, properties = form.words, form.properties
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


def _halves(form: Form) -> Iterator[Habit]:
    """Parameters of which one says nothing without the other."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    pairs = []
    for said, name in by_words.items():
        for first, second in words.halves:
            is_half = f" {said}".endswith(f" {first}" if len(first) == 1 else first)
            if is_half and (other := by_words.get(said.removesuffix(first) + second)):
                pairs.append((name, other))
        if applied := words.patterns["applying"].match(said):
            lists = (by_words.get(applied[1] + end) for end in ("", " id", " name"))
            if other := next(filter(None, lists), None):
                yield Habit("with", (name, other), f"it says how {other} is applied")
        own = by_words.get("name") or by_words.get("id")
        if own and words.says("generic_type", said):
            yield Habit("with", (own, name), "it names a record of that type")
            if form.behaviour.action == "create":
                yield Habit("with", (name, own), "a new record needs a name")
    centres = [it for said, it in by_words.items() if words.says("whereabouts", said)]
    radius = next((it for said, it in by_words.items() if "radius" in said.split()[:2]), None)
    if radius and centres and form.required.isdisjoint(_places(form)):
        yield Habit("with", (radius, centres[0]), "a radius needs its centre")
    label = by_words.get("key") or by_words.get("name")
    if form.at and not form.is_record and label and "value" in by_words:
        pairs.append((label, by_words["value"]))
    for pair in pairs:
        yield from (Habit("with", it, "they are halves of one value") for it in (pair, pair[::-1]))


def _places(form: Form) -> list[str]:
    return [it for it in form.properties if form.words.says("whereabouts", form.words.said(it))]


def _overlaps(form: Form) -> Iterator[Habit]:
    """Parameters of which one leaves the other nothing to say."""
    words = form.words
    by_words = {words.said(name): name for name in form.optional}
    if by_words.keys() <= words.operators and form.optional[1:]:
        yield Habit("apart", tuple(form.optional), "they filter by one thing")
    compared: dict[str, list[str]] = defaultdict(list)
    for said, name in by_words.items():
        if pattern := words.patterns["matching"].match(said):
            ends = (it for it in by_words if it.endswith(pattern[1] or "name") and it != said)
            if other := next(ends, None):
                yield Habit("apart", (name, by_words[other]), "a name leaves nothing to match")
        first, _, rest = said.partition(" ")
        start, _, last = said.rpartition(" ")
        if form.properties[name].type == "boolean" and first in words.overruling:
            if other := by_words.get(rest) or by_words.get(f"{rest} id"):
                yield Habit("apart", (name, other), f"{name} leaves no room for {other}")
        elif last in words.bounds and start in by_words:
            yield Habit("apart", (name, by_words[start]), "they filter by one thing")
        elif start and last in words.operators - words.bounds:
            compared[start].append(name)
        # A bound is strict or not, and a system of units settles each unit.
        if last in words.bounds and (other := by_words.get(f"{said}e")):
            yield Habit("apart", (name, other), "they filter by one thing")
        if start and last == "unit" and form.behaviour.effect == "read" and "unit" in by_words:
            yield Habit("apart", (name, by_words["unit"]), f"{by_words['unit']} settles it")
    for names in (it for it in compared.values() if it[1:]):
        yield Habit("apart", tuple(names), "they filter by one thing")
