"""From a model's answers to a scenario in other words, which has yet to be tried."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from agent_seer.model.scenario import Scenario
from agent_seer.validation.excerpts import Excerpt, without
from agent_seer.validation.rewrites import Rewrites

_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_WRAPPED = re.compile(r'```\w*\n(.*)\n```|"(.*)"|“(.*)”', re.DOTALL)


class Draft(NamedTuple):
    #: None where no message has changed.
    scenario: Scenario | None
    #: For each message that was sent, why it stays as it was, or "".
    outcomes: list[str]


def why_unsent(scenario: Scenario, turn: int, kept: list[Excerpt]) -> str:
    """Why a message is not worth a request, or "" if it is."""
    if not re.search(r"\w", without(scenario.messages[turn], kept)):
        return "all of it must be kept"
    if not scenario.calls:
        return "no tool fits it, so no run could show a change"
    return ""


def drafted(scenario: Scenario, answers: Mapping[int, str], rewrites: Rewrites) -> Draft:
    """Each answer is for the message of one turn, and gets the exact checks by itself."""
    texts, outcomes = {}, []
    for turn, answer in answers.items():
        message = scenario.messages[turn]
        text = _unwrapped(answer, message)
        if not text:
            outcomes.append("the answer is empty or cut off")
        elif text == message:
            outcomes.append("the answer is the same text")
        elif any(map(_is_hidden, set(text) - set(message))):
            outcomes.append("the rewrite adds lines or hidden characters")
        elif objection := rewrites.objection(scenario, turn, text):
            outcomes.append(f"the rewrite {objection.reason}")
        else:
            texts[turn] = text
            outcomes.append("")
    return Draft(rewrites.applied(scenario, texts) if texts else None, outcomes)


def _unwrapped(answer: str, original: str) -> str:
    """The answer without the reasoning, fence or quotation marks that models put around one."""
    text = _THOUGHTS.sub("", answer).strip()
    wrapped = None if _WRAPPED.fullmatch(original) else _WRAPPED.fullmatch(text)
    return "".join(wrapped.groups("")).strip() if wrapped else text


def _is_hidden(char: str) -> bool:
    return unicodedata.category(char).startswith(("C", "Zl", "Zp"))
