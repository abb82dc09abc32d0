"""Lists the tools of a live MCP server. It never calls one."""

from __future__ import annotations

import asyncio
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

from agent_seer.errors import SeerError
from agent_seer.files.json_values import json_documents
from agent_seer.files.limits import MAX_INPUT_BYTES, MEGABYTE
from agent_seer.files.reading import read_data
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.jsondata import JsonObject
from agent_seer.specs.defaults import withhold_secrets
from agent_seer.specs.entries import Document
from agent_seer.specs.mcp_connection import Connection, Server

if TYPE_CHECKING:
    from agent_seer.specs.mcp_sdk import Client

MAX_PAGES = 500


def server_document(setting: JsonObject, folder: Path) -> Document:
    saved = folder / setting["save"] if "save" in setting else None
    if saved and os.path.lexists(saved):
        return Document(read_data(saved), str(saved), saved)
    server = Server(setting, folder)

    async def listing(connection: Connection) -> list[JsonObject]:
        async with asyncio.timeout(server.timeout), connection as client:
            return await listed_tools(client, server.label)

    # A server may take a default from its own environment.
    tools = [withhold_secrets(it, server.secrets)[0] for it in server.run(listing)]
    text = json_text({"tools": tools})
    if saved and tools:
        write_atomic(saved, text)
        return server_document(setting, folder)
    # Through the reader, so that a server is held to the same limits as a file.
    return Document(next(json_documents(text, server.label))[1], server.label)


async def listed_tools(client: Client, label: str) -> list[JsonObject]:
    """An empty cursor is a cursor. But some servers end with one, and then have nothing new."""
    tools: list[JsonObject] = []
    cursors: list[str | None] = [None]
    size = 0
    while size <= MAX_INPUT_BYTES and len(cursors) <= MAX_PAGES:
        page = await _page(client, cursors[-1])
        listed, following = page["tools"], page.get("nextCursor")
        size += len(json.dumps(listed))
        if cursors[-1] == "":
            known = {it["name"] for it in tools}
            listed = [it for it in listed if it["name"] not in known]
            if not listed and (page["tools"] or following in cursors):
                return tools
        tools += listed
        if following is None:
            return tools
        if following and following in cursors:
            raise SeerError("the listing never ends: the server repeats a cursor", place=label)
        cursors.append(following)
    limit = f"{MAX_PAGES} pages or {MAX_INPUT_BYTES // MEGABYTE} MB"
    raise SeerError(f"the listing doesn't end within {limit}, the limit", place=label)


async def _page(client: Client, cursor: str | None) -> JsonObject:
    from agent_seer.specs.mcp_sdk import ErrorAnswer

    try:
        return await client.list_tools(cursor)
    except ErrorAnswer:
        if cursor != "":
            raise
    # If the server still gives its first page, it refused only the cursor, and hasn't broken down.
    return await client.list_tools(None)
