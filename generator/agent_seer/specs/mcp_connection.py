"""A connection to a live MCP server, and what is said when it fails."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from itertools import chain, pairwise
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, TextIO, TypeAlias, TypeVar
from urllib.parse import urlsplit

from agent_seer.errors import SeerError, ungrouped
from agent_seer.jsondata import JsonObject
from agent_seer.loops import run_to_end
from agent_seer.secrecy import is_secret_name, live_secrets, query_secrets, redacted

if TYPE_CHECKING:
    from agent_seer.specs.mcp_sdk import Client, Transport

Connection: TypeAlias = "AbstractAsyncContextManager[Client]"
DEFAULT_TIMEOUT = 30
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_T = TypeVar("_T")


class Server:
    """`setting` is as under `tools.mcp`. A command runs in `folder`."""

    def __init__(self, setting: JsonObject, folder: Path) -> None:
        self.label, self._folder = _label(setting), folder
        own = {key: _filled(setting.get(key, {}), self.label) for key in ("env", "headers")}
        self._setting = setting | own
        self.secrets = live_secrets(_given_secrets(self._setting))
        self.timeout: float = setting.get("timeout", DEFAULT_TIMEOUT)

    def run(self, work: Callable[[Connection], Coroutine[object, object, _T]]) -> _T:
        """`work` gets a connection that it has yet to enter, and keeps to the timeout itself."""
        with TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
            try:
                # Importing takes a second, which is no part of the server's time.
                from agent_seer.specs.mcp_sdk import connected

                if "url" in self._setting:
                    return run_to_end(self._over_http(work))
                return run_to_end(work(connected(self._program(log))))
            except ImportError:
                mend = "Install the extra from the checkout: pip install '.[mcp]'"
                problem = "listing a server needs the MCP SDK, 1.24 or later"
                raise SeerError(problem, place=self.label, mend=mend) from None
            except Exception as error:
                raise _explained(error, self.label, self.timeout, log, self._setting) from None

    def _program(self, log: TextIO) -> Transport:
        from mcp.client.stdio import StdioServerParameters, stdio_client

        (program, *args), env = _command(self._setting), self._setting["env"]
        started = StdioServerParameters(command=program, args=args, env=env, cwd=self._folder)
        return stdio_client(started, errlog=log)

    async def _over_http(self, work: Callable[[Connection], Coroutine[object, object, _T]]) -> _T:
        from agent_seer.specs.mcp_http import HttpClient
        from agent_seer.specs.mcp_sdk import connected, http_transport

        url, is_greeted = str(self._setting["url"]), False

        @asynccontextmanager
        async def connection(http: HttpClient) -> AsyncIterator[Client]:
            nonlocal is_greeted
            async with connected(http_transport(url, http)) as client:
                is_greeted = True
                yield client

        async with HttpClient(headers=self._setting["headers"], timeout=None) as http:
            try:
                return await work(connection(http))
            except Exception as error:
                is_ours = isinstance(ungrouped(error), SeerError)
                if is_ours or not (found := await http.obstacle(url, is_greeted=is_greeted)):
                    raise
                raise SeerError(found.problem, place=self.label, mend=found.mend) from None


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


def _explained(
    error: BaseException, label: str, timeout: float, log: TextIO, given: JsonObject
) -> SeerError:
    from agent_seer.specs.mcp_sdk import advice

    error = ungrouped(error)
    if isinstance(error, SeerError):
        return error
    if isinstance(error, TimeoutError):
        problem = f"the server didn't list its tools within {timeout:g} s"
        mend = "Check that it speaks MCP, or raise `timeout`."
    else:
        problem = f"the tools can't be listed: {str(error) or type(error).__name__}"
        mend = advice(error) or "Check the command or the address, and that the server runs."
    log.seek(max(0, log.seek(0, os.SEEK_END) - 4096))
    if last := log.read().strip().splitlines()[-1:]:
        problem += f"; it last wrote: {last[0]}"
    values = (*given["env"].values(), *given["headers"].values(), *_given_secrets(given))
    problem = redacted(problem, (word for value in values for word in value.split()))
    return SeerError(" ".join(problem.split())[:500], place=label, mend=mend)
