"""The task behind an Inspect export. Exported files import `seer_task`: keep it working.

Only this module and `inspect_tools` need Inspect, and nothing else in the package imports them.
"""

# Inspect isn't installed for the type check, so its decorators have no types there.
# mypy: disable-error-code="import-not-found, untyped-decorator"

from pathlib import Path

from inspect_ai import Task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import ChatMessage, ChatMessageUser
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver

from agent_seer.evaluation.messages import assistant_message, tool_call, tool_message
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.simulator import Simulator
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.user import User
from agent_seer.exports.graded import read_exam
from agent_seer.exports.inspect_schema import inspect_schema
from agent_seer.exports.inspect_tools import simulated
from agent_seer.jsondata import JsonObject
from agent_seer.model.endings import unfinished

_MOST_MESSAGES = 60


def seer_task(dataset: Path, folder: Path, *, agent: Solver | None = None) -> Task:
    """`agent` takes each of the user's turns; by default, the model does, calling tools freely."""
    return Task(
        dataset=json_dataset(str(dataset)),
        solver=seer_conversation(str(folder), agent or generate()),
        scorer=seer_grader(str(folder)),
        message_limit=_MOST_MESSAGES,
    )


@solver
def seer_conversation(folder: str, agent: Solver) -> Solver:
    suite, scenarios, grader, answers = read_exam(Path(folder))
    offering = Offering(suite.tools)
    schemas = {name: inspect_schema(tool) for name, tool in suite.tools.items()}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        scenario = scenarios[state.sample_id]
        simulator = Simulator(suite.tools, scenario, vocabulary=grader.vocabulary)
        state.tools = [
            simulated(simulator, name, offering.names.alias(name), *schemas[name])
            for name in offering.offered(scenario)
        ]
        user = User(scenario, simulator, grader, answers)
        state = await agent(state, generate)
        while not _break(state) and (reply := user.respond(_trace(state))) is not None:
            state.messages.append(ChatMessageUser(content=reply))
            state = await agent(state, generate)
        return state

    return solve


@scorer(metrics=[accuracy(), stderr()])
def seer_grader(folder: str) -> Scorer:
    exam = read_exam(Path(folder))

    async def score(state: TaskState, target: Target) -> Score:
        verdict = exam.grader.grade(exam.scenarios[state.sample_id], _trace(state))
        return Score(
            value=CORRECT if verdict.passed else INCORRECT,
            explanation="\n".join(reason.text for reason in verdict.reasons),
            metadata={
                "not_checked": verdict.not_checked,
                "unneeded_questions": verdict.unneeded_questions,
            },
        )

    return score


def _trace(state: TaskState) -> Trace:
    is_stuck = len(state.messages) >= (state.message_limit or float("inf"))
    stopped = f"the limit of {state.message_limit} messages was reached" if is_stuck else ""
    messages = list(map(_as_chat, state.messages))
    return Trace(state.sample_id, messages, error=_break(state), stopped=stopped)


def _break(state: TaskState) -> str:
    return unfinished(state.output.stop_reason if state.output.choices else "")


def _as_chat(message: ChatMessage) -> JsonObject:
    if message.role == "tool":
        result = message.error.message if message.error else message.text
        return tool_message(message.tool_call_id, result, bool(message.error))
    if message.role == "assistant":
        calls = [
            tool_call(call.id, call.function, call.parse_error or call.arguments)
            for call in message.tool_calls or ()
        ]
        return assistant_message(message.text, calls)
    return {"role": message.role, "content": message.text}
