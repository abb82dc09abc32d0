"""Takes an agent through scenarios, several at once."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import Agent, TakeTurn, Trouble
from agent_seer.evaluation.cost import Allowance
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.user import User
from agent_seer.loops import run_on_lasting_loop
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
        self,
        agent: Agent,
        jobs: Sequence[tuple[Scenario, int]],
        done: Callable[[Trace], None],
        allowance: Allowance | None = None,
    ) -> SeerError | None:
        """A job is a scenario and a repeat. Gives the error that ended the run early, if any."""
        return run_on_lasting_loop(self._run(agent, deque(jobs), done, allowance))

    async def _run(
        self,
        agent: Agent,
        jobs: deque[tuple[Scenario, int]],
        done: Callable[[Trace], None],
        allowance: Allowance | None,
    ) -> SeerError | None:
        fatal: list[SeerError] = []

        async def work(take_turn: TakeTurn, until: Callable[[], bool] = lambda: False) -> None:
            try:
                while jobs and not (fatal or until()) and (not allowance or allowance.start()):
                    scenario, repeat = jobs.popleft()
                    trace = await self.converse(take_turn, scenario)
                    if allowance:
                        allowance.end(trace)
                    done(replace(trace, repeat=repeat))
            except SeerError as error:
                fatal.append(error)

        async with agent.opened as take_turn:
            if allowance:
                await work(take_turn, until=lambda: allowance.is_known)
            workers = [
                asyncio.create_task(work(take_turn)) for _ in range(self.settings.concurrency)
            ]
            try:
                await asyncio.gather(*workers)
            finally:
                # The loop outlasts the run, and none may go on with the next.
                for worker in workers:
                    worker.cancel()
                await asyncio.wait(workers)
        if allowance and jobs and not fatal:
            return allowance.stop(len(jobs))
        return fatal[0] if fatal else None

    async def converse(self, take_turn: TakeTurn, scenario: Scenario) -> Trace:
        """Raises SeerError where no conversation can succeed."""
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
        began = monotonic()
        try:
            async with asyncio.timeout(limits.timeout) as limit:
                session.excuse = lambda seconds: limit.reschedule((limit.when() or 0) + seconds)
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
        return replace(session.trace(), seconds=round(monotonic() - began, 3))
