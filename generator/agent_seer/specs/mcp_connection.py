"""A connection to a live MCP server, and what is said when it fails."""

import logging
import os
import re
import shlex
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from itertools import chain, pairwise
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TextIO, TypeVar
from urllib.parse import urlsplit

from agent_seer.errors import SeerError
from agent_seer.files.limits import MAX_INPUT_BYTES
from agent_seer.jsondata import JsonObject
from agent_seer.loops import run_to_end
from agent_seer.secrecy import is_secret_name, live_secrets, query_secrets, redacted

DEFAULT_TIMEOUT = 30
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_T = TypeVar("_T")

# The SDK logs tracebacks for what is reported here as one message.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class Server:
    """`setting` is as under `tools.mcp`. A command runs in `folder`."""

    def __init__(self, setting: JsonObject, folder: Path) -> None:
        self.label, self._folder = _label(setting), folder
        own = {key: _filled(setting.get(key, {}), self.label) for key in ("env", "headers")}
        self._setting = setting | own
        self.secrets = live_secrets(_given_secrets(self._setting))
        self.timeout: float = setting.get("timeout", DEFAULT_TIMEOUT)

    def run(self, work: Callable[[Any], Coroutine[object, object, _T]]) -> _T:
        """`work` gets a client that it has yet to enter, and keeps to the timeout itself."""
        with TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
            try:
                from mcp import Client

                # Importing takes a second, which is no part of the server's time.
                client = Client(_transport(self._setting, self._folder, log), cache=None)
                outcome = run_to_end(work(client))
            except ImportError:
                mend = "Install the extra from the checkout: pip install '.[mcp]'"
                problem = "listing a server needs the MCP SDK"
                raise SeerError(problem, place=self.label, mend=mend) from None
            except Exception as error:
                raise _explained(error, self.label, self.timeout, log, self._setting) from None
        return outcome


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
