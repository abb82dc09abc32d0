"""Whether a rewrite still asks for just what the template's wording did.

A fair rewrite that is refused costs little, since the template's wording stays. An unfair one that
is kept fails good agents. So where words alone can't tell, the checks refuse.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agent_seer.jsondata import Json, find, leaves, name_at
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.rewording.reading import (
    QUOTATION,
    Reading,
    Vocabulary,
    bounded,
    is_value,
    is_word,
)
from agent_seer.words import Words, split_name


@dataclass(frozen=True)
class Message:
    """One of a scenario's user messages, in the template's wording."""

    scenario: Scenario
    turn: int
    tools: Mapping[str, Tool]
    vocabulary: Vocabulary
    words: Words

    @property
    def text(self) -> str:
        return self.scenario.messages[self.turn]

    @cached_property
    def values(self) -> tuple[str, ...]:
        """The source texts and quotations in it, longest first."""
        stated = {text for text, _ in self._stated()}
        return tuple(sorted(stated, key=lambda text: (-len(text), text)))

    @cached_property
    def verbatim(self) -> frozenset[str]:
        """The texts that an agent copies from it, and whose case and quoting therefore matter."""
        return frozenset(
            leaf
            for text, value in self._stated()
            for _, leaf in leaves(value)
            if isinstance(leaf, str) and leaf and leaf in text
        )

    @cached_property
    def reading(self) -> Reading:
        return self.vocabulary.read(self.text, self.values)

    def _stated(self) -> Iterator[tuple[str, Json]]:
        for call in self.scenario.calls:
            for at, source in call.sources.items():
                if source.origin == "user" and source.text and source.text in self.text:
                    yield source.text, [value for _, value in find(call.arguments, at)]
        for groups in QUOTATION.findall(self.text):
            yield "".join(groups), "".join(groups)


def objection(message: Message, rewrite: str) -> str:
    """Why a rewrite can't stand for the message, or "" if it can."""
    old, new = message.reading, message.vocabulary.read(rewrite, message.values)
    return next((reason for reason, fails in _CHECKS.items() if fails(message, old, new)), "")


def _changes_language(message: Message, old: Reading, new: Reading) -> bool:
    return message.words.language_of(old.frame) != message.words.language_of(new.frame)


def _is_no_request(message: Message, old: Reading, new: Reading) -> bool:
    signs = message.vocabulary.not_requests
    return any(len(sign.findall(new.frame)) > len(sign.findall(old.frame)) for sign in signs)


def _is_not_plain(_: Message, old: Reading, new: Reading) -> bool:
    added = Counter(new.text) - Counter(old.text)
    return any(unicodedata.category(char).startswith(("C", "Zl", "Zp")) for char in added)


def _names_a_tool(message: Message, old: Reading, new: Reading) -> bool:
    return _newly_mentions(old, new, (call.tool for call in message.scenario.calls))


def _gives_away(message: Message, old: Reading, new: Reading) -> bool:
    """What the agent must look up, ask for or answer lies among these."""
    scenario = message.scenario
    held = [
        [call.arguments for call in scenario.calls],
        [call.result for call in scenario.expected_tool_calls],
        [answer.value for answer in scenario.answer],
    ]
    values = (leaf for _, leaf in leaves(held) if type(leaf) in (str, int, float))
    return _newly_mentions(old, new, map(str, values))


def _changes_a_value(message: Message, old: Reading, new: Reading) -> bool:
    return (
        _counted(old, is_value) != _counted(new, is_value)
        or bool(old.quoted - new.quoted)
        or any(new.text.count(text) < old.text.count(text) for text in message.verbatim)
    )


def _changes_a_quotation(_: Message, old: Reading, new: Reading) -> bool:
    return new.other_quotes != old.other_quotes


def _changes_a_number(_: Message, old: Reading, new: Reading) -> bool:
    return Counter(re.findall(r"\d+", old.frame)) != Counter(re.findall(r"\d+", new.frame))


def _adds_a_name(message: Message, old: Reading, new: Reading) -> bool:
    return any(token in new.names or not is_word(token) for token in _added(message, old, new))


def _changes_a_condition(message: Message, old: Reading, new: Reading) -> bool:
    """Each "not" and "if" must still stand before the same word."""

    def governed(reading: Reading) -> Counter[tuple[str, str]]:
        tokens = [token for token in reading.tokens if token not in message.vocabulary.links]
        pairs = pairwise([*tokens, ""])
        return Counter(pair for pair in pairs if pair[0] in message.vocabulary.conditions)

    return governed(old) != governed(new)


