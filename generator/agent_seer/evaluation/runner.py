"""Takes an agent through scenarios, several at once."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents import Agent
from agent_seer.evaluation.agents.protocol import TakeTurn, Trouble
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.user import User
from agent_seer.loops import run_to_end
from agent_seer.model.scenario import Scenario
from agent_seer.wording.answers import Answers


@dataclass(frozen=True)
class Runner:
    offering: Offering
    grader: Grader
    answers: Answers
    settings: RunSettings
    system: str = ""

    def run(
        self, agent: Agent, jobs: Sequence[tuple[Scenario, int]], done: Callable[[Trace], None]
    ) -> SeerError | None:
        """A job is a scenario and a repeat. Gives the error that ended the run early, if any."""
        return run_to_end(self._run(agent, iter(jobs), done))

    async def _run(
        self, agent: Agent, jobs: Iterator[tuple[Scenario, int]], done: Callable[[Trace], None]
    ) -> SeerError | None:
        fatal: list[SeerError] = []

        async def work(take_turn: TakeTurn) -> None:
            try:
                while not fatal and (job := next(jobs, None)):
                    done(replace(await self._converse(take_turn, job[0]), repeat=job[1]))
            except SeerError as error:
                fatal.append(error)

        async with agent as take_turn:
            await asyncio.gather(*(work(take_turn) for _ in range(self.settings.concurrency)))
        return fatal[0] if fatal else None

    async def _converse(self, take_turn: TakeTurn, scenario: Scenario) -> Trace:
        limits = self.settings
        session = Session(
            scenario,
            self.offering,
            self.grader.vocabulary,
            system=self.system,
            max_steps=limits.max_steps,
        )
        user = User(scenario, session.simulator, self.grader, self.answers)
        text: str | None = scenario.task
        try:
            async with asyncio.timeout(limits.timeout):
                while text is not None:
                    session.tell(text)
                    await take_turn(session)
                    text = None if session.stopped else user.respond(session.trace())
        except* TimeoutError:
            session.stopped = session.stopped or f"the agent took more than {limits.timeout:g} s"
        except* Trouble as raised:
            # An agent that falls over once it is stopped has still run into the limit.
            session.trouble = "" if session.stopped else str(raised.exceptions[0])
        except* Stopped:
            pass
        return session.trace()
