"""A set as pytest's tests."""

import re
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import pytest

from agent_seer.api.planning import Plan
from agent_seer.config.loading import load_config
from agent_seer.coverage.doubts import doubt_text
from agent_seer.errors import SeerError
from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results import FACETS
from agent_seer.evaluation.selection import values_of
from agent_seer.evaluation.validity import shortened
from agent_seer.files.terminal import printable
from agent_seer.loops import run_on_lasting_loop
from agent_seer.model.scenario import Scenario
from agent_seer.upkeep.text import call_text, literal

_OPTION = re.compile(r"--(?=allow-stale|doubtful|model)")


class SetFile(pytest.File):
    """A seer.yaml. Its tests share one agent."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._plan = Plan(
                load_config(self.path),
                model=self.config.getoption("seer_model"),
                doubtful=self.config.getoption("seer_doubtful"),
                allow_stale=self.config.getoption("seer_allow_stale"),
            )
        except SeerError as error:
            raise self.CollectError(_OPTION.sub("--seer-", printable(str(error)))) from None
        self._warn(self._plan.warnings)
        selection = self._plan.selection
        for scenario in selection.taken:
            yield ScenarioTest.from_parent(self, name=scenario.id, scenario=scenario)
        for scenario in selection.passed_over:
            test = ScenarioTest.from_parent(self, name=scenario.id, scenario=scenario)
            test.add_marker(pytest.mark.skip("it has doubts; --seer-doubtful runs it"))
            yield test

    def setup(self) -> None:
        try:
            agent = self._plan.agent()
        except SeerError as error:
            raise self.stopped_by(error) from None
        self._warn(agent.warnings)
        stack = AsyncExitStack()
        self._take_turn = run_on_lasting_loop(stack.enter_async_context(agent.opened))
        self.addfinalizer(lambda: run_on_lasting_loop(stack.aclose()))

    def tries(self, scenario: Scenario) -> Iterator[Graded]:
        runner = self._plan.runner
        for _ in range(self._plan.settings.repeats):
            try:
                trace = run_on_lasting_loop(runner.converse(self._take_turn, scenario))
            except SeerError as error:
                raise self.stopped_by(error) from None
            yield Graded(scenario, trace, runner.grader.grade(scenario, trace))

    def stopped_by(self, error: SeerError) -> BaseException:
        """No other scenario could do better."""
        self.session.shouldfail = printable(str(error))
        return pytest.fail.Exception(self.session.shouldfail, pytrace=False)

    def _warn(self, warnings: tuple[str, ...]) -> None:
        for text in warnings:
            self.warn(UserWarning(printable(text)))


class ScenarioTest(pytest.Item):
    """With repeats, it passes if every try does."""

    parent: SetFile

    def __init__(self, *, scenario: Scenario, **others: Any) -> None:
        super().__init__(**others)
        self._scenario = scenario
        for facet in FACETS:
            self.extra_keyword_matches.update(values_of(facet, scenario))
        if scenario.doubts:
            why = printable(doubt_text(scenario.doubts[0]))
            self.add_marker(pytest.mark.xfail(reason=why, strict=False))

    def runtest(self) -> None:
        for row in self.parent.tries(self._scenario):
            if not row.verdict.passed:
                pytest.fail("\n".join(map(printable, _account(row))), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _account(row: Graded) -> Iterator[str]:
    scenario, trace, verdict = row
    yield from (f"{reason.code}: {reason.text}" for reason in verdict.reasons)
    yield ""
    for turn in trace.turns:
        yield f"user:  {turn.request}"
        for step in turn.calls:
            yield f"call:  {step.tool} {literal(step.arguments)}"
            yield f"       -> {shortened(literal(step.result))}"
        if turn.final_reply:
            yield f"agent: {turn.final_reply}"
    yield ""
    yield from (f"expected:  {call_text(call)}" for call in scenario.expected_tool_calls)
    yield from (f"forbidden: {call_text(call)}" for call in scenario.forbidden_tool_calls)
