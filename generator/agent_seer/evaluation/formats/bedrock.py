"""The content blocks of Amazon Bedrock's Converse API. A block's only key says what it is."""

from agent_seer.evaluation.formats.pieces import Call, Part, Result, Text
from agent_seer.jsondata import JsonObject, first_of

_NO_CALLS = ("reasoningContent", "image", "document", "video", "audio", "cachePoint")


def parts(block: JsonObject) -> list[Part] | None:
    if len(block) != 1:
        return None
    ((kind, held),) = block.items()
    if kind == "text":
        return [Text(str(held))]
    if kind == "guardContent":
        return [Text(held["text"]["text"])] if "text" in held else []
    if kind == "citationsContent":
        return [Text(it["text"]) for it in held.get("content", ())]
    if kind == "toolUse":
        return [Call(held.get("toolUseId"), held.get("name"), held.get("input"))]
    if kind == "toolResult":
        values = [first_of(it, "json", "text") for it in held.get("content", ())]
        value = values[0] if len(values) == 1 else values
        return [Result(held.get("toolUseId"), value, held.get("status") == "error" or None)]
    return [] if kind in _NO_CALLS else None
