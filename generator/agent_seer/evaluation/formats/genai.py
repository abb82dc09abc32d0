"""OpenTelemetry's GenAI conventions: its spans, and the parts of the messages in them."""

from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Activity,
    Bookkeeping,
    Call,
    ModelRun,
    Part,
    Result,
    Span,
    Text,
    ToolRun,
    system_prompt,
)
from agent_seer.evaluation.values import unpacked
from agent_seer.jsondata import Json, JsonObject, first_of, listed

_MODEL = ("chat", "text_completion", "generate_content")
_BOOKKEEPING = ("invoke_agent", "create_agent", "invoke_workflow", "embeddings", "retrieval")
# After the convention's own key come those of instrumentations that are older than it.
_ARGUMENTS = ("gen_ai.tool.call.arguments", "tool_arguments", "gcp.vertex.agent.tool_call_args")
_RESULT = ("gen_ai.tool.call.result", "tool_response", "gcp.vertex.agent.tool_response")
#: The name on a span that sums up calls which were made together, and have spans of their own.
_SUMMARY = "(merged"


def parts(block: JsonObject) -> list[Part] | None:
    kind = block.get("type")
    if kind == "text":
        return [Text(str(block["content"]) if "content" in block else UNRECORDED)]
    if kind == "tool_call":
        return [Call(block.get("id"), block.get("name"), block.get("arguments", UNRECORDED))]
    if kind == "tool_call_response":
        value = first_of(block, "response", "result", otherwise=UNRECORDED)
        return [Result(block.get("id"), value)]
    return [] if kind in ("blob", "uri") else None


def activity(span: Span) -> Activity | None:
    known = span.attributes
    name = known.get("gen_ai.tool.name")
    operation = known.get("gen_ai.operation.name", "execute_tool" if name else None)
    if operation in _BOOKKEEPING or str(name).startswith(_SUMMARY):
        return Bookkeeping()
    if operation in _MODEL:
        shown, said = (_messages(known.get(f"gen_ai.{it}.messages")) for it in ("input", "output"))
        if shown and (prompt := system_prompt(unpacked(known.get("gen_ai.system_instructions")))):
            shown = [{"role": "system", "content": prompt}, *shown]
        endings = known.get("gen_ai.response.finish_reasons") or ""
        ending = listed(unpacked(endings)) or [""]
        return ModelRun(shown, said, str(ending[0]))
    if operation != "execute_tool" or not name:
        return None
    arguments = first_of(known, *_ARGUMENTS, otherwise=UNRECORDED)
    call = Call(known.get("gen_ai.tool.call.id"), name, arguments)
    return ToolRun(call, first_of(known, *_RESULT, otherwise=UNRECORDED))


def _messages(value: Json) -> list[Json] | None:
    """None also for an attribute that the exporter has cut short."""
    parsed = unpacked(value)
    return parsed if isinstance(parsed, list) else None
