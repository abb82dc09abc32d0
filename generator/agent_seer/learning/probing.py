"""Sends a set's calls to a sandbox MCP server. No other module calls a real tool."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from agent_seer.config.names import matching
from agent_seer.config.rules import Rules
from agent_seer.evaluation.messages import as_text, assistant_message, tool_call, tool_message
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.values import looks_failed, parse_printed
from agent_seer.jsondata import (
    Json,
    JsonObject,
    canonical,
    find,
    leaves,
    name_at,
    parent,
    parts,
    starred,
    values_at,
)
from agent_seer.learning.failures import Cause, Failures
from agent_seer.model.scenario import Call, Scenario
from agent_seer.model.tool import Tool
from agent_seer.profile.headings import READS
from agent_seer.secrecy import redacted, without
from agent_seer.specs.mcp_connection import Connection, Server
from agent_seer.specs.mcp_servers import listed_tools

if TYPE_CHECKING:
    from agent_seer.specs.mcp_sdk import Client

#: Marks the traces whose arguments are the set's own, and no one's data.
PROBE = "probe"
NO_ANSWER = "no answer: it timed out, or the connection closed"
#: After so many calls in a row that get no answer, the server is taken to be gone.
_MOST_SILENT = 3


class Sent(NamedTuple):
    scenario: str
    is_sure: bool
    tool: str
    arguments: JsonObject
    #: For a call that was rejected: why, and the server's words.
    cause: Cause | None = None
    error: str = ""


@dataclass
class Probed:
    calls: list[Sent] = field(default_factory=list)
    traces: list[Trace] = field(default_factory=list)
    #: Why each other tool was not called.
    not_called: dict[str, str] = field(default_factory=dict)
    #: Why it ended early, if it did.
    broken: str = ""

    @property
    def rejected(self) -> list[Sent]:
        return [it for it in self.calls if it.cause]


class Prober:
    def __init__(
        self,
        server: Server,
        tools: Mapping[str, Tool],
        rules: Rules,
        allowed: Sequence[str],
        reset: Callable[[], object] | None,
    ) -> None:
        """`allowed` are globs for the tools that may be called though they may write.

        `reset` puts the sandbox back after a scenario that called one.
        """
        self._reset = reset
        self._server, self._tools, self._rules, self._allowed = server, tools, rules, allowed
        self._failures, self._silent = Failures(rules), 0
        self._listed: dict[str, JsonObject] = {}
        self.found = Probed()

    def probe(self, scenarios: Sequence[Scenario]) -> None:
        async def work(connection: Connection) -> None:
            async with asyncio.timeout(self._server.timeout) as limit, connection as client:
                tools = await listed_tools(client, self._server.label)
                self._listed = {it["name"]: it for it in tools}
                limit.reschedule(None)
                for scenario, calls in self._routes(scenarios):
                    await self._follow(client, scenario, calls)
                    if self._reset and any(map(self._may_write, calls.values())):
                        await asyncio.to_thread(self._reset)
                    if self._silent >= _MOST_SILENT:
                        self.found.broken = f"the server stopped answering, at {scenario.id}"
                        return

        self._server.run(work)

    def _routes(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[Scenario, dict[int, Call]]]:
        """Each scenario's calls, up to the first that may not be made. What removes comes last."""
        seen = set()
        for scenario in sorted(scenarios, key=self._harm):
            calls = {}
            for index, call in enumerate(scenario.expected_tool_calls):
                if why := self._objection(call):
                    self.found.not_called[call.tool] = why
                    break
                if not (call.error and call.error.transient):
                    calls[index] = call
            key = canonical([[it.tool, it.arguments] for it in calls.values()])
            if calls and key not in seen:
                seen.add(key)
                yield scenario, calls

    def _harm(self, scenario: Scenario) -> bool:
        uses = (
            self._tools[it.tool].behaviour_of(it.arguments) for it in scenario.expected_tool_calls
        )
        return any(it.action in ("delete", "remove") for it in uses)

    def _objection(self, call: Call) -> str:
        if call.tool not in self._listed:
            return "the server doesn't list it"
        if any(matching(it, [call.tool]) for it in self._allowed):
            return ""
        return self._may_write(call)

    def _may_write(self, call: Call) -> str:
        """Only the server itself, or a rule, can say that a tool is read-only. A name can't."""
        mode = self._tools[call.tool].mode_named(call.arguments.get(self._tools[call.tool].switch))
        rule = self._rules.tool(call.tool, mode.value if mode else None)
        hints = self._listed[call.tool].get("annotations", {})
        hint = hints.get("readOnlyHint")
        # A glob may catch more tools than was meant. One mode of a tool that writes may only read.
        if not (hint or mode) and (hint is False or hints.get("destructiveHint")):
            return "the server says that it writes"
        if "effect" in rule:
            return "" if rule["effect"] == "read" else "a rule says that it writes"
        if "action" in rule and rule["action"] not in READS:
            return "a rule says that it writes"
        return (
            ""
            if hint is True
            else "neither the server nor an `effect` rule says that it only reads"
        )

    async def _follow(self, client: Client, scenario: Scenario, calls: Mapping[int, Call]) -> None:
        messages: list[JsonObject] = [{"role": "user", "content": scenario.task}]
        results: dict[int | None, Json] = {}
        for index, call in calls.items():
            if (arguments := _with_real_values(call, results)) is None:
                break
            text, is_error = await self._answer(client, call.tool, arguments)
            result = results[index] = parse_printed(text)
            is_error = is_error or looks_failed(result) or self._failures.is_one(result)
            text = (
                redacted(text, self._server.secrets)
                if is_error
                else without(self._server.secrets, text)
            )
            messages += [
                assistant_message("", [tool_call(f"call_{index}", call.tool, arguments)]),
                tool_message(f"call_{index}", text, is_error),
            ]
            sent = Sent(scenario.id, not scenario.doubts, call.tool, arguments)
            if is_error:
                error = self._failures.message(parse_printed(text))
                sent = sent._replace(cause=self._failures.cause(error), error=error)
            self.found.calls.append(sent)
            if is_error:
                break
        safe = without(self._server.secrets, messages)
        self.found.traces.append(Trace(scenario.id, safe, calls_only=True, run=PROBE))

    async def _answer(self, client: Client, name: str, arguments: JsonObject) -> tuple[str, bool]:
        try:
            async with asyncio.timeout(self._server.timeout):
                result = await client.call_tool(name, arguments)
        except Exception as error:  # The SDK raises for a protocol error.
            is_silent = isinstance(error, TimeoutError) or client.is_closed(error)
            self._silent = (self._silent + 1) * is_silent
            return NO_ANSWER if is_silent else str(error), True
        self._silent = 0
        if "structuredContent" in result and not result["isError"]:
            return as_text(result["structuredContent"]), False
        texts = (it.get("text") for it in result["content"])
        return "\n".join(filter(None, texts)), result["isError"]


def _with_real_values(call: Call, results: Mapping[int | None, Json]) -> JsonObject | None:
    """What comes from a result is taken from the server's. None if that doesn't hold it."""
    arguments = deepcopy(call.arguments)
    for at, source in call.sources.items():
        if source.origin == "result":
            result = results.get(source.call)
            named = (it for place, it in leaves(result) if name_at(place) == name_at(source.at))
            found = [*values_at(result, source.at), *values_at(result, starred(source.at)), *named]
            if not found or found[0] in (None, [], {}):
                return None
            [(_, holder)], key = find(arguments, parent(at)), parts(at)[-1]
            holder[int(key) if isinstance(holder, list) else key] = found[0]
    return arguments
