"""What the file forms have in common."""

from dataclasses import fields
from typing import Any

from agent_seer.jsondata import Json, JsonObject

FORMAT = 1
_EMPTY: tuple[Json, ...] = (None, "", [], {}, ())


def without_empty(**fields: Json) -> JsonObject:
    """The fields that hold something. Zero and false are something."""
    return {key: value for key, value in fields.items() if value or value not in _EMPTY}


def fields_only(value: Any) -> dict[str, Any]:
    """A dataclass's state for pickling, without what it has worked out from its fields."""
    return {field.name: getattr(value, field.name) for field in fields(value)}
