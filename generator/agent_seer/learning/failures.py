"""Why a real tool refused a call, by the `learning.errors` rules."""

from typing import Literal, TypeAlias

from agent_seer.config.rules import Rules
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.vocabulary import Cue
from agent_seer.jsondata import Json

Cause: TypeAlias = Literal["transient", "permanent", "missing", "state", "arguments"]
_BY_CUE: tuple[Cause, ...] = ("transient", "permanent", "missing", "state")
_READ = 400


class Failures:
    def __init__(self, rules: Rules) -> None:
        self._cues = {key: Cue(it) for key, it in rules.section("learning")["errors"].items()}

    def is_one(self, result: Json) -> bool:
        """Some servers report an error as an ordinary text."""
        return isinstance(result, str) and self._cues["opening"].is_in(
            result[:_READ].partition("\n")[0]
        )

    def message(self, result: Json) -> str:
        """Without the words that only say that it is an error."""
        while isinstance(result, dict) and (inner := result.get("error") or result.get("message")):
            result = inner
        first, *rest = as_text(result).strip().splitlines() or [""]
        return " ".join(" ".join([self._cues["opening"].removed(first), *rest]).split())

    def cause(self, message: str) -> Cause:
        """What nothing else explains is put down to the arguments."""
        text = message[:_READ]
        is_plain = self._cues["arguments"].is_in(text)
        return next(
            (it for it in _BY_CUE if not is_plain and self._cues[it].is_in(text)), "arguments"
        )
