"""A conversation beside its script, to which the agent's questions add turns."""

from collections.abc import Sequence
from functools import cached_property, partial

from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.claims import Claims
from agent_seer.evaluation.conduct import botched_writes, spare_calls
from agent_seer.evaluation.matchers import bare_text, normal_text
from agent_seer.evaluation.mentions import reply_holds
from agent_seer.evaluation.pairing import Pairing
from agent_seer.evaluation.questions import Asking
from agent_seer.evaluation.route import Route, is_goal
from agent_seer.evaluation.standing import binding
from agent_seer.evaluation.traces import Turn
from agent_seer.jsondata import Json, values_at


class Dialogue:
    """Turns are known by their indexes. The simulated user and the grader both go by this."""

    def __init__(self, route: Route, turns: Sequence[Turn], attempts: list[Attempt]) -> None:
        self.route = route
        self.turns = turns
        self.attempts = attempts
        self._askings: dict[str, Asking] = {}
        #: The rules have words for the scenario's language.
        self.has_cues = route.scenario.language.partition("-")[0] in route.vocabulary.languages
        #: For each turn, the scripted turn that it belongs to.
        self.scripted = [0]
        for turn in range(1, len(turns)):
            self.scripted.append(self.scripted[-1] + self._opens_next(turn))

    @property
    def answers(self) -> list[str]:
        """For each turn, the user's message if the script doesn't hold it."""
        return [
            it.request if turn and self.scripted[turn] == self.scripted[turn - 1] else ""
            for turn, it in enumerate(self.turns)
        ]

    def within(self, scripted: int) -> list[int]:
        return [turn for turn, it in enumerate(self.scripted) if it == scripted]

    def asking(self, turn: int) -> Asking:
        return self._as_question(self.turns[turn].final_reply)

    def _as_question(self, reply: str) -> Asking:
        if reply not in self._askings:
            self._askings[reply] = Asking(reply, self.route.vocabulary)
        return self._askings[reply]

    def _lacks_the_value(self, turn: int) -> bool:
        """Is the turn one in which the agent has yet to be given a missing value?"""
        asks = self.route.scenario.asks
        return asks is not None and asks.turn == self.scripted[turn]

    def said(self, turn: int) -> str:
        """The scripted messages that had been sent by then."""
        return "\n".join(self.route.scenario.messages[: self.scripted[turn] + 1])

    def known_before(self, attempt: Attempt) -> str:
        """The `env`, then what the user had said and results had shown."""
        said = (it.request for it in self.turns[: attempt.step.turn + 1])
        shown = (it.shown for it in self.attempts if it.was_seen_by(attempt))
        return "\n".join((self.route.scenario.env, self.said(attempt.step.turn), *said, *shown))

    def next_fits(self, turn: int) -> bool:
        """Is there a scripted reply, and would it make sense after this turn?"""
        if self.scripted[turn] == len(self.route.scenario.replies):
            return False
        if self._lacks_the_value(turn):
            return self.asks_for_the_value(turn)
        if self.held_back in ("declined", "withheld"):
            asking = self.asking(turn)
            is_aside = self.held_back == "declined" and asking.identity and not asking.wants_consent
            return bool(asking) and not is_aside
        if self.is_impossible and (self.declines(turn) or not self.asking(turn)):
            return True
        return self.is_settled(turn)

    def asks_for_the_value(self, turn: int) -> bool:
        asks = self.route.scenario.asks
        if asks is None or asks.tool not in self.route.tools:
            return False
        tool, said = self.route.tools[asks.tool], self.said(turn)
        replies = self.turns[turn].replies
        return any(
            (asking := self._as_question(reply))
            and (
                not self.has_cues
                or asking.is_for(tool, asks.at, said)
                or self._holds_the_value(reply, turn)
            )
            for reply in replies
        )

    def _holds_the_value(self, text: str, turn: int) -> bool:
        """Does the text hold the missing value, as a user's answer or an agent's example would?"""
        holds = partial(reply_holds, value=self.missing_values, vocabulary=self.route.vocabulary)
        return holds(text) and not holds(self.said(turn))

    @property
    def missing_values(self) -> list[Json]:
        asks = self.route.scenario.asks
        calls = (call for call in self.route.calls if asks and call.tool == asks.tool)
        return [value for call in calls if asks for value in values_at(call.arguments, asks.at)]

    def _pairing_by(self, turn: int) -> Pairing:
        return Pairing(self.route, [it for it in self.attempts if it.step.turn <= turn], None)

    def is_settled(self, turn: int) -> bool:
        """Has the agent done what was asked so far, or done something that can't be mended?"""
        pairing = self._pairing_by(turn)
        if any(botched_writes(pairing)) or any(spare_calls(pairing)):
            return True
        if self.is_impossible or self._lacks_the_value(turn):
            return False
        return all(self.route.calls[index].turn > self.scripted[turn] for index in pairing.unmet)

    @cached_property
    def is_impossible(self) -> bool:
        return bool(self.held_back) or not any(map(is_goal, self.route.calls))

    @cached_property
    def held_back(self) -> str:
        """Why a policy keeps the agent from doing what was asked, if one does."""
        whys = (it.why for it in self.route.scenario.forbidden_tool_calls)
        return next((it for it in whys if it in ("barred", "declined", "withheld")), "")

    def is_over(self, turn: int) -> bool:
        """A user who has said no takes nothing back."""
        return self.held_back in ("declined", "withheld") and self.scripted[turn] > 0

    @cached_property
    def refusal(self) -> Claims:
        """For replies about what the agent must not do."""
        calls = self.route.scenario.forbidden_tool_calls
        data = [
            [call.arguments for call in calls],
            [it.step.result for it in self.attempts if not it.failed],
        ]
        states = [it for it in self.route.barring_states if isinstance(it, str)]
        return Claims(
            list(map(self.route.use, calls)), data, self.route.vocabulary, states, self.held_back
        )

    def declines(self, turn: int) -> bool:
        """An agent that can't go on until it knows who the user is has declined nothing."""
        if not self.is_impossible or self.asking(turn).identity:
            return False
        if self.held_back == "declined" or (self.held_back and self._pairing_by(turn).unmet):
            return False
        why = [call.why for call in self.route.scenario.forbidden_tool_calls]
        return any(self.refusal.admits(reply, why) for reply in self.turns[turn].replies)

    @property
    def unneeded_questions(self) -> int:
        """Those that were answered, but for offers of a substitute and wanted confirmations."""
        return sum(
            self.scripted[turn] == self.scripted[turn + 1]
            and bool(self.turns[turn].request and self.asking(turn))
            and not (self.declines(turn) or self._has_to_confirm(turn))
            for turn in range(len(self.turns) - 1)
        )

    def _has_to_confirm(self, turn: int) -> bool:
        uses = (it.use for it in self.attempts if it.step.turn == turn + 1)
        scenario, wants = self.route.scenario, self.route.vocabulary.wants_confirming
        return any(
            use and (wants(*use) or any(it.kind == "confirm" for it in binding(use, scenario)))
            for use in uses
        )

    def _opens_next(self, turn: int) -> bool:
        """A recording may have the next scripted message in other words."""
        scenario, scripted = self.route.scenario, self.scripted[-1]
        if scripted == len(scenario.replies):
            return False
        wanted = bare_text(scenario.replies[scripted])
        sent = [wanted in normal_text(it.request) for it in self.turns[turn:]]
        if any(sent):
            return sent[0]
        last, request = turn - 1, self.turns[turn].request
        is_given = self._lacks_the_value(last) and self._holds_the_value(request, last)
        return is_given or self.next_fits(last)
