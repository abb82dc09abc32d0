"""A scenario before it has words: its calls, and what the user has to say about them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.profile import Askable, Label, Profile, Template
from agent_seer.model.scenario import Doubt, Failure, Kind, Violation, Why
from agent_seer.values.examples import Vouched


class Pick(NamedTuple):
    """How the user singles out one item of a list."""

    #: With none, it is the first item.
    label: Label | None = None
    value: Json = None


@dataclass(frozen=True, eq=False)
class Taken:
    """An argument that comes from an earlier result, so that the user can only point to it."""

    call: int
    at: str
    #: The record is what the earlier call is about (or the item picked), not a part of it.
    is_subject: bool = True
    pick: Pick | None = None
    #: The request has pointed to this record already, for an earlier call or another argument.
    is_repeated: bool = False


@dataclass(frozen=True, eq=False)
class Step:
    #: In the mode of the call.
    tool: Profile
    arguments: JsonObject
    result: Json = None
    error: Failure | None = None
    turn: int = 0
    goal: bool = True
    after: tuple[int, ...] = ()
    taken: Mapping[str, Taken] = field(default_factory=dict)
    #: How the request brings the call up. An implied lookup is left for the agent to think of,
    #: and so is a call that a policy asks for, of which the user only gives the values.
    voice: Literal["asked", "implied", "precondition", "policy", "retry", "next_page"] = "asked"
    forbidden: Why | None = None
    violates: Violation | None = None
    #: An earlier result shows all that this one does, so the request has to insist on the call.
    is_recheck: bool = False
    #: The places whose values are valid, and no more.
    makeshift: tuple[str, ...] = ()
    vouched: Vouched = field(default=Vouched())
    #: An example's own words for this very call.
    phrase: Template | None = None


class Condition(NamedTuple):
    """What the first call's result must show for the second to be made."""

    #: The words for the field and for its value.
    label: str
    value: Json
    #: A workflow's own words for it.
    phrase: str = ""


@dataclass(frozen=True, eq=False)
class Skeleton:
    id: str
    kind: Kind
    language: str
    #: What wording is chosen by. The branches of one condition share it.
    key: str
    steps: tuple[Step, ...] = ()
    state: Mapping[str, list[JsonObject]] = field(default_factory=dict)
    condition: Condition | None = None
    #: Keys under `words` in phrases.yaml: what the user adds to the request, and says in reply.
    remark: str = ""
    reply: str = ""
    #: A workflow's own words for the whole request.
    phrase: Template | None = None
    #: The last step's argument that the user gives only when asked.
    withheld: str = ""
    #: Values of the last result that the reply must hold, and the field that the user asks for.
    answers: tuple[Json, ...] = ()
    asked: Askable | None = None
    hidden_tools: tuple[str, ...] = ()
    #: A request that has nothing to do with the tools.
    off_topic: str = ""
    doubts: tuple[Doubt, ...] = ()


class Plan(NamedTuple):
    """A scenario to build. Each key gives other values, so one that fails is drawn again."""

    id: str
    build: Callable[[str], Skeleton]
    #: The recipe or path that it is for, by which coverage explains a failure.
    target: str
    #: What values are drawn from, where that is not the id.
    key: str = ""


class Unbuildable(Exception):
    """The scenario can't be made fair. The message says why."""

    def __init__(self, reason: str, mend: str = "") -> None:
        super().__init__(reason)
        self.mend = mend


class Contradicted(Unbuildable):
    """The records speak against a call. With other values they may not."""
