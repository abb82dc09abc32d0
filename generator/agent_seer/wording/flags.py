"""Says what a boolean does: "include the archived ones", "make it private", "with dry run on"."""

import re
from functools import cache
from typing import NamedTuple

from agent_seer.arguments.slots import Slot
from agent_seer.wording.actions import Actions
from agent_seer.wording.grammar import Grammar


class Flag(NamedTuple):
    #: Which phrase in phrases.yaml says it, and the words that go into that phrase.
    sort: str
    words: str


class Flags:
    def __init__(self, grammar: Grammar, actions: Actions) -> None:
        self._grammar = grammar
        self._actions = actions
        self.of = cache(self._of)

    def _of(self, slot: Slot, name: str, label: str) -> Flag:
        """By the `flags` rules on its name, else by what its description says it does."""
        grammar = self._grammar
        for sort, pattern in grammar.table("flags").items():
            if found := re.fullmatch(pattern, name):
                return Flag(sort, grammar.translated(found["words"] or name))
        described = grammar.pattern("flag_openings").sub("", slot.description.strip())
        does = self._actions.from_text(described, None) if described else ""
        if does and len(does.split()) > 1 and not grammar.pattern("unfit_for_flags").search(does):
            return Flag("does", grammar.tidied(does))
        first, _, rest = name.partition(" ")
        if rest and first in grammar.verbs and first in grammar.table("flag_verbs"):
            return Flag("does", name)
        return Flag("option", label)
