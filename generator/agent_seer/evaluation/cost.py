"""What a run will cost in tokens, and keeping it within a cap."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from agent_seer.evaluation.offering import Offering
from agent_seer.jsondata import Json, canonical
from agent_seer.model.scenario import Scenario

# No tokenizer is at hand offline, and each provider has its own. docs/figures.md has the error.
_ASCII_PER_TOKEN = 4.2
_TOKENS_PER_OTHER = 0.85
#: A message's role and ids.
_FRAME = 12
_REPLY = 25


class Estimate(NamedTuple):
    conversations: int
    requests: int
    input_tokens: int
    output_tokens: int

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


def estimated(scenarios: Iterable[Scenario], offering: Offering, system: str) -> Estimate:
    """For a model in a plain loop that takes the reference route, one call to a request."""
    of_tool = cache(lambda name: _tokens(offering.definition(name)))
    of_tools = cache(lambda names: sum(map(of_tool, names)))
    conversations = requests = read = written = 0
    for scenario in scenarios:
        conversations += 1
        so_far = of_tools(offering.offered(scenario)) + _tokens(system + scenario.env) + _FRAME
        for turn, text in enumerate(scenario.messages):
            so_far += _tokens(text) + _FRAME
            steps = [
                (_tokens([call.tool, call.arguments]), _tokens(call.result or call.error) + _FRAME)
                for call in scenario.expected_tool_calls
                if call.turn == turn
            ]
            for said, result in (*steps, (_REPLY, 0)):
                requests, read, written = requests + 1, read + so_far, written + said
                so_far += said + _FRAME + result
    return Estimate(conversations, requests, read, written)


def _tokens(value: Json) -> int:
    text = canonical(value)
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / _ASCII_PER_TOKEN + (len(text) - plain) * _TOKENS_PER_OTHER)


class Allowance:
    """Lets a conversation start only if it, and those under way, should fit under the cap.

    The first always starts. Until it has ended, each is expected to cost `guess`.
    """

    def __init__(self, cap: int, guess: float) -> None:
        self._cap = cap
        self._guess = guess
        self._started = self._ended = self._measured = self._spent = 0
        self._is_blind = False

    def start(self) -> bool:
        each = self._spent / self._measured if self._measured else self._guess
        expected = self._spent + (self._started - self._ended + 1) * each
        is_unknown = self._started == self._ended and not self._measured
        may_start = not self._is_blind and (is_unknown or expected <= self._cap)
        self._started += may_start
        return may_start

    def end(self, tokens: int, *, was_answered: bool) -> None:
        self._ended += 1
        self._spent += tokens
        self._measured += bool(tokens)
        self._is_blind |= was_answered and not self._measured

    @property
    def obstacle(self) -> str:
        """Why no more may start."""
        if self._is_blind:
            return "the model's server reports no token counts, so no cap can be kept"
        return f"{self._spent:,} tokens are spent, and the cap is {self._cap:,}"
