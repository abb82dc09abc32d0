"""Lists the tools of a live MCP server. It never calls one."""

import asyncio
import json
import os
from pathlib import Path
from typing import Any

from agent_seer.errors import SeerError
from agent_seer.files.json_values import json_documents
from agent_seer.files.limits import MAX_INPUT_BYTES, MEGABYTE
from agent_seer.files.reading import read_data
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.jsondata import JsonObject
from agent_seer.specs.defaults import withhold_secrets
from agent_seer.specs.entries import Document
from agent_seer.specs.mcp_connection import Server

MAX_PAGES = 500


def server_document(setting: JsonObject, folder: Path) -> Document:
    saved = folder / setting["save"] if "save" in setting else None
    if saved and os.path.lexists(saved):
        return Document(read_data(saved), str(saved), saved)
    server = Server(setting, folder)

    async def listing(client: Any) -> list[JsonObject]:
        async with asyncio.timeout(server.timeout), client:
            return await listed_tools(client, server.label)

    # A server may take a default from its own environment.
    tools = [withhold_secrets(it, server.secrets)[0] for it in server.run(listing)]
    text = json_text({"tools": tools})
    if saved and tools:
        write_atomic(saved, text)
        return server_document(setting, folder)
    # Through the reader, so that a server is held to the same limits as a file.
    return Document(next(json_documents(text, server.label))[1], server.label)


async def listed_tools(client: Any, label: str) -> list[JsonObject]:
    tools: list[JsonObject] = []
    cursors: list[str | None] = [None]
    size = 0
    while size <= MAX_INPUT_BYTES and len(cursors) <= MAX_PAGES:
        page = await client.list_tools(cursor=cursors[-1])
        listed = [t.model_dump(mode="json", by_alias=True, exclude_none=True) for t in page.tools]
        tools += listed
        size += len(json.dumps(listed))
        if not page.next_cursor:
            return tools
        if page.next_cursor in cursors:
            raise SeerError("the listing never ends: the server repeats a cursor", place=label)
        cursors.append(page.next_cursor)
    limit = f"{MAX_PAGES} pages or {MAX_INPUT_BYTES // MEGABYTE} MB"
    raise SeerError(f"the listing doesn't end within {limit}, the limit", place=label)
