"""An agent that is a model behind a provider's API, in a plain tool loop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from agent_seer.evaluation.agents.plain_keys import PlainKeys
from agent_seer.evaluation.agents.protocol import Agent, Setting, TakeTurn, Trouble
from agent_seer.evaluation.formats import read_parts
from agent_seer.evaluation.formats.chat import calls_in
from agent_seer.evaluation.formats.pieces import Call, NotUnderstood, Text
from agent_seer.evaluation.messages import assistant_message, tool_call
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.jsondata import JsonObject, listed
from agent_seer.llm.api import AS_SENT, ChatError, MalformedCall
from agent_seer.llm.endpoint import Endpoint
from agent_seer.model.endings import is_calling, is_malformed_call, unfinished

_IF_IDLE = (
    "The endpoint seems to ignore `tools`: it made no call at all. Check that the model and the "
    "server's chat template support tool calls."
)


def configured(setting: Setting) -> Agent:
    return as_agent(Endpoint(setting.config.agent, place="agent"))


def as_agent(endpoint: Endpoint) -> Agent:
    return Agent(_opened(endpoint), _IF_IDLE, counts_tokens=True)


@asynccontextmanager
async def _opened(endpoint: Endpoint) -> AsyncIterator[TakeTurn]:
    async with endpoint:
        yield partial(_take_turn, endpoint, PlainKeys())


async def _take_turn(endpoint: Endpoint, keys: PlainKeys, session: Session) -> None:
    tools = session.definitions
    if endpoint.api.has_plain_keys:
        tools = list(map(keys.offered, tools))
    while True:
        message = await _next_message(endpoint, session, tools)
        if "tool_calls" not in message:
            session.say(message)
            return
        session.call_together(
            {**message, "tool_calls": list(map(keys.meant, message["tool_calls"]))}
        )


async def _next_message(
    endpoint: Endpoint, session: Session, tools: list[JsonObject]
) -> JsonObject:
    try:
        reply = await endpoint.chat(
            session.messages, tools, shared=session.system, waiting=session.excuse
        )
    except MalformedCall as error:
        session.malformed = str(error)
        raise Stopped from None
    except ChatError as error:
        raise Trouble(f"the endpoint failed: {error}") from None
    except asyncio.CancelledError:
        session.trouble = "the time ran out while the endpoint was answering"
        raise
    session.count_tokens(reply.input_tokens, reply.output_tokens)
    message, ending = _understood(reply.message), reply.finish_reason
    if is_malformed_call(ending):
        session.malformed = ending
        raise Stopped
    if problem := unfinished(ending):
        session.reply(message["content"] or "")
        raise Trouble(problem)
    if is_calling(ending) and "tool_calls" not in message:
        raise Trouble("the endpoint says that the model made a call, but sent none")
    return _with_reasoning(message, reply.message)


def _understood(sent: JsonObject) -> JsonObject:
    """A call without a name stays: it is the model's, and the simulator refuses it."""
    try:
        parts = read_parts(listed(sent.get("content") or sent.get("refusal") or []))
    except NotUnderstood as error:
        raise Trouble(f"the endpoint's answer can't be graded: it holds {error}") from None
    calls = calls_in(sent) or [part for part in parts if isinstance(part, Call)]
    texts = (it.text for it in parts if isinstance(it, Text) and isinstance(it.text, str))
    return assistant_message("\n".join(texts), [tool_call(*call) for call in calls])


def _with_reasoning(message: JsonObject, sent: JsonObject) -> JsonObject:
    """A thinking model's server may refuse to go on unless it gets its thoughts back."""
    originals = sent.get("tool_calls")
    if isinstance(originals, list):
        for call, original in zip(message.get("tool_calls", ()), originals, strict=False):
            if isinstance(original, dict) and "extra_content" in original:
                call["extra_content"] = original["extra_content"]
    kept = (key for key in sent if key.startswith("reasoning") or key in (AS_SENT, "extra_content"))
    return message | {key: sent[key] for key in kept if sent[key] is not None}
