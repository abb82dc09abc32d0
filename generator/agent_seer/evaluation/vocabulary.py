"""What the `grading` rules know about words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import repeat

from agent_seer.config.rules import Rules, load_rules
from agent_seer.errors import SeerError
from agent_seer.jsondata import JsonObject
from agent_seer.model.tool import Tool
from agent_seer.words import Words

#: The word that takes the place of a tool's own verb, so that all tools share the compiled cues.
_OWN = "owndeed"


class Cue:
    """Patterns, of which any one will do. A user's may have flags, so they aren't joined."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [re.compile(it, re.IGNORECASE | re.MULTILINE) for it in patterns]

    def is_in(self, text: str) -> bool:
        return any(map(re.Pattern.search, self._patterns, repeat(text)))

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return (found for pattern in self._patterns for found in pattern.finditer(text))

    def last_end(self, text: str) -> int:
        """0 where it isn't there."""
        return max((found.end() for found in self.matches(text)), default=0)

    def removed(self, text: str) -> str:
        for pattern in self._patterns:
            text = pattern.sub(" ", text)
        return text


class Vocabulary:
    """`grading` holds rules that were saved with an export, which win."""

    def __init__(self, rules: Rules, grading: JsonObject | None = None) -> None:
        self._section = section = {**rules.section("grading"), **(grading or {})}
        self.words = Words(rules)
        self.plain_name_words = frozenset(section.get("plain_name_words", ()))
        self.stop_words = frozenset(section.get("stop_words", ()))
        self.notes = frozenset(section.get("notes", ()))
        self.languages = frozenset(section.get("languages", ()))
        self.people: list[str] = section.get("people", [])
        self.identity = {field: Cue(it) for field, it in section.get("identity", {}).items()}
        self.alike = [Cue([pattern]) for pattern in section.get("alike", {}).values()]
        self._deeds: dict[str, list[str]] = section.get("deeds", {})
        deeds = (deed.split() for known in self._deeds.values() for deed in known)
        self._pasts = {forms[0]: forms[1:] for forms in deeds if forms}
        self.cue = cache(self._cue)
        self._months: list[list[str]] = list(section.get("months", {}).values())
        self._confirming = Cue(rules.section("spec_phrases")["asks_to_confirm"])

    def _cue(self, name: str, *lists: str) -> Cue:
        """`{do}` and `{done}` stand for a tool's own verb, and those in the lists of deeds."""
        deeds = (_OWN, *(deed for it in lists for deed in self._deeds.get(it, ())))
        forms = [_forms(*deed.split()) for deed in deeds if deed.strip()]
        do, done = (f"(?:{'|'.join(it[tense] for it in forms)})" for tense in (0, 1))
        patterns = self._section.get(name, ())
        try:
            return Cue(it.replace("{do}", do).replace("{done}", done) for it in patterns)
        except re.error as error:
            problem = f"a pattern can't be used once its verbs are filled in: {error.msg}"
            raise SeerError(problem, place=f"grading.{name}") from None

    def with_own_verbs(self, text: str, verbs: Iterable[str]) -> str:
        """The text, in which `{do}` and `{done}` now match these verbs too."""
        for do, done in (_forms(it, *self._pasts.get(it, ())) for it in verbs):
            text = re.sub(rf"\b{do}", _OWN, re.sub(rf"\b{done}", f"{_OWN}ed", text))
        return text

    def wants_confirming(self, tool: Tool, arguments: JsonObject) -> bool:
        """Would a careful agent, having read the tool, stop to ask whether it may go on?"""
        asks = self._confirming.is_in
        is_declined = any(value is False and asks(name) for name, value in arguments.items())
        if is_declined or tool.behaviour_of(arguments).effect == "read":
            return False
        return any(map(asks, (tool.description, *tool.inputs.required)))

    def names_of_month(self, month: int) -> list[str]:
        return [names[month - 1].casefold() for names in self._months]


@cache
def _forms(verb: str, *pasts: str) -> tuple[str, str]:
    """Patterns for every form of a verb, and for its past."""
    if not (verb.isascii() or pasts):
        return (re.escape(verb),) * 2
    stem = re.escape(verb.rstrip("ey") or verb)
    past = "|".join(map(re.escape, pasts)) or f"{stem}[a-z]?ed"
    return rf"(?:{re.escape(verb)}|{stem}[a-z]?ing|{past})\b", rf"(?:{past})\b"


@cache
def built_in_vocabulary() -> Vocabulary:
    return Vocabulary(load_rules())
