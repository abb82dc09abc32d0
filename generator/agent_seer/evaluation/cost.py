"""What a run will cost in tokens, and keeping it within a cap."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.traces import Trace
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

    Each is expected to cost what the earlier ones did, so the first runs alone.
    """

    def __init__(self, cap: int) -> None:
        self._cap = cap
        self._under_way = self._measured = self._spent = 0
        self._is_blind = False

    @property
    def is_known(self) -> bool:
        return self._measured > 0

    def start(self) -> bool:
        expected = self._spent + (self._under_way + 1) * self._spent / (self._measured or 1)
        may_start = not self._is_blind and expected <= self._cap
        self._under_way += may_start
        return may_start

    def end(self, trace: Trace) -> None:
        tokens = sum(trace.tokens.values())
        self._under_way -= 1
        self._spent += tokens
        self._measured += bool(tokens)
        self._is_blind |= not self.is_known and any(it.calls or it.replies for it in trace.turns)

    def stop(self, left: int) -> SeerError:
        why = f"{self._spent:,} tokens are spent, and the cap is {self._cap:,}"
        mend = "Add --resume to go on."
        if self._is_blind:
            why = "the model's server reports no token counts, so no cap can be kept"
            mend = "Go on with --resume and no cap, or limit a --fresh run with --budget."
        return SeerError(f"stopped with {left:,} to go: {why}", place="--max-tokens", mend=mend)
