"""All that differs between the versions of the MCP SDK, behind the protocol's own JSON.

Agent frameworks hold the SDK at 1.x, and Agent Seer is installed beside them. The types here are
those of 2.x, so what only 1.x has is `Any`. Importing this takes a second: do it where it is used.
"""

import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib import import_module
from inspect import signature
from typing import TYPE_CHECKING, Any, TypeAlias

import mcp
from anyio import BrokenResourceError, ClosedResourceError
from mcp import types
from mcp.client.streamable_http import streamable_http_client
from mcp.server.lowlevel import Server
from pydantic import BaseModel

from agent_seer.files.limits import MAX_INPUT_BYTES
from agent_seer.jsondata import JsonObject

_IS_1 = not hasattr(mcp, "Client")
_TAKES_LIMIT = "max_sse_event_size" in signature(streamable_http_client).parameters
_SDK: Any = mcp

if TYPE_CHECKING:
    import httpx2

    http = httpx2
else:
    http = import_module("httpx" if _IS_1 else "httpx2")

Transport: TypeAlias = AbstractAsyncContextManager[Any]
#: From a request's context and its parameters to the result.
Handler: TypeAlias = Callable[[Any, JsonObject], JsonObject]
#: What a JSON-RPC error is raised as, on either side.
ErrorAnswer: type[Exception] = _SDK.McpError if _IS_1 else _SDK.MCPError

#: For each method: its keyword in 2.x, its request in 1.x, and its result.
_METHODS: dict[str, tuple[str, type[BaseModel], type[BaseModel]]] = {
    "tools/list": ("on_list_tools", types.ListToolsRequest, types.ListToolsResult),
    "tools/call": ("on_call_tool", types.CallToolRequest, types.CallToolResult),
    "prompts/list": ("on_list_prompts", types.ListPromptsRequest, types.ListPromptsResult),
    "prompts/get": ("on_get_prompt", types.GetPromptRequest, types.GetPromptResult),
}

# The SDK logs tracebacks for what is reported as one message.
logging.getLogger("mcp").addHandler(logging.NullHandler())


def _json(value: BaseModel | None) -> JsonObject:
    """Fields go by other names in 2.x, but have the same aliases."""
    return value.model_dump(mode="json", by_alias=True, exclude_none=True) if value else {}


class Client:
    def __init__(self, client: Any) -> None:
        self._client = client

    async def list_tools(self, cursor: str | None) -> JsonObject:
        return _json(await self._client.list_tools(cursor=cursor))

    async def call_tool(self, name: str, arguments: JsonObject) -> JsonObject:
        return _json(await self._client.call_tool(name, arguments))

    @staticmethod
    def is_closed(error: Exception) -> bool:
        """Does this error say that the connection is gone?"""
        code = getattr(getattr(error, "error", None), "code", None)
        is_stream = isinstance(error, BrokenResourceError | ClosedResourceError)
        return is_stream or code == types.CONNECTION_CLOSED


@asynccontextmanager
async def connected(transport: Transport) -> AsyncIterator[Client]:
    """Results come as they were sent: one that breaks its schema is no refusal of the call."""

    async def unchecked(*_: object) -> None:
        """The SDK would raise in place of the result, and 1.x can't be told not to."""

    if _IS_1:
        async with transport as streams, _SDK.ClientSession(*streams[:2]) as session:
            session._validate_tool_result = unchecked
            await session.initialize()
            yield Client(session)
    else:
        async with _SDK.Client(transport, cache=None) as client:
            client.session.validate_tool_result = unchecked
            yield Client(client)


def http_transport(url: str, client: http.AsyncClient) -> Transport:
    """1.x has no limit on an event's size, and 2.0 to 2.2 have one of 1 MB that can't be set."""
    if _TAKES_LIMIT:
        return streamable_http_client(url, http_client=client, max_sse_event_size=MAX_INPUT_BYTES)
    return streamable_http_client(url, http_client=client)


def advice(error: BaseException) -> str:
    """For a failure that may be this version's own doing."""
    if not (_IS_1 or _TAKES_LIMIT) and "SSE stream ended" in str(error):
        return "mcp 2.0 to 2.2 drop an answer of more than 1 MB: upgrade it to 2.3 or later."
    return ""


def refusal(message: str) -> Exception:
    """For a handler to raise. 2.x hides the words of any other exception."""
    if _IS_1:
        return ErrorAnswer(types.ErrorData(code=types.INVALID_REQUEST, message=message))
    return ErrorAnswer(types.INVALID_REQUEST, message)


def server(name: str, instructions: str | None, handlers: Mapping[str, Handler]) -> Server[Any]:
    """A handler for each method. It gets each request as it was made, valid or not."""

    def answering(method: str) -> Any:
        async def answer(context: Any, parameters: BaseModel | None) -> BaseModel:
            return _METHODS[method][2].model_validate(handlers[method](context, _json(parameters)))

        async def answer_1(request: Any) -> Any:
            return _SDK.types.ServerResult(await answer(made.request_context, request.params))

        return answer_1 if _IS_1 else answer

    made: Any
    if _IS_1:
        # Its decorators would validate arguments and results, and list the tools to do so.
        made = Server(name, instructions=instructions)
        made.request_handlers.update({_METHODS[it][1]: answering(it) for it in handlers})
    else:
        given = {_METHODS[it][0]: answering(it) for it in handlers}
        made = Server(name, instructions=instructions, **given)
    return made  # type: ignore[no-any-return]
