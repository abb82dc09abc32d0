"""The exact checks on another wording of a user's message, whoever wrote it.

None of them judges meaning: only an agent that tries the task can.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from agent_seer.config.rules import Rules
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario, Source
from agent_seer.model.tool import Tool
from agent_seer.validation.checks import faults
from agent_seer.validation.excerpts import (
    Excerpt,
    is_paraphrased,
    lost,
    to_keep,
    withheld,
    without,
)
from agent_seer.words import Words, split_name

_AnyCall = TypeVar("_AnyCall", Call, ForbiddenCall)
_NAME = re.compile(r"\w+(?:[-./:]\w+)*", re.ASCII)


class Objection(NamedTuple):
    #: What the wording does, in words by which refusals can be counted.
    reason: str
    detail: str = ""


class Rewrites:
    """`is_run` says that a wording which passes will also be tried by an agent."""

    def __init__(self, tools: Mapping[str, Tool], rules: Rules, *, is_run: bool) -> None:
        self._tools = tools
        self._rules = rules
        self._is_run = is_run

    def to_keep(self, scenario: Scenario, turn: int) -> list[Excerpt]:
        return to_keep(scenario, turn, self._tools, is_run=self._is_run)

    def objection(self, scenario: Scenario, turn: int, text: str) -> Objection | None:
        """Why a text can't stand for one of the messages that the templates gave."""
        message, kept = scenario.messages[turn], self.to_keep(scenario, turn)
        if self._changes_language(scenario, without(message, kept), without(text, kept)):
            return Objection("is in another language")
        if named := sorted(self._names_in(text) - self._names_in(message)):
            return Objection("names a tool", named[0])
        if given := [it for it in withheld(scenario, turn) if it.found_in(text)]:
            return Objection("gives away a withheld value", given[0].text)
        if lacking := lost(kept, text):
            return Objection("drops or changes what it must keep", lacking[0].text)
        if found := faults(self.applied(scenario, {turn: text}), self._tools):
            return Objection("fails validation", "; ".join(found))
        return None

    def applied(self, scenario: Scenario, texts: Mapping[int, str]) -> Scenario:
        """With these texts for the messages of those turns, and sources that quote them."""
        messages = [texts.get(turn, it) for turn, it in enumerate(scenario.messages)]

        def requoted(call: _AnyCall, at: str, source: Source) -> Source:
            last = call.turn if isinstance(call, Call) else 0
            said = "\n".join(messages[: last + 1])
            if source.origin != "user" or source.text in said:
                return source
            text = Excerpt(source.text).found_in(said)
            if not text and self._is_run and is_paraphrased(call, at, self._tools):
                turns = (n for n in range(last, -1, -1) if source.text in scenario.messages[n])
                text = messages[next(turns, last)]
            return replace(source, text=text or source.text)

        def updated(call: _AnyCall) -> _AnyCall:
            sources = {at: requoted(call, at, it) for at, it in call.sources.items()}
            return replace(call, sources=sources)

        return replace(
            scenario,
            task=messages[0],
            replies=tuple(messages[1:]),
            template_task=scenario.task,
            template_replies=scenario.replies,
            expected_tool_calls=tuple(map(updated, scenario.expected_tool_calls)),
            forbidden_tool_calls=tuple(map(updated, scenario.forbidden_tool_calls)),
        )

    def _changes_language(self, scenario: Scenario, old: str, new: str) -> bool:
        """By script. Latin letters stand in every language's texts."""
        language_of = self._words.language_of
        is_other = language_of(new) not in (scenario.language, language_of(old))
        return is_other or (_scripts(old) <= {"LATIN"} and not _scripts(new) <= {"LATIN"})

    def _names_in(self, text: str) -> set[str]:
        return self._names.intersection(_NAME.findall(text.lower()))

    @cached_property
    def _names(self) -> set[str]:
        """A name of one word, such as `search`, is also what a user would say."""
        return {name.lower() for name in self._tools if split_name(name)[1:]}

    @cached_property
    def _words(self) -> Words:
        return Words(self._rules)


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(it, "").partition(" ")[0] for it in text if it.isalpha()}
