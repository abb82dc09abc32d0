"""Finds the arguments of a call that the user has to bring up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from agent_seer.arguments.filling import twin_of
from agent_seer.arguments.slots import Slot
from agent_seer.jsondata import Json, JsonObject, child, find, leaves, parent
from agent_seer.schema import Node
from agent_seer.wording.speech import Speech
from agent_seer.wording.terms import Term

#: An object with more values gets a phrase of its own, so that its name isn't repeated for each.
_MOST_LABELLED = 2


@dataclass(frozen=True, eq=False)
class Argument:
    at: str
    value: Json
    slot: Slot
    term: Term
    required: bool
    #: Words that it shares with another value: "acme/web", or "7 and 9" for two calls.
    joined: str = ""
    is_pair: bool = False
    #: An earlier clause has named it: as the place of the work, or as a record.
    known: Literal["", "place", "record"] = ""
    #: For an object or a list of objects, the fields of each.
    parts: tuple[tuple["Argument", ...], ...] = ()

    @property
    def is_many(self) -> bool:
        is_several = isinstance(self.value, list) and len(self.value) > 1
        return self.is_pair or (is_several and "array" not in self.slot.concept.types)

    @property
    def mapping(self) -> tuple[str, JsonObject] | None:
        """An object, or a list's only one, after its pointer."""
        at, value = self.at, self.value
        if isinstance(value, list) and len(value) == 1:
            at, value = child(at, 0), value[0]
        return (at, value) if isinstance(value, dict) and value else None

    @property
    def is_plain(self) -> bool:
        """Is it a name, text or number, or a list of them?"""
        first = self.value[0] if isinstance(self.value, list) and self.value else self.value
        return isinstance(first, (str, int, float)) and not isinstance(first, bool)


def gather(speech: Speech, earlier: list[Speech], withheld: str) -> list[Argument]:
    """`earlier` holds the speeches of the calls that the user has asked for before."""
    tool = speech.step.tool
    given = {
        name: value
        for name, value in speech.step.arguments.items()
        if name != tool.switch
        and child("", name) != withheld
        and not twin_of(name, speech.step.arguments)
    }
    node = tool.inputs.branch_for(given) if tool.inputs.branches else tool.inputs
    found = _fields(speech, node, "", given, "", True)
    if mode := tool.mode_named(speech.step.arguments.get(tool.switch)):
        needed = {child("", name) for name in mode.required}
        found = (replace(it, required=True) if it.at in needed else it for it in found)
    recalled = [_recalled(speech, earlier, argument) for argument in found]
    return _composed(speech, _joined(speech, recalled))


def paired(speech: Speech, twin: Speech, argument: Argument) -> Argument:
    """The argument as it is said for two calls of one tool, which may differ in it."""
    theirs = next((value for _, value in find(twin.step.arguments, argument.at)), argument.value)
    if theirs == argument.value:
        return argument
    both = [
        speech.value(argument.at, argument.slot, argument.value),
        twin.value(argument.at, argument.slot, theirs),
    ]
    return replace(argument, joined=speech.voice.templates.listed(both), is_pair=True)


def _fields(
    speech: Speech, node: Node, at: str, fields: dict[str, Json], prefix: str, required: bool
) -> Iterator[Argument]:
    """An object's fields count as arguments, under its name if that tells them from others."""
    for name, value in fields.items():
        place = child(at, name)
        slot = speech.slot(place, node.properties.get(name, node.additional), value)
        needed = name in node.required
        if speech.is_silent(place, slot, value, needed and (not at or len(fields) > 1)):
            continue
        items = [(place, slot, value)]
        if isinstance(value, list) and value:
            pairs = ((child(place, index), item) for index, item in enumerate(value))
            items = [(p, speech.slot(p, slot.node.items, item), item) for p, item in pairs]
        _, inner, item = items[0]
        term = speech.term(slot if isinstance(item, (dict, list)) else inner)
        is_whole = slot.is_held or place in speech.step.taken
        if not is_whole and all(_is_record(it, item) for _, it, item in items):
            whole = Argument(place, value, slot, term, required and needed)
            yield from _opened(speech, whole, items, node, prefix)
            continue
        # A name that nothing else in the tool has is enough to find its place by.
        if prefix and not (" " in term.label and speech.voice.is_unique(speech.step.tool, name)):
            label, thing = (
                speech.voice.templates.word("part", whole=prefix, label=it)
                for it in (term.label, term.thing)
            )
            term = replace(
                term,
                label=label,
                thing=thing,
                holder=prefix,
                role="",
                is_reference=False,
                mentions=(),
            )
        yield Argument(place, value, slot, term, required and needed)


