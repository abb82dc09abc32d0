"""A value that the user has to bring up, with the words for its parameter."""

from dataclasses import dataclass
from typing import Literal

from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, JsonObject, child
from agent_seer.wording.spoken import is_listed
from agent_seer.wording.terms import Term


@dataclass(frozen=True, eq=False)
class Argument:
    at: str
    value: Json
    slot: Slot
    term: Term
    required: bool
    #: Words that it shares with another value: "acme/web", or "7 and 9" for two calls.
    joined: str = ""
    is_pair: bool = False
    #: An earlier clause has named it: as the place of the work, or as a record.
    known: Literal["", "place", "record"] = ""
    #: For an object or a list of objects, the fields of each.
    parts: tuple[tuple["Argument", ...], ...] = ()
    #: Those objects are what the tool's phrase speaks of.
    is_subject: bool = False

    @property
    def is_many(self) -> bool:
        if not isinstance(self.value, list) or len(self.value) < 2:
            return self.is_pair or is_listed(self.slot, self.value)
        # The numbers of a colour or a point are one value.
        is_one = "array" in self.slot.concept.types and isinstance(self.value[0], int | float)
        return self.is_pair or not is_one

    @property
    def mapping(self) -> tuple[str, JsonObject] | None:
        """An object, or a list's only one, after its pointer."""
        at, value = self.at, self.value
        if isinstance(value, list) and len(value) == 1:
            at, value = child(at, 0), value[0]
        return (at, value) if isinstance(value, dict) and value else None

    @property
    def is_plain(self) -> bool:
        """Is it a name, text or number, or a list of them?"""
        first = self.value[0] if isinstance(self.value, list) and self.value else self.value
        return isinstance(first, (str, int, float)) and not isinstance(first, bool)

    @property
    def is_grid(self) -> bool:
        """Is it rows of plain values?"""
        row = self.value[0] if isinstance(self.value, list) and self.value else None
        return isinstance(row, list) and not any(isinstance(it, dict | list) for it in row)
