"""What any other wording of a user's message must hold, and what it must not."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from agent_seer.jsondata import Json, scalars, values_at
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool
from agent_seer.words import UNSPACED

_QUOTES = "\"'`“”‘’「」『』«»"
_QUOTATION = re.compile(r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」|`([^`]+)`')
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# Scripts that put no space between words can't make a value longer.
_LETTER = rf"[^\W{UNSPACED}]"
#: Places at which a value goes on: 20 is no part of 20.5, -20, 20,000, 20万 or v20.
_WITHIN_A_VALUE = (
    re.compile(rf"(?:(?<={_LETTER})|(?<={_LETTER}[-.:/])){_LETTER}|(?<=-)\d|(?<=\d,)\d{{3}}\b"),
    re.compile(rf"(?<={_LETTER})[-.:/]?{_LETTER}|(?<=\d)(?:,\d{{3}}(?!\d)|[百千万亿])"),
)
_WITHIN_A_WORD = (re.compile(r"(?<=\d)\d|(?<=[A-Za-z])[A-Za-z]"),) * 2


class Excerpt(NamedTuple):
    """Words of a message. An agent copies those that are exact, so their case matters."""

    text: str
    is_exact: bool = False
    #: It counts even as a piece of a longer value, as 180 does in 180USD.
    is_secret: bool = False

    def matches(self, message: str) -> Iterator[re.Match[str]]:
        pattern = re.escape(self.text)
        if not self.is_exact:
            pattern = "(?i)" + re.sub(f"[{_QUOTES}]", f"[{_QUOTES}]", pattern)
        before, after = _WITHIN_A_WORD if self.is_secret else _WITHIN_A_VALUE
        return (
            it
            for it in re.finditer(pattern, message)
            if not (before.match(message, it.start()) or after.match(message, it.end()))
        )

    def found_in(self, message: str) -> str:
        """The words as the message spells them, or ""."""
        return next((it[0] for it in self.matches(message)), "")


def to_keep(
    scenario: Scenario, turn: int, tools: Mapping[str, Tool], *, is_run: bool
) -> list[Excerpt]:
    """A message's values, quotations, numbers and pinned words; none that another one holds.

    `is_run` says that an agent will try the new wording, which checks what `is_paraphrased`.
    """
    message = scenario.messages[turn]
    found = [
        *_stated(scenario, message, tools, is_run),
        *(Excerpt("".join(it), True) for it in _QUOTATION.findall(message)),
        *(Excerpt(it, True) for it in _NUMBER.findall(message)),
        *(Excerpt(it) for it in (scenario.wanted, *scenario.pinned) if it),
    ]
    kept, rest = [], message
    for excerpt in sorted(set(found), key=lambda it: (-len(it.text), it.text, not it.is_exact)):
        if excerpt.found_in(rest):
            kept.append(excerpt)
            rest = without(rest, [excerpt], "\n")
    return sorted(kept, key=lambda it: message.find(it.found_in(message)))


def _stated(
    scenario: Scenario, message: str, tools: Mapping[str, Tool], is_run: bool
) -> Iterator[Excerpt]:
    for call in scenario.calls:
        for at, source in call.sources.items():
            if source.origin == "user" and source.text in message:
                values = (Excerpt(it, True) for it in _texts(values_at(call.arguments, at)))
                copied = [it for it in values if it.found_in(source.text)]
                yield from copied
                if not (copied or (is_run and is_paraphrased(call, at, tools))):
                    yield Excerpt(source.text)


def is_paraphrased(call: Call | ForbiddenCall, at: str, tools: Mapping[str, Tool]) -> bool:
    """Is it a flag or a choice, which has no words of its own, in a call that a run would show?"""
    node = tools[call.tool].inputs.at(at)
    has_words = bool(_texts(values_at(call.arguments, at))) and not (node and node.choices)
    return isinstance(call, Call) and not has_words


def withheld(scenario: Scenario, turn: int) -> list[Excerpt]:
    """What the agent has yet to look up, ask for, be told or report, the longest first."""
    seen = "\n".join([scenario.env, *scenario.messages[: turn + 1]])
    values: list[Json] = [answer.value for answer in scenario.answer]
    for call in scenario.calls:
        for at, source in call.sources.items():
            is_unsaid = source.origin == "user" and not Excerpt(source.text).found_in(seen)
            if is_unsaid or source.origin == "result":
                values += [source.text, values_at(call.arguments, at)]
    texts = sorted(set(_texts(values)), key=lambda it: (-len(it), it))
    return [it for text in texts if not (it := Excerpt(text, is_secret=True)).found_in(seen)]


def lost(kept: list[Excerpt], text: str) -> list[Excerpt]:
    """Those that a text lacks. Within a longer quotation, they are part of another value."""
    own = {it.text.casefold() for it in kept}

    def unless_own(found: re.Match[str]) -> str:
        quoted = found[0][1:-1].casefold()
        return found[0] if any(quoted in it for it in own) else "\n"

    rest = _QUOTATION.sub(unless_own, text)
    return [it for it in kept if not it.found_in(rest)]


def without(message: str, found: list[Excerpt], mark: str = " ") -> str:
    """The message with a mark in place of each of these."""
    for excerpt in sorted(found, key=lambda it: -len(it.text)):
        for match in reversed([*excerpt.matches(message)]):
            message = message[: match.start()] + mark + message[match.end() :]
    return message


def _texts(values: list[Json]) -> list[str]:
    texts = (str(it) for it in scalars(values) if type(it) in (str, int, float))
    return [it for it in texts if it.strip()]
