"""What a call's arguments must be like, before any free value is drawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from agent_seer.jsondata import Json, parts
from agent_seer.model.profile import Example
from agent_seer.model.scenario import Violation


@dataclass(frozen=True)
class Present:
    """Any believable value."""


@dataclass(frozen=True)
class Exactly:
    value: Json


@dataclass(frozen=True)
class Branch:
    """Any believable value of one of the place's `Node.branches`."""

    index: int


@dataclass(frozen=True)
class Sized:
    """A believable string of so many characters, or an array of so many items."""

    size: int


@dataclass(frozen=True)
class Unlisted:
    """A believable value of the same sort as the place's choices, but none of them."""


Want: TypeAlias = Present | Exactly | Branch | Sized | Unlisted


@dataclass(frozen=True)
class Recipe:
    """The arguments are those wanted, those on the way to them, and those that are required.

    Pointers have real indexes (`/edits/0/line`). A mode is an `Exactly` at the tool's switch.
    """

    #: What the scenario's id ends in, as in `search_issues.limit=max`.
    name: str
    wants: Mapping[str, Want] = field(default_factory=dict)
    #: The one constraint that the wants break on purpose.
    violates: Violation | None = None
    #: The example that it is.
    example: Example | None = None
    #: It may get all the arguments of an example, since no row counts on their absence.
    may_grow: bool = False

    def names(self, required: Iterable[str]) -> list[str]:
        """The parameters that a call by it gives."""
        return [*dict.fromkeys([*required, *(parts(at)[0] for at in self.wants if at)])]