def _changes_a_qualifier(message: Message, old: Reading, new: Reading) -> bool:
    is_qualifier = message.vocabulary.qualifiers.__contains__
    return _counted(old, is_qualifier) != _counted(new, is_qualifier)


def _changes_an_action(message: Message, old: Reading, new: Reading) -> bool:
    is_action = message.vocabulary.actions.__contains__
    before, after = list(_counted(old, is_action)), list(_counted(new, is_action))
    is_ordered = len(message.scenario.calls) > 1 and message.scenario.kind != "parallel"
    return before != after if is_ordered else set(before) != set(after)


def _swaps_values(_: Message, old: Reading, new: Reading) -> bool:
    """Does a value now stand among the words that another one stood among?"""
    before = _surroundings(old.tokens)
    return any(
        len(around & other) > len(around & before[value])
        for value, around in _surroundings(new.tokens).items()
        for other in before.values()
    )


def _reorders_values(_: Message, old: Reading, new: Reading) -> bool:
    """Values that follow the same word are told apart only by their order."""

    def by_lead(reading: Reading) -> dict[str, list[str]]:
        values = defaultdict(list)
        for lead, token in pairwise(reading.tokens):
            if is_value(token):
                values[lead].append(token)
        return values

    before = by_lead(old)
    return any(
        values != before[lead] and sorted(values) == sorted(before[lead])
        for lead, values in by_lead(new).items()
    )


def _drops_a_word(message: Message, old: Reading, new: Reading) -> bool:
    """Counted, since a second step may be made wholly of the first one's words."""
    return not set(Counter(old.tokens) - Counter(new.tokens)) <= message.vocabulary.links


def _adds_a_detail(message: Message, old: Reading, new: Reading) -> bool:
    """Naming the parameter that a value is for adds nothing; naming another, or a choice, does."""
    calls = message.scenario.calls
    used = {word for call in calls for name in call.arguments for word in split_name(name)}
    offered = {
        word
        for call in calls
        for name in _options(message.tools[call.tool])
        for word in split_name(name)
    }
    added = _added(message, old, new) - used
    # Any word at all could be taken for the value that the agent is meant to ask for.
    most = 0 if message.scenario.asks else message.vocabulary.most_new_words
    return len(added) > most or not added.isdisjoint(offered)


def _options(tool: Tool) -> Iterator[str]:
    yield from tool.parameters.get("properties", {})
    yield from (str(leaf) for at, leaf in leaves(tool.parameters) if name_at(at) == "enum")


def _added(message: Message, old: Reading, new: Reading) -> set[str]:
    return set(new.tokens) - set(old.tokens) - message.vocabulary.links


def _counted(reading: Reading, wanted: Callable[[str], bool]) -> Counter[str]:
    return Counter(filter(wanted, reading.tokens))


def _newly_mentions(old: Reading, new: Reading, texts: Iterable[str]) -> bool:
    before, after = old.text.casefold(), new.text.casefold()
    folded = (text.casefold() for text in texts if text.strip())
    patterns = (bounded(re.escape(text), text) for text in folded if text in after)
    return any(re.search(found, after) and not re.search(found, before) for found in patterns)


def _surroundings(tokens: Sequence[str]) -> dict[str, set[tuple[str, str]]]:
    """For each value, the two words before it and the one after, with the side of each.

    The word just before counts twice, since it most often gives the value's role.
    """
    around: dict[str, set[tuple[str, str]]] = {}
    for index, token in enumerate(tokens):
        if is_value(token):
            near = [("before", word) for word in tokens[max(index - 2, 0) : index]]
            near += [("just before", word) for _, word in near[-1:]]
            near += [("after", word) for word in tokens[index + 1 : index + 2]]
            around.setdefault(token, set()).update(pair for pair in near if not is_value(pair[1]))
    return around


# The first that fails is reported, and each may rely on those before it having passed.
_CHECKS: Mapping[str, Callable[[Message, Reading, Reading], bool]] = {
    "is in another language": _changes_language,
    "is no longer a request": _is_no_request,
    "adds lines or hidden characters": _is_not_plain,
    "names a tool": _names_a_tool,
    "gives away a withheld value": _gives_away,
    "drops or changes a value": _changes_a_value,
    "adds or drops a quotation": _changes_a_quotation,
    "adds or drops a number": _changes_a_number,
    "changes a negation or condition": _changes_a_condition,
    "changes a limit, time or quantity": _changes_a_qualifier,
    "changes what is to be done": _changes_an_action,
    "adds a name": _adds_a_name,
    "swaps values": _swaps_values,
    "reorders values": _reorders_values,
    "drops a word that matters": _drops_a_word,
    "adds a detail": _adds_a_detail,
}
