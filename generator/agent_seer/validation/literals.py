"""What any other wording of a user's message must hold, and what it must not."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from agent_seer.jsondata import Json, scalars, values_at
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool

_QUOTES = "\"'`“”‘’「」『』«»"
_QUOTATION = re.compile(r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」|`([^`]+)`')
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
# Scripts that put no space between words can't make a value longer.
_LETTER = r"[^\W\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]"
_GOES_ON_BEFORE = re.compile(rf"(?:(?<={_LETTER})|(?<={_LETTER}[-.:/])|(?<=-)(?=\d)){_LETTER}")
_GOES_ON_AFTER = re.compile(rf"(?<={_LETTER})[-.:/]?{_LETTER}")


class Literal(NamedTuple):
    """Words of a message. An agent copies those that are exact, so their case matters."""

    text: str
    is_exact: bool = False

    def matches(self, message: str) -> Iterator[re.Match[str]]:
        """Those that are no part of something longer, as 20 is of 20.5 and of -20."""
        pattern = re.escape(self.text)
        if not self.is_exact:
            pattern = "(?i)" + re.sub(f"[{_QUOTES}]", f"[{_QUOTES}]", pattern)
        return (
            it
            for it in re.finditer(pattern, message)
            if not _GOES_ON_BEFORE.match(message, it.start())
            and not _GOES_ON_AFTER.match(message, it.end())
        )

    def found_in(self, message: str) -> str:
        """The words as the message spells them, or ""."""
        return next((it[0] for it in self.matches(message)), "")


def literals(
    scenario: Scenario, turn: int, tools: Mapping[str, Tool], *, is_run: bool
) -> list[Literal]:
    """A message's values, quotations, numbers and pinned words; none that another one holds.

    `is_run` says that an agent will try the new wording, which checks what `is_paraphrased`.
    """
    message = scenario.messages[turn]
    found = [
        *_stated(scenario, message, tools, is_run),
        *(Literal("".join(it), True) for it in _QUOTATION.findall(message)),
        *(Literal(it, True) for it in _NUMBER.findall(message)),
        *(Literal(it) for it in (scenario.wanted, *scenario.pinned) if it),
    ]
    kept, rest = [], message
    for literal in sorted(set(found), key=lambda it: (-len(it.text), it.text, not it.is_exact)):
        if literal.found_in(rest):
            kept.append(literal)
            rest = without(rest, [literal], "\n")
    return sorted(kept, key=lambda it: message.find(it.found_in(message)))


def _stated(
    scenario: Scenario, message: str, tools: Mapping[str, Tool], is_run: bool
) -> Iterator[Literal]:
    for call in scenario.calls:
        for at, source in call.sources.items():
            if source.origin == "user" and source.text in message:
                values = (Literal(it, True) for it in _texts(values_at(call.arguments, at)))
                copied = [it for it in values if it.found_in(source.text)]
                yield from copied
                if not (copied or (is_run and is_paraphrased(call, at, tools))):
                    yield Literal(source.text)


def is_paraphrased(call: Call | ForbiddenCall, at: str, tools: Mapping[str, Tool]) -> bool:
    """Is it a flag or a choice, which has no words of its own, in a call that a run would show?"""
    node = tools[call.tool].inputs.at(at)
    has_words = bool(_texts(values_at(call.arguments, at))) and not (node and node.choices)
    return isinstance(call, Call) and not has_words


def withheld(scenario: Scenario, turn: int) -> list[Literal]:
    """What the agent has yet to look up, ask for, be told or report, the longest first."""
    seen = "\n".join([scenario.env, *scenario.messages[: turn + 1]])
    values: list[Json] = [answer.value for answer in scenario.answer]
    for call in scenario.calls:
        for at, source in call.sources.items():
            is_unsaid = source.origin == "user" and not Literal(source.text).found_in(seen)
            if is_unsaid or source.origin == "result":
                values += [source.text, values_at(call.arguments, at)]
    texts = sorted(set(_texts(values)), key=lambda it: (-len(it), it))
    return [it for it in map(Literal, texts) if not it.found_in(seen)]


def without(message: str, found: list[Literal], mark: str = " ") -> str:
    """The message with a mark in place of each of these."""
    for literal in sorted(found, key=lambda it: -len(it.text)):
        for match in reversed([*literal.matches(message)]):
            message = message[: match.start()] + mark + message[match.end() :]
    return message


def _texts(values: list[Json]) -> list[str]:
    texts = (str(it) for it in scalars(values) if type(it) in (str, int, float))
    return [it for it in texts if it.strip()]
