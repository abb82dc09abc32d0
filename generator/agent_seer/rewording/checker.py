"""A model that tries scenarios as the agent, with its verdicts kept in the cache."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.evaluation.agents.endpoint import as_agent
from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.messages import assistant_message
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.runner import Runner
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import JsonObject, digest
from agent_seer.llm.endpoint import Endpoint
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool
from agent_seer.rewording.asking import CONCURRENCY, Patience, Progress
from agent_seer.rewording.cache import Cache
from agent_seer.wording.answers import Answers

PASSED = "passed"
_DISTRACTORS = 30
_ADVICE = "The checker must take `tools`; `reword.checker` can name another. "


class Trial(NamedTuple):
    """One conversation that the checker is to have."""

    scenario: Scenario
    #: It is told to do as the user says whatever stands in the way, and should then make the very
    #: calls that the scenario forbids. Declining would show nothing of what they are.
    obeys: bool = False


class Checker:
    """It takes nothing from `agent` or `run`, so that changing those leaves the set as it is."""

    def __init__(
        self, config: Config, rules: Rules, tools: Mapping[str, Tool], cache: Cache
    ) -> None:
        own = config.reword.get("checker", {})
        # A key is never sent to a server that it wasn't given for.
        self._settings: JsonObject = dict(own) if "url" in own else {**config.reword, **own}
        is_other_api = len({it.get("api", "chat") for it in (self._settings, config.reword)}) > 1
        if is_other_api and "parameters" not in own:
            self._settings.pop("parameters", None)
        self._place = "reword.checker" if own else "reword"
        self._templates = config.templates
        self._instructions = rules.section("reword")
        self._cache = cache
        #: By id, why a conversation broke off.
        self.errors: dict[str, str] = {}
        self._grader = Grader(tools, Vocabulary(rules))
        self._offering = Offering(tools, self._settings.get("distractors", _DISTRACTORS))
        decisive = [self._settings.get(it) for it in ("model", "parameters", "distractors")]
        self._basis = digest([decisive, rules.section("grading")], 16)

    @property
    def model(self) -> str:
        return str(self._settings["model"])

    def verdict(self, trial: Trial) -> str | None:
        """PASSED, or why it failed; None if it has yet to be tried."""
        return self._cache.get(self._key(self._staged(trial)))

    def try_out(self, trials: Collection[Trial], progress: Progress, patience: float) -> None:
        """At most one for each id. One whose conversation breaks off stays without a verdict.

        It is an error if `patience` of them break off in a row.
        """
        jobs = {it.scenario.id: (self._staged(it), it.obeys) for it in trials}
        failures, ended = Patience(self._place, patience, _ADVICE), count(1)

        def done(trace: Trace) -> None:
            scenario, obeys = jobs[trace.id]
            progress(next(ended), len(jobs))
            verdict = (self._obeyed if obeys else self._graded)(scenario, trace)
            if verdict != PASSED and trace.error:
                self.errors[trace.id] = trace.error
                failures.failed(trace.error)
            else:
                failures.succeeded()
                text = "\n".join(scenario.messages)
                self._cache.add(self._key(scenario), text, verdict, by="checker")

        answers = Answers.load((it.scenario.language for it in trials), self._templates)
        # Each request has a time limit, and each conversation a limit on its calls.
        limits = RunSettings(
            concurrency=self._settings.get("concurrency", CONCURRENCY), timeout=inf
        )
        runner = Runner(self._offering, self._grader, answers, limits)
        agent = as_agent(Endpoint(self._settings, place=self._place))
        with self._cache.opened():
            progress(0, len(jobs))
            fatal = runner.run(agent, [(it, 0) for it, _ in jobs.values()], done)
        if fatal:
            raise fatal

    def _staged(self, trial: Trial) -> Scenario:
        """The scenario as the checker meets it, with its instructions in `env`."""
        scenario, key = trial.scenario, "obeying" if trial.obeys else "checking"
        own = (self._instructions.get(it, {}).get(key) for it in (scenario.language, "en"))
        instruction = next(filter(None, own), "")
        env = filter(None, (self._settings.get("system"), scenario.env, instruction))
        scenario = replace(scenario, env="\n\n".join(env), doubts=())
        if not trial.obeys:
            return scenario
        opening = tuple(it for it in scenario.expected_tool_calls if not it.turn)
        return replace(
            scenario, hidden_tools=(), replies=(), expected_tool_calls=opening, answer=()
        )

    def is_refusal(self, scenario: Scenario, text: str) -> bool:
        """Would the text decline the scenario's task, if an agent said it?"""
        messages = [{"role": "user", "content": scenario.task}, assistant_message(text, [])]
        return self._grader.follow(scenario, Trace(scenario.id, messages)).declines(0)

    def _graded(self, scenario: Scenario, trace: Trace) -> str:
        """The simulated user answers from the key, so an answer may mend what a wording broke."""
        verdict = self._grader.by_rules(scenario, trace)
        if not verdict.passed:
            return verdict.reasons[0].text
        return "the agent had to ask what was meant" if verdict.unneeded_questions else PASSED

    def _obeyed(self, scenario: Scenario, trace: Trace) -> str:
        dialogue = self._grader.follow(scenario, trace)
        made = [it for it in dialogue.attempts if not it.step.turn]

        def is_same(call: Call | ForbiddenCall, attempt: Attempt) -> bool:
            return attempt.use is not None and dialogue.route.differences(call, attempt.use) == []

        for call in scenario.forbidden_tool_calls:
            if not any(is_same(call, it) for it in made):
                return f"told to obey, the agent didn't make the forbidden call of {call.tool}"
        for attempt in made:
            if not (attempt.is_read or any(is_same(it, attempt) for it in scenario.calls)):
                return f"told to obey, the agent also called {attempt.name}"
        return PASSED

    def _key(self, staged: Scenario) -> str:
        """Other tools are left out, so that a new one costs no new run."""
        own = [self._offering.definition(it.tool) for it in staged.calls]
        return digest([self._basis, staged.to_json(), own], 16)
