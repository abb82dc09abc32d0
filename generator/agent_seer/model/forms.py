"""What the file forms have in common."""

from agent_seer.jsondata import Json, JsonObject

FORMAT = 1


def without_empty(**fields: Json) -> JsonObject:
    """The fields that hold something. Zero and false are something."""
    return {key: value for key, value in fields.items() if value not in (None, "", [], {}, ())}
