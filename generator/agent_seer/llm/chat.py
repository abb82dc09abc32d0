"""OpenAI's Chat Completions, which most servers speak."""

from agent_seer.jsondata import JsonObject
from agent_seer.llm.api import Api, Reply, token_count


def bearer(key: str) -> dict[str, str]:
    # Servers are used to OpenAI's SDK, which always sends the header.
    return {"Authorization": f"Bearer {key or 'none'}"}


def _reply(answer: JsonObject) -> Reply:
    choice = answer["choices"][0]
    read = token_count(answer, "prompt_tokens")
    return Reply(
        {"role": "assistant", **choice["message"]},
        read,
        # Some servers count the model's thoughts only in the total.
        max(token_count(answer, "completion_tokens"), token_count(answer, "total_tokens") - read),
        "error" if choice.get("error") else str(choice.get("finish_reason") or ""),
    )


API = Api(
    answer="chat completion",
    path="/chat/completions",
    headers=bearer,
    defaults={},
    tool=lambda tool, _: tool,
    conversation=lambda messages, _: {"messages": list(messages)},
    reply=_reply,
)
