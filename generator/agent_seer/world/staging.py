"""What a scenario needs of a result on its reference route."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agent_seer.jsondata import Json
from agent_seer.model.profile import Parameter
from agent_seer.schema import Node


@dataclass(frozen=True, eq=False)
class Staging:
    #: Values that must stand at these places. Pointers have real indexes.
    facts: Mapping[str, Json] = field(default_factory=dict)
    #: Fields that must be there, whatever they hold.
    shown: tuple[str, ...] = ()
    #: For a field that a later call takes, that parameter, so that the value suits it.
    takers: Mapping[str, tuple[Parameter, Node]] = field(default_factory=dict)
    #: How many records a list shows.
    rows: int = 2
    #: The state that a later call presumes of the record.
    state: str | int = ""
    #: Another page follows.
    has_more: bool = False
