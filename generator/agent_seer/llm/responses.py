"""OpenAI's Responses API, with nothing stored on the server."""

from collections.abc import Sequence

from agent_seer.jsondata import JsonObject
from agent_seer.llm.api import AS_SENT, Api, Reply, token_count
from agent_seer.llm.chat import bearer


def _tool(tool: JsonObject, _: bool) -> JsonObject:
    # Left to its default, the server would make every optional parameter required.
    return {"type": "function", "strict": False, **tool["function"]}


def _conversation(messages: Sequence[JsonObject], _: str) -> JsonObject:
    items: list[JsonObject] = []
    for message in messages:
        if message["role"] == "tool":
            call, output = message["tool_call_id"], message["content"]
            items.append({"type": "function_call_output", "call_id": call, "output": output})
        else:
            items += message.get(AS_SENT, [message])
    return {"input": items}


def _reply(answer: JsonObject) -> Reply:
    items = answer["output"]
    blocks = [it for item in items for it in (item["content"] if "role" in item else [item])]
    problem = answer.get("incomplete_details") or answer.get("error") or {}
    return Reply(
        {"role": "assistant", "content": blocks, AS_SENT: items},
        token_count(answer, "input_tokens"),
        token_count(answer, "output_tokens"),
        str(problem.get("reason") or problem.get("code") or answer.get("status") or ""),
    )


API = Api(
    answer="response",
    path="/responses",
    headers=bearer,
    defaults={"store": False},
    tool=_tool,
    conversation=_conversation,
    reply=_reply,
)