def _is_record(slot: Slot, value: Json) -> bool:
    return isinstance(value, dict) and bool(value) and value.keys() <= slot.node.properties.keys()


def _opened(
    speech: Speech, whole: Argument, items: list[tuple[str, Slot, Json]], holder: Node, prefix: str
) -> Iterator[Argument]:
    """The fields of an object or of a list's only object; or the whole, with them as its parts."""
    grammar, term = speech.voice.grammar, whole.term
    (at, slot, item), *others = items
    noun = grammar.words.singular(term.words.split()[-1])
    is_subject = noun in (speech.behaviour.entity or "").split()[-1:]
    collides = whole.slot.name != "body" and item.keys() & holder.properties.keys()
    is_unnamed = (term.role == "wrapper" or is_subject) and not collides
    if not others and is_unnamed:
        yield from _fields(speech, slot.node, at, item, prefix, whole.required)
    elif not others and item is whole.value and len([*leaves(item)]) <= _MOST_LABELLED:
        yield from _fields(speech, slot.node, at, item, term.label, whole.required)
    else:
        parts = (_fields(speech, it.node, p, value, "", whole.required) for p, it, value in items)
        yield replace(whole, parts=tuple(tuple(_composed(speech, [*it])) for it in parts))


def _recalled(speech: Speech, earlier: list[Speech], argument: Argument) -> Argument:
    """A place is said once, and a record that was named before becomes "that issue"."""
    is_place = argument.slot.role in ("owner", "repository")
    if taken := speech.step.taken.get(argument.at):
        if taken.is_repeated:
            speech.value(argument.at, argument.slot, argument.value)
        return replace(argument, known="record") if taken.is_repeated else argument
    if not (is_place or argument.term.is_reference):
        return argument
    for other in earlier:
        for name, value in other.step.arguments.items():
            theirs = child("", name)
            same = other.behaviour.identifiers.get(theirs) == argument.slot.identity
            if value == argument.value and (same or is_place) and theirs in other.sources:
                speech.repeat(argument.at, value, other.sources, theirs)
                return replace(argument, known="place" if is_place else "record")
    return argument


def _composed(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """Parts that people say in one go, such as those of a name, a sum or a size."""
    candidates: dict[tuple[str, str], list[Argument]] = defaultdict(list)
    for argument in arguments:
        for label in argument.term.composites if _is_simple(speech, argument) else ():
            candidates[label, parent(argument.at)].append(argument)
    for (label, _), alike in candidates.items():
        if len(said := [it for it in alike if it in arguments]) < 2:
            continue
        rule = speech.voice.grammar.table("composites")[label]
        found = [[it for it in said if re.fullmatch(name, it.term.words)] for name in rule["parts"]]
        parts = [group[0] for group in found if group]
        is_whole = all(found) if rule.get("all") else found[0] and len(parts) > 1
        if is_whole and all(len(it) < 2 for it in found):
            whole = _composite(speech, label, rule, parts)
            arguments = [whole if it is parts[0] else it for it in arguments if it not in parts[1:]]
    return arguments


def _is_simple(speech: Speech, argument: Argument) -> bool:
    is_scalar = argument.is_plain and not isinstance(argument.value, list) and argument.value != ""
    is_free = not (argument.joined or argument.slot.is_held or "phrase" in argument.slot.rule)
    return is_scalar and is_free and not speech.is_taken(argument.at)


def _composite(speech: Speech, label: str, rule: JsonObject, parts: list[Argument]) -> Argument:
    first = parts[0].term
    words = [
        speech.stated(it.at, it.value)
        if rule.get("bare") and isinstance(it.value, str) and not it.slot.node.choices
        else speech.value(it.at, it.slot, it.value)
        for it in parts
    ]
    role = rule.get("role", "")
    if first.holder and first.holder != label:
        label, role = speech.voice.templates.word("part", whole=first.holder, label=label), ""
    term = replace(first, label=label, noun=label, thing=label, role=role, mentions=(label,))
    required = any(it.required for it in parts)
    return replace(parts[0], joined=rule["joiner"].join(words), term=term, required=required)


def _joined(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """An owner and a repository are one name."""
    named = [a for a in arguments if isinstance(a.value, str) and a.at not in speech.step.taken]
    owners = {tuple(a.term.words.split()[:-1]): a for a in named if a.slot.role == "owner"}
    for repository in (
        a
        for a in named
        if a.slot.role == "repository" and "/" not in a.value and a.term.role != "name"
    ):
        if owner := owners.pop(tuple(repository.term.words.split()[:-1]), None):
            name = "/".join(speech.stated(a.at, a.value) for a in (owner, repository))
            joined = replace(repository, joined=name, known=owner.known and repository.known)
            arguments = [joined if a is repository else a for a in arguments if a is not owner]
    return arguments
