"""Finds the arguments of a call that the user has to bring up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from agent_seer.arguments.filling import twin_of
from agent_seer.arguments.slots import Slot
from agent_seer.jsondata import Json, child, find, parent
from agent_seer.schema import Node
from agent_seer.wording.speech import Speech
from agent_seer.wording.terms import Term

#: An object with more fields is said in brackets, so that its name isn't repeated for each.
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

    @property
    def is_many(self) -> bool:
        return self.is_pair or (isinstance(self.value, list) and len(self.value) > 1)

    @property
    def is_plain(self) -> bool:
        """Is it a name, text or number, or a list of them?"""
        first = self.value[0] if isinstance(self.value, list) and self.value else self.value
        return isinstance(first, str | int | float) and not isinstance(first, bool)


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
        term = speech.term(slot)
        inner_at, inner, item = place, slot, value
        if isinstance(value, list) and value:
            inner_at, item = child(place, 0), value[0]
            inner = speech.slot(inner_at, slot.node.items, item)
        is_one_object = isinstance(item, dict) and (item is value or len(value) == 1)
        if is_one_object and item and not prefix and item.keys() <= inner.node.properties.keys():
            is_wrapper = term.role == "wrapper" and (item is value or name == "body")
            is_whole = needed and not (
                speech.behaviour.action == "update" and speech.step.tool.name.endswith(name)
            )
            alone = (is_wrapper or is_whole) and (
                name == "body" or not item.keys() & node.properties.keys()
            )
            label = (
                speech.voice.slots.words.singular(term.label) if item is not value else term.label
            )
            if alone or len(item) <= _MOST_LABELLED:
                yield from _fields(
                    speech, inner.node, inner_at, item, "" if alone else label, required and needed
                )
                continue
        if inner is not slot and not isinstance(item, dict | list):
            term = speech.term(inner)
        if prefix:
            label = speech.voice.templates.word("part", whole=prefix, label=term.label)
            term = replace(term, label=label, role="", is_reference=False, mentions=())
        yield Argument(place, value, slot, term, required and needed)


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
    """Parts that people say in one go, such as those of a name or an address."""
    grammar = speech.voice.grammar
    for label, rule in grammar.table("composites").items():
        said = [it for it in arguments if isinstance(it.value, str) and not speech.is_taken(it.at)]
        found = [[it for it in said if re.fullmatch(name, it.term.words)] for name in rule["parts"]]
        parts = [group[0] for group in found if group]
        is_clear = (
            all(len(group) < 2 for group in found) and len({parent(it.at) for it in parts}) == 1
        )
        if (
            found[0]
            and len(parts) > 1
            and is_clear
            and all(it.value and not it.slot.is_held for it in parts)
        ):
            joined = rule["joiner"].join(speech.stated(it.at, it.value) for it in parts)
            term = replace(parts[0].term, label=label, noun=label, role="", mentions=(label,))
            whole = replace(parts[0], joined=joined, term=term)
            arguments = [whole if it is parts[0] else it for it in arguments if it not in parts[1:]]
    return arguments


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
