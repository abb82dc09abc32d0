"""Tools that do the same thing, such as `update_issue_title` and `issue_write`.

A call through another tool is the expected call if both have one effect, action and entity,
neither name says something that the other call doesn't, and the arguments carry over.
"""

from itertools import takewhile
from typing import NamedTuple

from agent_seer.evaluation.comparison import is_same_json
from agent_seer.evaluation.mentions import SENTENCE_END
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import Json, JsonObject, child
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.tool import Tool
from agent_seer.words import split_name

# `close_issue` acts, and `update_issue(state="closed")` updates.
_CHANGES = ("act", "update")


class Use(NamedTuple):
    """A tool, with the arguments of one call."""

    tool: Tool
    arguments: JsonObject

    @property
    def behaviour(self) -> Behaviour:
        return self.tool.behaviour_of(self.arguments)

    @property
    def mode(self) -> Json:
        return self.arguments.get(self.tool.switch) if self.tool.switch else None


def restated(actual: Use, expected: Use, vocabulary: Vocabulary) -> JsonObject | None:
    """The actual call as arguments of the expected tool; None if it does something else."""
    if actual.tool is expected.tool:
        return _by_expected_twin(actual.arguments, expected)
    if not _is_alike(actual.behaviour, expected.behaviour):
        return None
    own, wanted = _name_words(actual, vocabulary), _name_words(expected, vocabulary)
    if own == wanted and actual.mode == expected.mode:
        # The same name from two sources: only their descriptions tell them apart.
        if actual.tool.description != expected.tool.description:
            return None
    elif _unexplained(actual, expected, vocabulary) or _unexplained(expected, actual, vocabulary):
        return None
    return _carried_over(actual, expected, vocabulary)


def is_of_another_sort(first: Use | None, second: Use, vocabulary: Vocabulary) -> bool:
    """A `code_alert` is no `secret_alert`, though both are alerts to the simulator."""
    if first is None or first.behaviour.entity != second.behaviour.entity:
        return False
    noun = (second.behaviour.entity or "").rpartition(" ")[2]
    ours, theirs = (
        {*takewhile(noun.__ne__, vocabulary.words.stems(it.tool.name))}
        - {*vocabulary.plain_name_words}
        for it in (first, second)
    )
    return not (ours <= theirs or theirs <= ours)


def _by_expected_twin(arguments: JsonObject, expected: Use) -> JsonObject:
    """`assignee: "x"` and `assignees: ["x"]` say the same."""
    for one, many in (
        it.names for it in expected.behaviour.relations if it.kind == "twin" and not it.at
    ):
        rest = {name: it for name, it in arguments.items() if name not in (one, many)}
        items = arguments.get(many)
        if one in arguments and many not in arguments and many in expected.arguments:
            arguments = {**rest, many: [arguments[one]]}
        elif one in expected.arguments and one not in arguments and isinstance(items, list):
            arguments = {**rest, one: items[0]} if len(items) == 1 else arguments
    return arguments


def _is_alike(first: Behaviour, second: Behaviour) -> bool:
    if first.effect != second.effect or not first.entity or first.entity != second.entity:
        return False
    is_change = first.action in _CHANGES and second.action in _CHANGES
    return is_change or (first.action is not None and first.action == second.action)


def _name_words(use: Use, vocabulary: Vocabulary) -> set[str]:
    return set(vocabulary.words.stems(f"{use.tool.name} {use.mode or ''}"))


def _unexplained(use: Use, other: Use, vocabulary: Vocabulary) -> bool:
    """Does a word of this tool's name say what nothing about the other call says?"""
    stems, behaviour = vocabulary.words.stems, other.behaviour
    known = {*vocabulary.plain_name_words, *_name_words(other, vocabulary)}
    known.update(stems(behaviour.entity or ""))
    if behaviour.action in _CHANGES:
        known.update(word for name in other.arguments for word in stems(name))
    known.update(word for name in _flags(other) for word in stems(name))
    if behaviour.effect == "read" and not other.tool.modes:
        known.update(_qualifiers(use, other, vocabulary))
    states = [value for name, value in other.arguments.items() if _is_choice(other, name)]
    left = _name_words(use, vocabulary) - known
    return any(not any(_is_state_of(word, state) for state in states) for word in left)


def _qualifiers(use: Use, other: Use, vocabulary: Vocabulary) -> set[str]:
    """`read_text_file` narrows `read_file` by a word, and the latter says that it reads text."""
    if not _name_words(other, vocabulary) < _name_words(use, vocabulary):
        return set()
    opening = SENTENCE_END.split(other.tool.description, maxsplit=1)[0]
    last = vocabulary.words.stems(use.tool.name)[-1]
    return set(vocabulary.words.stems(opening)) - {last}


def _flags(use: Use) -> list[str]:
    """The flags that a write turns on: `draft` makes `create_post` a `create_draft_post`."""
    on = [name for name, value in use.arguments.items() if value is True]
    return on if use.behaviour.effect != "read" else []


def _is_named(flag: str, words: set[str], vocabulary: Vocabulary) -> bool:
    return words.issuperset({*vocabulary.words.stems(flag)} - {"is"})


def _is_choice(use: Use, name: str) -> bool:
    node = use.tool.inputs.properties.get(name)
    return bool(node and node.choices) and use.behaviour.action in _CHANGES


def _is_state_of(verb: str, value: Json) -> bool:
    """`closed` is what `close` leaves."""
    return str(value).lower() in (verb, f"{verb}d", f"{verb}ed")


def _carried_over(actual: Use, expected: Use, vocabulary: Vocabulary) -> JsonObject:
    names = {_meaning(expected, name): name for name in expected.tool.inputs.properties}
    names.update((split_name(name), name) for name in expected.tool.inputs.properties)
    declared = actual.tool.inputs.properties
    defaults = {
        n: node.keywords["default"] for n, node in declared.items() if "default" in node.keywords
    }
    verbs = _name_words(expected, vocabulary)
    own = _name_words(actual, vocabulary)
    carried = _implied(expected, own)
    carried |= {it: True for it in _flags(expected) if _is_named(it, own - verbs, vocabulary)}
    for name, value in {**defaults, **actual.arguments}.items():
        if name == actual.tool.switch:
            continue
        target = names.get(split_name(name)) or names.get(_meaning(actual, name))
        is_default = name in defaults and is_same_json(defaults[name], value)
        is_implied = _is_choice(actual, name) and any(_is_state_of(v, value) for v in verbs)
        is_implied |= name in _flags(actual) and _is_named(name, verbs - own, vocabulary)
        if target in expected.arguments or not (is_default or is_implied):
            carried[target or name] = value
    return carried


def _implied(expected: Use, verbs: set[str]) -> JsonObject:
    """The expected arguments that the other tool's name states."""
    return {
        name: value
        for name, value in expected.arguments.items()
        if name == expected.tool.switch
        or (_is_choice(expected, name) and any(_is_state_of(verb, value) for verb in verbs))
    }


def _meaning(use: Use, name: str) -> tuple[str, ...]:
    """What a parameter identifies, so that `issue_number` and `number` can be the same."""
    identity = use.behaviour.identifiers.get(child("", name))
    return ("", *identity) if identity else split_name(name)
