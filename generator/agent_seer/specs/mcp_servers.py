"""Lists the tools of a live MCP server. It never calls one."""

import asyncio
import json
import logging
import os
import re
import shlex
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import chain, pairwise
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TextIO
from urllib.parse import urlsplit

from agent_seer.errors import SeerError
from agent_seer.files.json_values import json_documents
from agent_seer.files.limits import MAX_INPUT_BYTES, MEGABYTE
from agent_seer.files.reading import read_data
from agent_seer.files.writing import json_text, write_atomic
from agent_seer.jsondata import JsonObject
from agent_seer.secrecy import is_secret_name, live_secrets, query_secrets, redacted
from agent_seer.specs.defaults import withhold_secrets
from agent_seer.specs.entries import Document

DEFAULT_TIMEOUT = 30
MAX_PAGES = 500
_VARIABLE = re.compile(r"\$\{(\w+)\}")

# The SDK logs tracebacks for what is reported here as one message.
logging.getLogger("mcp").addHandler(logging.NullHandler())


def server_document(setting: JsonObject, folder: Path) -> Document:
    saved = folder / setting["save"] if "save" in setting else None
    if saved and os.path.lexists(saved):
        return Document(read_data(saved), str(saved), saved)
    label = _label(setting)
    filled = setting | {key: _filled(setting.get(key, {}), label) for key in ("env", "headers")}
    secrets = live_secrets(_given_secrets(filled))
    # A server may take a default from its own environment.
    tools = [withhold_secrets(it, secrets)[0] for it in _listing(filled, folder, label)]
    text = json_text({"tools": tools})
    if saved and tools:
        write_atomic(saved, text)
        return server_document(setting, folder)
    # Through the reader, so that a server is held to the same limits as a file.
    return Document(next(json_documents(text, label))[1], label)


def _given_secrets(setting: JsonObject) -> list[str]:
    """From the address, the options and the variables. A last word leaves out `Bearer`."""
    words = _command(setting) if "command" in setting else []
    options = [
        it for it in (*pairwise(words), *(w.partition("=")[::2] for w in words)) if it[0][:1] == "-"
    ]
    given = (*setting["env"].items(), *setting["headers"].items(), *options)
    named = (value.split()[-1:] for name, value in given if is_secret_name(name))
    return [*query_secrets(setting.get("url", "")), *chain.from_iterable(named)]


def _label(setting: JsonObject) -> str:
    """What to call the server. The rest of an address or a command may hold a secret."""
    try:
        if "url" in setting:
            return f"mcp {urlsplit(setting['url']).hostname}"
        return f"mcp {Path(_command(setting)[0]).name}"
    except (ValueError, IndexError) as error:
        raise SeerError(f"tools.mcp can't be read: {error}") from None


def _command(setting: JsonObject) -> list[str]:
    command = setting["command"]
    return shlex.split(command) if isinstance(command, str) else list(command)


def _listing(setting: JsonObject, folder: Path, label: str) -> list[JsonObject]:
    timeout = setting.get("timeout", DEFAULT_TIMEOUT)
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            from mcp import Client

            # Importing takes a second, which is no part of the server's time.
            client = Client(_transport(setting, folder, log), cache=None)
            return _run(asyncio.wait_for(_pages(client, label), timeout))
        except ImportError:
            mend = "Install the extra from the checkout: pip install '.[mcp]'"
            raise SeerError("listing a server needs the MCP SDK", place=label, mend=mend) from None
        except Exception as error:
            raise _explained(error, label, timeout, log, setting) from None


def _run(listing: Any) -> list[JsonObject]:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return list(asyncio.run(listing))
    # A notebook has a loop running already.
    with ThreadPoolExecutor(1) as pool:
        return list(pool.submit(asyncio.run, listing).result())


def _filled(values: Mapping[str, str], label: str) -> dict[str, str]:
    def variable(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise SeerError(f"the environment variable {found[1]} is not set", place=label)
        return os.environ[found[1]]

    return {name: _VARIABLE.sub(variable, value) for name, value in values.items()}


@asynccontextmanager
async def _transport(setting: JsonObject, folder: Path, log: TextIO) -> AsyncIterator[Any]:
    from httpx2 import AsyncClient
    from mcp.client.stdio import StdioServerParameters, stdio_client
    from mcp.client.streamable_http import streamable_http_client

    if "url" in setting:
        async with (
            AsyncClient(headers=setting["headers"], timeout=None) as http,
            streamable_http_client(
                setting["url"], http_client=http, max_sse_event_size=MAX_INPUT_BYTES
            ) as streams,
        ):
            yield streams
    else:
        program, *args = _command(setting)
        server = StdioServerParameters(command=program, args=args, env=setting["env"], cwd=folder)
        async with stdio_client(server, errlog=log) as streams:
            yield streams


async def _pages(client: Any, label: str) -> list[JsonObject]:
    tools: list[JsonObject] = []
    cursors: list[str | None] = [None]
    size = 0
    async with client:
        while size <= MAX_INPUT_BYTES and len(cursors) <= MAX_PAGES:
            page = await client.list_tools(cursor=cursors[-1])
            listed = [
                t.model_dump(mode="json", by_alias=True, exclude_none=True) for t in page.tools
            ]
            tools += listed
            size += len(json.dumps(listed))
            if not page.next_cursor:
                return tools
            if page.next_cursor in cursors:
                raise SeerError("the listing never ends: the server repeats a cursor", place=label)
            cursors.append(page.next_cursor)
    limit = f"{MAX_PAGES} pages or {MAX_INPUT_BYTES // MEGABYTE} MB"
    raise SeerError(f"the listing doesn't end within {limit}, the limit", place=label)


def _explained(
    error: BaseException, label: str, timeout: float, log: TextIO, given: JsonObject
) -> SeerError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, SeerError):
        return error
    if isinstance(error, TimeoutError):
        problem = f"the server didn't list its tools within {timeout:g} s"
        mend = "Check that it speaks MCP, or raise `timeout`."
    else:
        problem = f"the tools can't be listed: {str(error) or type(error).__name__}"
        mend = "Check the command or the address, and that the server runs."
    log.seek(max(0, log.seek(0, os.SEEK_END) - 4096))
    if last := log.read().strip().splitlines()[-1:]:
        problem += f"; it last wrote: {last[0]}"
    values = (*given["env"].values(), *given["headers"].values(), *_given_secrets(given))
    problem = redacted(problem, (word for value in values for word in value.split()))
    return SeerError(" ".join(problem.split())[:500], place=label, mend=mend)
