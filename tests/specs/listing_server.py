"""A server on the MCP SDK that lists a tool a page: `listing_server.py stdio|http|sse`."""

import asyncio
import os
import socket
import sys

import uvicorn
from mcp.server.sse import SseServerTransport
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route

from agent_seer.evaluation.server import serve_stdio
from agent_seer.specs import mcp_sdk


def list_tools(context, params):
    page, request = int(params.get("cursor", 0)), context.request
    word = request.headers.get("x-word") if request else os.environ.get("WORD")
    schema = {
        "type": "object",
        "properties": {"note": {"type": ["string", "null"], "default": None}},
    }
    tool = {"name": f"tool_{page}", "description": word, "inputSchema": schema}
    return {"tools": [tool], "nextCursor": str(page + 1) if page < 2 else None}


def streamable():
    """With sessions, and with answers as events. `/mcp` redirects to `/mcp/`."""
    manager = StreamableHTTPSessionManager(server)
    return Starlette(
        routes=[Mount("/mcp", manager.handle_request)], lifespan=lambda _: manager.run()
    )


def old_transport():
    transport = SseServerTransport("/messages/")

    async def events(request):
        async with transport.connect_sse(request.scope, request.receive, request._send) as streams:
            await server.run(*streams, server.create_initialization_options())
        return Response()

    routes = [Route("/sse", events), Mount("/messages/", transport.handle_post_message)]
    return Starlette(routes=routes)


server = mcp_sdk.server("listing", None, {"tools/list": list_tools})

if __name__ == "__main__" and sys.argv[1] == "stdio":
    asyncio.run(serve_stdio(server, lambda _: None))
elif __name__ == "__main__":
    application = streamable() if sys.argv[1] == "http" else old_transport()
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(application, log_level="error")).run([listener])
