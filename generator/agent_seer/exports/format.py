"""What every export format is made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import without_empty
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite

Files: TypeAlias = Mapping[str, Iterable[str]]
#: Where an export that grades keeps its own copy of the set.
SUITE_FOLDER = "suite"

# Why a scenario can't be expressed, and how to tell.
Limit: TypeAlias = tuple[str, Callable[[Scenario], object]]
ONE_TURN: Limit = ("the user speaks more than once", lambda it: it.replies)
ALL_TOOLS: Limit = ("a tool is withheld from the agent", lambda it: it.hidden_tools)
NO_FAULTS: Limit = (
    "a tool must be made to fail",
    lambda it: any(call.error for call in it.expected_tool_calls),
)


def labels(scenario: Scenario) -> JsonObject:
    """What the other tool is told of a scenario, to group and filter by."""
    return {"kind": scenario.kind, "difficulty": scenario.difficulty, **doubts_of(scenario)}


def doubts_of(scenario: Scenario) -> JsonObject:
    return without_empty(doubts=[doubt._asdict() for doubt in scenario.doubts])


@dataclass(frozen=True)
class Format:
    """`files` is given only the scenarios that meet none of the limits."""

    files: Callable[[Suite], Files]
    limits: tuple[Limit, ...] = ()
    #: What to do with the files; `{folder}` stands for where they are.
    next_step: str = ""
    #: Agent Seer grades it, from a copy of the set.
    grades: bool = False
    #: The simulated user answers the agent's questions.
    has_user: bool = False
    #: The other tool gives one score for all that it is handed.
    is_scored: bool = True
