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
    from agent_seer.specs import mcp_sdk

    def list_tools(context: Any, _: JsonObject) -> JsonObject:
        session = session_of(context)
        after_use()
        return {"tools": [_listed(session, name) for name in session.offered]}

    def call_tool(context: Any, call: JsonObject) -> JsonObject:
        answer = _answer(session_of(context), call["name"], call.get("arguments", {}))
        after_use()
        return answer

    def list_prompts(*_: Any) -> JsonObject:
        return {"prompts": [{"name": _PROMPT, "description": "The user's request."}]}

    def get_prompt(context: Any, _: JsonObject) -> JsonObject:
        text = {"type": "text", "text": session_of(context).request}
        return {"messages": [{"role": "user", "content": text}]}

    handlers: dict[str, mcp_sdk.Handler] = {
        "tools/list": list_tools,
        "tools/call": call_tool,
        "prompts/list": list_prompts,
        "prompts/get": get_prompt,
    }
    return mcp_sdk.server("agent-seer", instructions or None, handlers)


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
    from agent_seer.specs.mcp_sdk import refusal

    sessions: dict[str, Session] = {}

    def session_of(context: Any) -> Session:
        if session := sessions.get(context.request.path_params["token"]):
            return session
        raise refusal("This conversation is over.")

    async with _listening(_application(mcp_server(session_of), "/{token}/mcp"), 0) as address:
        yield Host(address, sessions)


def _application(server: Server[Any], path: str) -> Starlette:
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
    from mcp.server.transport_security import TransportSecuritySettings
    from starlette.applications import Starlette
    from starlette.routing import Route

    # So that a web page can't reach it by a name of its own that resolves to loopback.
    hosts = [f"{it}:*" for it in (_LOOPBACK, "localhost", "[::1]")]
    local = TransportSecuritySettings(
        allowed_hosts=hosts, allowed_origins=[f"http://{it}" for it in hosts]
    )
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, security_settings=local
    )

    class Endpoint:
        """Starlette takes a function or a method for a view, and an object for an application."""

        async def __call__(self, *exchange: Any) -> None:
            await manager.handle_request(*exchange)

    return Starlette(routes=[Route(path, Endpoint())], lifespan=lambda _: manager.run())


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
