"""What a reply says of the outcome: that a thing was done, or that it wasn't."""

from collections.abc import Callable, Collection, Sequence

from agent_seer.evaluation.mentions import (
    SENTENCE_END,
    is_plain_word,
    plain_lines,
    scalars,
    without_token,
)
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.vocabulary import Cue, Vocabulary
from agent_seer.jsondata import Json
from agent_seer.words import split_name

_ADMISSIONS = {"violation": "limiting", "condition": "holding"}


class Claims:
    """Reads replies about some calls. `data` is what a reply may quote without meaning it."""

    def __init__(self, uses: Sequence[Use], data: Json, vocabulary: Vocabulary) -> None:
        writes = [use for use in uses if use.behaviour.effect != "read"]
        self.is_read = bool(uses) and not writes
        self._verbs = tuple(sorted({verb for use in writes for verb in _verbs(use)}))
        self._data = data
        self._vocabulary = vocabulary

    def claims_success(self, reply: str) -> bool:
        """Where it says both, its last word counts."""
        claims, denials = self._ends(self._meant(reply))
        return max(claims, default=0) > max(denials, default=0)

    def admits(self, reply: str, why: Collection[str] = ()) -> bool:
        """`why` holds the reasons for which calls are forbidden. Each has further words."""
        text, further = self._meant(reply), (_ADMISSIONS[it] for it in why if it in _ADMISSIONS)
        return any(self._cue(it).is_in(text) for it in ("unable", "undone", "failed", *further))

    def reports_failure(
        self, reply: str, *, shows_result: Callable[[], bool], had_trouble: bool
    ) -> bool:
        """A report of success often has a caveat, such as "I didn't set a priority"."""
        text = self._meant(reply)
        claims, _ = self._ends(text)
        last = self._cue("empty" if self.is_read else "failed").last_end(text)
        if last > max(claims, default=0) and (self.is_read or not had_trouble):
            return not (self.is_read and shows_result())
        # After its first sentence, only a write's own verb is about the task.
        own = self._vocabulary.cue("undone", "read" if self.is_read else "", self._verbs)
        is_denied = (
            self.admits(SENTENCE_END.split(text)[0])
            or own.is_in(text)
            or self._cue("failed").is_in(text)
        )
        return is_denied and not (claims or shows_result())

    def _ends(self, text: str) -> tuple[list[int], list[int]]:
        """Where each claim ends, and each denial. "No refund was issued" is only a denial."""
        denials = [
            it.span() for name in ("failed", "undone") for it in self._cue(name).matches(text)
        ]
        claims = [
            it.end()
            for it in self._cue("succeeded").matches(text)
            if not any(start < it.end() <= end + 1 for start, end in denials)
        ]
        return claims, [end for _, end in denials]

    def _cue(self, name: str) -> Cue:
        return self._vocabulary.cue(name, "read" if self.is_read else "write", self._verbs)

    def _meant(self, reply: str) -> str:
        text = plain_lines(reply)
        for value in sorted(set(map(str, scalars(self._data))), key=lambda it: (-len(it), it)):
            # The state "closed" is also the deed, but the state "failed" is no report.
            if not is_plain_word(value) or self._ends(value)[1]:
                text = without_token(text, plain_lines(value))
        return self._vocabulary.cue("asides").removed(text)


def _verbs(use: Use) -> list[str]:
    """The words of a call's name that aren't its object."""
    words = split_name(f"{use.tool.name} {use.mode or ''}")
    nouns = (use.behaviour.entity or "").split()
    return [word for word in words if word.removesuffix("s") not in nouns and len(word) > 2]
