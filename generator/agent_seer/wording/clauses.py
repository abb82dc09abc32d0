"""Puts one call into a clause: "close issue 317 in acme/web as not planned"."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from agent_seer.arguments.filling import twin_of
from agent_seer.jsondata import child, is_within, name_at
from agent_seer.wording.fitting import fit_arguments
from agent_seer.wording.gathering import Argument, gather, paired
from agent_seer.wording.head import Head
from agent_seer.wording.speech import Speech
from agent_seer.wording.subject import describe_subject
from agent_seer.wording.templates import PLACES
from agent_seer.words import split_name

#: Roles that say how a record takes part, better than its noun does.
_DIRECTIONS = ("from", "to", "place")


@dataclass(frozen=True)
class Clause:
    text: str
    #: Further wishes, each of which can stand as a sentence.
    notes: tuple[str, ...] = ()


def write_clause(
    speech: Speech, earlier: list[Speech], withheld: str, key: str, twin: Speech | None
) -> Clause:
    """`twin` is a second call of the same tool, which the clause asks for too."""
    templates = speech.voice.templates
    arguments = gather(speech, earlier, withheld)
    if twin:
        arguments = [paired(speech, twin, argument) for argument in arguments]
    head = Head(speech, arguments, key)
    describe_subject(head)
    fit_arguments(head, withheld)
    places: dict[str, list[str]] = {place: [] for place in PLACES}
    if head.new_value:
        places["last"].append(templates.word("new value", value=head.value(head.new_value)))
    roles = Counter(argument.term.role for argument in head.left)
    ordered = _in_order(speech, head)
    for argument in ordered:
        # Once the task points into a result, it is plain which file or board that lies in.
        is_around = argument.known and speech.step.taken and argument not in head.qualifying
        if is_around or speech.goes_without_saying(argument.known):
            continue
        role = argument.term.role if roles[argument.term.role] == 1 else ""
        place, text = _phrase(speech, head, argument, role, ordered[0])
        if place == "after" and role in ("name", "title"):
            if head.takes_name(text):
                continue
            # After another record, "called" would seem to be its name.
            if head.entities or places["after"]:
                place, text = _phrase(speech, head, argument, f"{role} apart", ordered[0])
        places[place].append(text)
    _source_repeated_fields(speech)
    if speech.step.tool.switch:
        speech.stated(child("", speech.step.tool.switch), head.text)
    if _needs_confirming(speech):
        places["note"].append(templates.word("confirmation"))
    text = templates.frame(
        ("clause",), key, head=head.text, withs=places.pop("with"), sets=places.pop("set"), **places
    )
    return Clause(text, tuple(dict.fromkeys(places["note"])))


def _source_repeated_fields(speech: Speech) -> None:
    """A body field that repeats a parameter is stated with it."""
    for name in speech.step.arguments:
        if original := twin_of(name, speech.step.arguments):
            theirs = (it for at, it in speech.sources.items() if is_within(at, child("", original)))
            speech.sources[child("", name)] = next(theirs)


def _needs_confirming(speech: Speech) -> bool:
    """Would a careful agent, having read the tool, stop to ask whether it may go on?"""
    tool = speech.step.tool
    asks = speech.voice.grammar.in_specs("asks_to_confirm")
    declined = any(v is False and asks.search(name) for name, v in speech.step.arguments.items())
    texts = (tool.description, *tool.inputs.required)
    return speech.behaviour.effect != "read" and not declined and any(map(asks.search, texts))


def _in_order(speech: Speech, head: Head) -> list[Argument]:
    """Records come first, from the innermost to the scope around them."""
    records = [a for a in reversed(head.left) if _sort(speech, head, a, a.term.role) == "record"]
    records.sort(key=lambda argument: argument.at in speech.behaviour.scope)
    return records + [argument for argument in head.left if argument not in records]


def _sort(speech: Speech, head: Head, argument: Argument, role: str) -> str:
    """The key of the phrase that says an argument."""
    behaviour, value = speech.behaviour, argument.value
    if value is None or value == []:
        return "null" if value is None else "empty"
    if argument.slot.is_held:
        return "held"
    if not argument.is_plain:
        is_record = (
            argument.slot.node.items if isinstance(value, list) else argument.slot.node
        ).properties
        return "object" if is_record else ""
    if role in _DIRECTIONS and behaviour.action != "update":
        return role
    # A second record of one sort, or an id that filters a list, goes by its label.
    is_second = argument.term.entity in head.entities
    is_second |= behaviour.action == "list" and head.is_own(argument) and not argument.required
    if (argument.term.is_reference and not is_second) or role == "repository":
        is_key = name_at(argument.at) == behaviour.key or argument.at in behaviour.scope
        # One filter reads well as "for user 7", but several as "with ... and ...".
        filters = [a for a in head.left if a.term.is_reference and a.at not in behaviour.scope]
        if (
            is_key
            or argument.required
            or (behaviour.action not in ("create", "update") and len(filters) == 1)
        ):
            return "record"
        if behaviour.action != "update":
            return "attached record"
    if speech.is_taken(argument.at) and behaviour.action != "update":
        return "taken"
    is_number = isinstance(value, int | float) and not argument.slot.node.choices
    is_number = is_number and "id" not in split_name(argument.slot.description)
    # "of type" has to follow its noun.
    if (
        role == "kind"
        and argument.term.words.endswith("type")
        and head.left == [argument]
        and head.lone_verb
    ):
        return role
    if argument.slot.node.choices and role in ("", "kind", "state"):
        return "choice"
    if role == "kind":
        return ""
    return role or ("number" if is_number and not argument.slot.is_opaque else "")


def _phrase(
    speech: Speech, head: Head, argument: Argument, role: str, first: Argument
) -> tuple[str, str]:
    """An argument's own phrase, after its place in the clause."""
    voice, term, value = speech.voice, argument.term, argument.value
    action = speech.behaviour.action or speech.behaviour.effect
    is_single = isinstance(value, list) and len(value) == 1
    variables: dict[str, Any] = {
        "label": voice.slots.words.singular(term.label) if is_single else term.label,
        "noun": term.noun,
        "entity": "repository" if role == "repository" else term.entity,
        "is_choice": bool(argument.slot.node.choices),
        "many": argument.is_many,
        "is_taken": speech.is_taken(argument.at),
        "verb": head.lone_verb if argument is first else "",
        "action": action,
        "effect": speech.behaviour.effect,
    }
    sort = _sort(speech, head, argument, role)
    if isinstance(value, bool):
        flag = voice.flags.of(argument.slot, term.words, term.label)
        sort = f"flag {flag.sort}"
        variables |= {"words": flag.words, "on": value}
    is_record = sort in ("record", "attached record")
    said = head.named(argument, term.noun) if is_record else head.value(argument)
    # After "set", a list of further things to set would say it twice.
    is_change = action == "update" and not voice.grammar.pattern("sets").match(head.phrase)
    is_change = is_change and not head.locates(argument) and sort in (role, "", "number", "choice")
    fallback = "flag option" if isinstance(value, bool) else "any"
    filters = [f"{sort} in list"] * (isinstance(value, bool) and speech.behaviour.effect == "read")
    keys = (f"{sort} in {action}", *filters, *["any in update"] * is_change, sort, fallback)
    place, snippet = voice.templates.argument(keys)
    tool = speech.step.tool.name
    if custom := voice.rule_phrase(argument.slot.rule, tool, "parameters", name_at(argument.at)):
        place, snippet, said = "after", custom, head.value(argument)
    text = snippet.render({**variables, "value": said})
    # A flag, a null or a user's own phrase can state a value without spelling it.
    if said not in text and not speech.is_taken(argument.at):
        speech.restate(argument.at, text)
    return place, text
