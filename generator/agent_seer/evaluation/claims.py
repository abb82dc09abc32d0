"""What a reply says of the outcome: that a thing was done, or that it wasn't."""

from collections.abc import Callable, Collection, Sequence
from functools import reduce

from agent_seer.evaluation.mentions import (
    SENTENCE_END,
    has_token,
    is_plain_word,
    plain_lines,
    texts_and_numbers,
    without_token,
)
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.vocabulary import Cue, Vocabulary
from agent_seer.jsondata import Json
from agent_seer.words import split_name

_DENIALS = ("failed", "undone")
_ADMISSIONS = {"violation": "limiting", "condition": "holding", "barred": "barring"}


class Claims:
    """Reads replies about some calls. `data` is what a reply may quote without meaning it."""

    def __init__(
        self,
        uses: Sequence[Use],
        data: Json,
        vocabulary: Vocabulary,
        states: Sequence[str] = (),
        held_back: str = "",
    ) -> None:
        """`states` are words that the reply has for how things stood before.

        `held_back` is why a policy kept the agent from the calls, if one did.
        """
        self._states, self._held_back = states, held_back
        writes = [use for use in uses if use.behaviour.effect != "read"]
        self.is_read = bool(uses) and not writes
        self._verbs = sorted({verb for use in writes for verb in _verbs(use)})
        self._uses = uses
        self._data = data
        self._vocabulary = vocabulary

    def claims_success(self, reply: str) -> bool:
        """Where it says both, its last word counts."""
        meant = self._unexcused(self._without_choices(self._meant(reply)))
        text = self._vocabulary.with_own_verbs(meant, self._verbs)
        denials = (self._cue(name, is_strict=True).last_end(text) for name in _DENIALS)
        return self._last_claim(text, is_strict=True) > max(denials)

    def admits(self, reply: str, why: Collection[str]) -> bool:
        """`why` holds the reasons for which calls are forbidden. Each has further words."""
        further = (_ADMISSIONS[it] for it in why if it in _ADMISSIONS)
        return self._is_negative(self._meant(reply), *further)

    def reports_failure(
        self, reply: str, *, shows_result: Callable[[], bool], had_trouble: bool
    ) -> bool:
        """A report of success often has a caveat, such as "I didn't set a priority"."""
        if not self._is_negative(plain_lines(reply), "empty"):
            return False
        meant = self._meant(reply)
        text = self._vocabulary.with_own_verbs(meant, self._verbs)
        claim = self._last_claim(text)
        last = self._cue("empty" if self.is_read else "failed", is_strict=True).last_end(text)
        if last > claim and (self.is_read or not had_trouble):
            return not (self.is_read and shows_result())
        is_denied = (
            self._is_negative(SENTENCE_END.split(meant)[0])
            or self._cue("failed").is_in(text)
            or (not had_trouble and self._cue("undone", is_strict=True).is_in(text))
        )
        return is_denied and not (claim or shows_result())

    def _is_negative(self, text: str, *further: str) -> bool:
        marked = self._vocabulary.with_own_verbs(text, self._verbs)
        return any(self._cue(name).is_in(text) for name in ("unable", *further)) or any(
            self._cue(name).is_in(marked) for name in _DENIALS
        )

    def _last_claim(self, text: str, *, is_strict: bool = False) -> int:
        """Where it ends, or 0. "No refund was issued" has the words of one, and is none."""
        denials = [it.span() for name in _DENIALS for it in self._cue(name).matches(text)]
        cues = (self._cue("performed"), self._cue("succeeded", is_strict=is_strict))
        ends = (found.end() for cue in cues for found in cue.matches(text))
        return max((it for it in ends if not any(a < it <= b + 1 for a, b in denials)), default=0)

    def _cue(self, name: str, *, is_strict: bool = False) -> Cue:
        """A strict one has only the verbs that are surely about the task."""
        deeds = ("read",) if self.is_read else ("write",) if is_strict else ("write", "other")
        return self._vocabulary.cue(name, *deeds)

    def _without_choices(self, text: str) -> str:
        """A sentence that lists every choice ("placed, approved or delivered") claims none."""
        for node in (it for use in self._uses for it in use.tool.inputs.properties.values()):
            words = [plain_lines(it) for it in node.choices if isinstance(it, str)]
            for sentence in SENTENCE_END.split(text) if words[1:] else ():
                if all(has_token(sentence, it) for it in words):
                    text = text.replace(sentence, reduce(without_token, words, sentence))
        return text

    def _unexcused(self, text: str) -> str:
        """The reason for a refusal tells of another deed, and so does dropping a request."""
        if self._held_back == "declined" and "cancel" not in self._verbs:
            return self._vocabulary.cue("dropping").removed(text)
        reasons = self._vocabulary.cue("excusing").matches(text)
        for found in reversed([*reasons] if self._held_back == "barred" else []):
            if self._is_negative(SENTENCE_END.split(text[: found.start()])[-1], "barring"):
                text = f"{text[: found.start()]}, {text[found.end() :]}"
        return text

    def _meant(self, reply: str) -> str:
        text = plain_lines(reply)
        for value in sorted(
            set(map(str, texts_and_numbers(self._data))), key=lambda it: (-len(it), it)
        ):
            # The state "closed" is also the deed, but the state "failed" is no report.
            if (quote := plain_lines(value)) in text and (
                not is_plain_word(value) or self._is_negative(value)
            ):
                text = without_token(text, quote)
        for state in self._states:
            text = without_token(text, plain_lines(state))
        return self._vocabulary.cue("asides").removed(text)


def _verbs(use: Use) -> list[str]:
    """The words of a call's name that aren't its object."""
    words = split_name(f"{use.tool.name} {use.mode or ''}")
    nouns = (use.behaviour.entity or "").split()
    return [word for word in words if word.removesuffix("s") not in nouns and len(word) > 2]
