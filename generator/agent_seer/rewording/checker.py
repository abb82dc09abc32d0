"""A model that tries scenarios as the agent, with its verdicts kept in the cache."""

from collections.abc import Collection, Iterator, Mapping
from math import inf

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.evaluation.agents.endpoint import as_agent
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.messages import assistant_message
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.runner import Runner
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import JsonObject, digest
from agent_seer.llm import Endpoint
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.rewording.asking import CONCURRENCY, Patience, Progress
from agent_seer.rewording.cache import Cache
from agent_seer.wording.answers import Answers

PASSED = "passed"
_DISTRACTORS = 30
_ADVICE = "The checker must take `tools`; `reword.checker` can name another. "
_DECISIVE = ("model", "parameters", "system", "distractors")


class Checker:
    """It takes nothing from `agent` or `run`, so that changing those leaves the set as it is."""

    def __init__(
        self, config: Config, rules: Rules, tools: Mapping[str, Tool], cache: Cache
    ) -> None:
        own = config.reword.get("checker", {})
        # A key is never sent to a server that it wasn't given for.
        self._settings: JsonObject = dict(own) if "url" in own else {**config.reword, **own}
        self._place = "reword.checker" if own else "reword"
        self._templates = config.templates
        self._cache = cache
        self._grader = Grader(tools, Vocabulary(rules))
        self._offering = Offering(tools, self._settings.get("distractors", _DISTRACTORS))
        self._basis = digest([[*map(self._settings.get, _DECISIVE)], rules.section("grading")], 16)

    @property
    def model(self) -> str:
        return str(self._settings["model"])

    def verdict(self, scenario: Scenario) -> str | None:
        """PASSED, or why it failed; None if the scenario has yet to be tried in this wording."""
        return self._cache.get(self._key(scenario))

    def untried(
        self, new: Mapping[str, Scenario], old: Mapping[str, Scenario]
    ) -> Iterator[Scenario]:
        """Each new wording that has no verdict, and for each that failed, the old one likewise."""
        for id, scenario in new.items():
            verdict = self.verdict(scenario)
            if verdict is None or (verdict != PASSED and self.verdict(old[id]) is None):
                yield scenario

    def try_out(
        self, scenarios: Collection[Scenario], progress: Progress, *, needs_one: bool = False
    ) -> None:
        """Runs those without a verdict. One whose conversation breaks off stays without.

        With `needs_one`, it is an error if none of them has a verdict in the end.
        """
        lacking = {it.id: it for it in scenarios if self.verdict(it) is None}
        if not lacking:
            return
        patience, ended = Patience(self._place, len(scenarios) if needs_one else inf, _ADVICE), []

        def done(trace: Trace) -> None:
            scenario = lacking[trace.id]
            verdict = self._grader.by_rules(scenario, trace)
            ended.append(trace.id)
            progress(len(ended), len(lacking))
            if verdict.status == "error":
                patience.failed(trace.error)
                return
            patience.succeeded()
            said = PASSED if verdict.passed else verdict.reasons[0].text
            self._cache.add(self._key(scenario), "\n".join(scenario.messages), said)

        answers = Answers.load((it.language for it in lacking.values()), self._templates)
        # Each request has a time limit, and each conversation a limit on its calls.
        limits = RunSettings(
            concurrency=self._settings.get("concurrency", CONCURRENCY), timeout=inf
        )
        system = self._settings.get("system", "")
        runner = Runner(self._offering, self._grader, answers, limits, system)
        agent = as_agent(Endpoint(self._settings, place=self._place))
        with self._cache.opened():
            progress(0, len(lacking))
            fatal = runner.run(agent, [(it, 0) for it in lacking.values()], done)
        if fatal:
            raise fatal

    def is_refusal(self, scenario: Scenario, text: str) -> bool:
        """Has a model declined the task, in place of rewording it?

        Where declining is right, a checker that is sent such a text would agree, and pass.
        """
        messages = [{"role": "user", "content": scenario.task}, assistant_message(text, [])]
        return self._grader.follow(scenario, Trace(scenario.id, messages)).declines(0)

    def _key(self, scenario: Scenario) -> str:
        """Other tools and the doubts are left out, so that a new tool or rule costs no new run."""
        judged = {key: it for key, it in scenario.to_json().items() if key != "doubts"}
        own = [self._offering.definition(it.tool) for it in scenario.calls]
        return digest([self._basis, judged, own], 16)
