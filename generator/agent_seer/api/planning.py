"""What a run is to do, worked out before any agent is started."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from agent_seer.api.evaluation import grader_for, open_for_grading
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.evaluation.agents import agent_for
from agent_seer.evaluation.agents.protocol import Agent, Setting
from agent_seer.evaluation.cost import Estimate, estimated
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.runner import Runner
from agent_seer.evaluation.selection import selected
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.jsondata import digest
from agent_seer.model.scenario import Scenario
from agent_seer.wording.answers import Answers

#: OpenAI's API refuses more. It holds for every endpoint, so that their scores compare.
_MOST_TOOLS = 128


class Choice(TypedDict, total=False):
    """What to run. docs/reference/commands.md describes the options of the same names."""

    #: A function or a framework's agent, in place of the configured one.
    agent: object
    model: str | None
    set_file: str | Path | None
    ids: Iterable[str]
    kinds: Iterable[str]
    tools: Iterable[str]
    difficulties: Iterable[str]
    budget: int | None
    shard: tuple[int, int] | None
    doubtful: bool
    allow_stale: bool


class Plan:
    def __init__(
        self,
        config: Config,
        *,
        agent: object = None,
        model: str | None = None,
        set_file: str | Path | None = None,
        ids: Iterable[str] = (),
        kinds: Iterable[str] = (),
        tools: Iterable[str] = (),
        difficulties: Iterable[str] = (),
        budget: int | None = None,
        shard: tuple[int, int] | None = None,
        doubtful: bool = False,
        allow_stale: bool = False,
    ) -> None:
        is_endpoint = agent is None and "url" in config.agent
        if model and not is_endpoint:
            problem = "only an agent with a `url` can be given another model"
            raise SeerError(problem, place="--model", mend="Choose it in the agent's own code.")
        self._config = replace(config, agent={**config.agent, "model": model}) if model else config
        self._agent = agent
        self.opened = open_for_grading(config, set_file, allow_stale)
        suite = self.opened.suite
        filters = {"id": ids, "kind": kinds, "tool": tools, "difficulty": difficulties}
        self.selection = selected(suite, config, budget, shard, doubtful=doubtful, **filters)
        self.settings = RunSettings(**config.run)
        self.runner = Runner(
            Offering(suite.tools, self.settings.distractors, _MOST_TOOLS if is_endpoint else None),
            grader_for(config, suite, self.opened.rules),
            Answers.load((it.language for it in self.selection.taken), config.templates),
            self.settings,
            config.agent.get("system", ""),
        )
        self._scenarios = {it.id: it for it in self.selection.taken}

    def agent(self) -> Agent:
        """Raises SeerError for one that can't be run."""
        setting = Setting(
            self._config, self.runner.offering, self.opened.rules, self.selection.taken
        )
        return agent_for(setting, self._agent)

    def jobs(self, but: Container[tuple[str, int]] = ()) -> list[tuple[Scenario, int]]:
        """Each scenario and repeat.

        The sure ones come first, since they count if the run is cut short. Those that offer the
        same tools follow each other, so that a provider still has that prefix in its cache.
        """
        return [job for job in self._jobs if (job[0].id, job[1]) not in but]

    @cached_property
    def _jobs(self) -> list[tuple[Scenario, int]]:
        groups: dict[tuple[str, ...], int] = {}
        order = {
            name: groups.setdefault(self.runner.offering.offered(scenario), len(groups))
            for name, scenario in self._scenarios.items()
        }
        jobs = [(it, n) for n in range(self.settings.repeats) for it in self.selection.taken]
        return sorted(jobs, key=lambda job: (bool(job[0].doubts), job[1], order[job[0].id]))

    def estimate(self, jobs: Iterable[tuple[Scenario, int]]) -> Estimate:
        return estimated((it for it, _ in jobs), self.runner.offering, self.runner.system)

    def has_verdict(self, trace: Trace) -> bool:
        grade = self.runner.grader.grade
        return not trace.error or grade(self._scenarios[trace.id], trace).status != "error"

    @property
    def warnings(self) -> tuple[str, ...]:
        offering = self.runner.offering
        if not offering.most:
            return self.opened.warnings
        limit = (
            f"Each scenario offers {offering.most} of the {len(offering.tools):,} tools: its own, "
            "and look-alikes. Set `run.distractors` for another number."
        )
        return (*self.opened.warnings, limit)

    @property
    def name(self) -> str:
        """Patience and concurrency are left out, so that they can be changed for a second try."""
        agent, settings, tools = self._agent, self.settings, self.opened.suite.tools.values()
        patience = ("timeout", "retries", "api_key_env")
        most = [self.runner.offering.most] if self.runner.offering.most else []
        return digest(
            [
                [getattr(agent, "__module__", ""), getattr(agent, "__qualname__", "")],
                {key: it for key, it in self._config.agent.items() if key not in patience},
                [settings.distractors, settings.max_steps, settings.repeats, *most],
                [[tool.name, tool.description, tool.published] for tool in tools],
                [scenario.to_json() for scenario in self.selection.taken],
            ],
            length=16,
        )
