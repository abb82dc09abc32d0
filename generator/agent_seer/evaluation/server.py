"""Offers a session's tools over MCP: on stdio, or over HTTP on loopback."""

from __future__ import annotations

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from agent_seer.errors import SeerError
from agent_seer.evaluation.listing import output_schema, with_object_properties
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.evaluation.simulator import Outcome
from agent_seer.jsondata import JsonObject
from agent_seer.model.tool import Tool

if TYPE_CHECKING:
    from mcp.server.lowlevel import Server
    from starlette.applications import Starlette

_LOOPBACK = "127.0.0.1"
_PROMPT = "task"


def require_mcp() -> None:
    if find_spec("mcp") is None:
        mend = "Install the extra from the checkout: pip install '.[mcp]'"
        raise SeerError("offering tools over MCP needs the `mcp` package", mend=mend)


def mcp_server(
    session_of: Callable[[Any], Session],
    *,
    instructions: str = "",
    after_use: Callable[[], None] = lambda: None,
) -> Server[Any]:
    """`session_of` takes a request's context. `after_use` follows each listing and call."""
    from mcp import types
    from mcp.server.lowlevel import Server

    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        session = session_of(context)
        after_use()
        return types.ListToolsResult.model_validate(
            {"tools": [_listed(session, n) for n in session.offered]}
        )

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        answer = _answer(session_of(context), call.name, call.arguments or {})
        after_use()
        return types.CallToolResult.model_validate(answer)

    async def list_prompts(*_: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(
            prompts=[types.Prompt(name=_PROMPT, description="The user's request.")]
        )

    async def get_prompt(context: Any, _: Any) -> types.GetPromptResult:
        text = types.TextContent(text=session_of(context).request)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=text)])

    return Server(
        "agent-seer",
        instructions=instructions or None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def _listed(session: Session, name: str) -> JsonObject:
    tool, function = session.offering.tools[name], session.offering.definition(name)["function"]
    return {
        "name": function["name"],
        "description": function["description"],
        "inputSchema": with_object_properties(function["parameters"]),
        "outputSchema": _output_schema(tool),
        "annotations": {key: v for key, v in tool.annotations.items() if key.endswith("Hint")}
        or None,
    }


def _output_schema(tool: Tool) -> JsonObject | None:
    """Older clients take an output schema only for an object."""
    if tool.returns is None or tool.returns.get("type") != "object":
        return None
    return output_schema(tool.returns)


def _answer(session: Session, name: str, arguments: JsonObject) -> JsonObject:
    try:
        result, failed = session.call(name, arguments)
    except Stopped as limit:
        result, failed = Outcome.failure(f"Stop now: {limit}.")
    return {
        "content": [{"type": "text", "text": as_text(result)}],
        "structuredContent": result if isinstance(result, dict) and not failed else None,
        "isError": failed,
    }


async def serve_stdio(server: Server[Any], ready: Callable[[str], None]) -> None:
    from mcp.server.stdio import stdio_server

    ready("stdio")
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


async def serve_http(server: Server[Any], port: int, ready: Callable[[str], None]) -> None:
    """Until it is cancelled."""
    async with _listening(_application(server, "/mcp"), port) as address:
        ready(f"{address}/mcp")
        await asyncio.Event().wait()


class Host:
    """One server for many sessions, each at an address that only its agent knows."""

    def __init__(self, address: str, sessions: dict[str, Session]) -> None:
        self._address = address
        self._sessions = sessions

    @contextmanager
    def offer(self, session: Session) -> Iterator[str]:
        token = secrets.token_hex(16)
        self._sessions[token] = session
        try:
            yield f"{self._address}/{token}/mcp"
        finally:
            del self._sessions[token]


@asynccontextmanager
async def hosting() -> AsyncIterator[Host]:
    from mcp import MCPError, types

    sessions: dict[str, Session] = {}

    def session_of(context: Any) -> Session:
        if session := sessions.get(context.request.path_params["token"]):
            return session
        raise MCPError(types.INVALID_REQUEST, "This conversation is over.")

    async with _listening(_application(mcp_server(session_of), "/{token}/mcp"), 0) as address:
        yield Host(address, sessions)


def _application(server: Server[Any], path: str) -> Starlette:
    return server.streamable_http_app(
        streamable_http_path=path, json_response=True, stateless_http=True, host=_LOOPBACK
    )


@asynccontextmanager
async def _listening(application: Starlette, port: int) -> AsyncIterator[str]:
    import uvicorn

    class Embedded(uvicorn.Server):
        def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
            return nullcontext()  # Ctrl-C is for the whole run.

    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        mend = "Choose another port, or 0 for any free one."
        raise SeerError(f"can't listen on port {port}: {error.strerror}", mend=mend) from None
    server = Embedded(uvicorn.Config(application, log_config=None, timeout_graceful_shutdown=1))
    with listener:
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await serving
