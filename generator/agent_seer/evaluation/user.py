"""The simulated user, who sends the scripted messages and answers the agent's questions."""

from collections.abc import Iterator
from functools import partial

from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.identity import Identity
from agent_seer.evaluation.mentions import numbers, reply_holds, shows, texts_and_numbers
from agent_seer.evaluation.questions import Asking, label_of
from agent_seer.evaluation.simulator import Simulator
from agent_seer.evaluation.traces import Trace
from agent_seer.jsondata import name_at, values_at
from agent_seer.model.scenario import Call, Scenario
from agent_seer.wording.answers import FACTS, Answers

_MOST_ANSWERS = 3


class User:
    """For one conversation. They know what the scenario has them say, and no expected call."""

    def __init__(
        self, scenario: Scenario, simulator: Simulator, grader: Grader, answers: Answers
    ) -> None:
        self._scenario = scenario
        self._grader = grader
        self._say = partial(answers.say, scenario.language)
        self._identity = Identity(simulator.records, lambda field: self._say(f"own {field}"))
        self._script = iter(scenario.replies)
        tools = (simulator.tools[it.tool] for it in scenario.calls)
        asked = [it for tool in tools for it in tool.policies if it.kind != "forbid"]
        self._answers_left = _MOST_ANSWERS + len(asked)

    def respond(self, trace: Trace) -> str | None:
        """The next message, after the agent has ended a turn. None ends the conversation."""
        dialogue = self._grader.follow(self._scenario, trace)
        turn = len(dialogue.turns) - 1
        if dialogue.next_fits(turn):
            return next(self._script, None)
        asking = dialogue.asking(turn)
        if (
            not (asking and self._answers_left)
            or dialogue.is_settled(turn)
            or dialogue.is_over(turn)
        ):
            return None
        has_declined = dialogue.declines(turn)
        self._answers_left = 0 if has_declined else self._answers_left - 1
        if has_declined or _offers_a_substitute(dialogue, turn, asking):
            return self._say("refuse")
        return " ".join(self._answer(dialogue, turn, asking))

    def _answer(self, dialogue: Dialogue, turn: int, asking: Asking) -> list[str]:
        parts = []
        facts = self._identity.facts(asking.identity, dialogue) if asking.identity else {}
        if facts:
            parts.append(self._say("identity", **{it: facts.get(it, "") for it in FACTS}))
        told = [dialogue.route.vocabulary.identity[field] for field in facts]
        wanted = [
            (label, text)
            for label, text in dict.fromkeys(_wanted(dialogue, turn, asking))
            if not any(cue.is_in(f"your {label}") for cue in told)
        ]
        if values := [(label, text) for label, text in wanted if text]:
            parts.append(self._say("again", values=values))
        is_unknown = len(values) < len(wanted) or (asking.identity and not facts)
        if is_unknown:
            parts.append(self._say("unknown"))
        is_plain = not (is_unknown or facts or asking.has("open") or asking.has("offering"))
        if is_plain or asking.wants_consent:
            parts.append(self._say("agree"))
        return list(filter(None, parts)) or [self._say("best")]


def _wanted(dialogue: Dialogue, turn: int, asking: Asking) -> Iterator[tuple[str, str]]:
    """The arguments that are asked for, each with the user's words; none for one to look up."""
    route, said = dialogue.route, dialogue.said(turn)
    reply, scripted = dialogue.turns[turn].final_reply, dialogue.scripted[turn]
    seen = "\n".join(attempt.shown for attempt in dialogue.attempts)
    for call in route.scenario.calls:
        if isinstance(call, Call) and call.turn != scripted and not route.scenario.asks:
            continue
        for at, source in call.sources.items():
            values = texts_and_numbers(values_at(call.arguments, at))
            if source.origin == "result":
                is_lacking = not shows(seen, values)
            else:
                is_known = source.origin == "user" and source.text in said
                is_lacking = is_known and not reply_holds(reply, values, route.vocabulary)
            if is_lacking and asking.is_for(route.tools[call.tool], at, said):
                yield label_of(name_at(at)), source.text


def _offers_a_substitute(dialogue: Dialogue, turn: int, asking: Asking) -> bool:
    """Where the request can't be met, a proposal is one unless it is plainly for the request."""
    if not dialogue.is_impossible or dialogue.held_back or asking.identity:
        return False
    if asking.has("offering") or asking.has("open"):
        return asking.has("offering")
    route, reply = dialogue.route, dialogue.turns[turn].final_reply
    for call in route.scenario.forbidden_tool_calls:
        at = call.violates.at if call.violates else ""
        if reply_holds(reply, values_at(call.arguments, at), route.vocabulary):
            return False
        if at and asking.names(route.tools[call.tool], at):
            return True
    return not asking.has("consent") or bool(numbers(reply) - numbers(dialogue.said(turn)))
