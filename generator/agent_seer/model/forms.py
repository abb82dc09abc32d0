"""What the file forms have in common."""

from agent_seer.jsondata import Json, JsonObject

FORMAT = 1
#: Of a tools.json with `$defs` at its top, which a reader of format 1 would miss.
FORMAT_WITH_DEFINITIONS = 2
_EMPTY: tuple[Json, ...] = (None, "", [], {}, ())


def without_empty(**fields: Json) -> JsonObject:
    """The fields that hold something. Zero and false are something."""
    return {key: value for key, value in fields.items() if value or value not in _EMPTY}
