"""The parts of a Gemini message, as the REST API or the Python SDK spells them."""

from agent_seer.evaluation.formats.pieces import Call, Part, Result, Text
from agent_seer.jsondata import JsonObject, first_of

_BESIDE = {"thought", "thoughtSignature", "thought_signature"}
_MEDIA = {"inlineData", "inline_data", "fileData", "file_data"}


def parts(block: JsonObject) -> list[Part] | None:
    keys = {key for key, value in block.items() if value is not None} - _BESIDE
    if len(keys) > 1:
        return None
    if call := first_of(block, "functionCall", "function_call"):
        return [Call(call.get("id"), call.get("name"), call.get("args"))]
    if result := first_of(block, "functionResponse", "function_response"):
        return [Result(result.get("id"), result.get("response"))]
    if keys == {"text"}:
        return [] if block.get("thought") else [Text(str(block["text"]))]
    return [] if keys <= _MEDIA else None
