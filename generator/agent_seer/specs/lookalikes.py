"""Names the files that are often given as tools and hold none.

They hold keys and tokens, so nothing of their content is ever repeated.
"""

import re
from collections.abc import Iterator

from agent_seer.jsondata import Json, JsonObject, listed, mapping
from agent_seer.model.notice import Notice
from agent_seer.specs.entries import NOT_READ, Document, Found
from agent_seer.specs.tool_inputs import INPUTS

_SERVER_LISTS = ("mcpServers", "mcp_servers", "servers", "context_servers", "mcp")
_OPENS_SERVERS = re.compile(rf'"({"|".join(_SERVER_LISTS)})"\s*:\s*{{')
_SCHEMA_KEYS = {*INPUTS, "properties"}
_ADDRESSES = ("command", "url", "serverUrl", "httpUrl")
_SERVERS = (
    "it is an MCP client's configuration, which names servers and not their tools",
    "Give each server in seer.yaml, as `tools: [{mcp: {command: [PROGRAM, ARGUMENT]}}]` or "
    "`tools: [{mcp: {url: URL}}]`, with its secrets as ${NAME} under `env` or `headers`.",
)
_COLLECTION = (
    "it is a Postman collection, which holds sample requests and no schemas",
    "Convert it to OpenAPI, and give that file.",
)
_ENVIRONMENT = (
    "it is a Postman environment, which holds only variables",
    "Convert its collection to OpenAPI, and give that file.",
)


def recognises(data: Json) -> bool:
    return _explanation(data) is not None


def read(document: Document) -> Iterator[Found]:
    if explanation := _explanation(document.data):
        yield Notice(NOT_READ, document.name, *explanation)


def behind_comments(text: str) -> Json:
    """Editors allow comments in a client's configuration. Gives enough to name one, or None."""
    # A broken specification may have a property of such a name, and must keep its own error.
    has_schemas = any(f'"{key}"' in text for key in _SCHEMA_KEYS)
    return {"mcpServers": {}} if _OPENS_SERVERS.search(text) and not has_schemas else None


def _explanation(data: Json) -> tuple[str, str] | None:
    top = mapping(data)
    if top.get("tools"):  # A request body may name servers beside its own tools.
        return None
    if "mcpServers" in top or _names_servers(data):
        return _SERVERS
    if "_postman_variable_scope" in top:
        return _ENVIRONMENT
    return _COLLECTION if _is_collection(top.get("collection", data)) else None


def _names_servers(data: Json, *, is_list: bool = False) -> bool:
    """Clients keep them in a mapping or a list, under one of a few keys or under none."""
    if isinstance(data, dict) and any(
        _names_servers(data.get(key), is_list=True) for key in _SERVER_LISTS
    ):
        return True
    entries = [*data.values()] if isinstance(data, dict) else listed(data)
    return bool(entries) and all(isinstance(it, dict) and _is_server(it, is_list) for it in entries)


def _is_server(entry: JsonObject, is_listed: bool) -> bool:
    """Outside a list of servers, what has a description may be a tool that gives its address."""
    is_tool = entry.keys() & _SCHEMA_KEYS or ("description" in entry and not is_listed)
    return not is_tool and any(isinstance(entry.get(key), str | list) for key in _ADDRESSES)


def _is_collection(data: Json) -> bool:
    """One of version 2, or only its items; or one of version 1."""
    if isinstance(data, list):
        return bool(data) and all(map(_is_collection, data))
    if not isinstance(data, dict):
        return False
    request = data.get("request")
    return (
        (isinstance(data.get("item"), list) and bool(data.keys() & {"info", "name"}))
        or (isinstance(request, dict) and {"name", "request"} <= data.keys() and "url" in request)
        or {"requests", "order"} <= data.keys()
    )
