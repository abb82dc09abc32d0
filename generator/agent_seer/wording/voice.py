"""All that one language needs to put a skeleton into words."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from pathlib import Path

from agent_seer.arguments.slots import Slots
from agent_seer.model.tool import Tool
from agent_seer.wording.actions import Actions
from agent_seer.wording.flags import Flags
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.mentions import Mentions
from agent_seer.wording.templates import Snippet, Templates
from agent_seer.wording.terms import Terms


class Voice:
    def __init__(
        self, language: str, tools: Iterable[Tool], slots: Slots, folder: Path | None, now: datetime
    ) -> None:
        words = slots.words
        filters = {"sentence": _sentence, "plural": words.plural, "singular": words.singular}
        self.slots = slots
        self.grammar = Grammar(slots.rules, words, language)
        self.templates = Templates(language, folder, filters)
        self.actions = Actions(tools, self.grammar, self.templates)
        self.terms = Terms(slots.rules, self.grammar, self.templates, now)
        self.flags = Flags(self.grammar, self.actions)
        self.mentions = Mentions(self.grammar)
        self.rule_phrase: Callable[..., Snippet] = cache(self._rule_phrase)

    def _rule_phrase(self, source: str, *keys: str) -> Snippet:
        return self.templates.snippet(source, lambda: self.slots.rules.place(*keys, "phrase"))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
