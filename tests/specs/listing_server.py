"""An MCP server on the official SDK that lists a tool a page: `listing_server.py stdio|http`."""

import asyncio
import os
import socket
import sys

import uvicorn
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.types import ListToolsResult, Tool


async def list_tools(context, params):
    page = int(params.cursor or 0) if params else 0
    request = context.request
    word = request.headers.get("x-word") if request else os.environ.get("WORD")
    schema = {
        "type": "object",
        "properties": {"note": {"type": ["string", "null"], "default": None}},
    }
    tool = Tool(name=f"tool_{page}", description=word, input_schema=schema)
    return ListToolsResult(tools=[tool], next_cursor=str(page + 1) if page < 2 else None)


async def over_stdio():
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


server = Server("listing", on_list_tools=list_tools)

if __name__ == "__main__" and sys.argv[1] == "stdio":
    asyncio.run(over_stdio())
elif __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_level="error")).run([listener])
