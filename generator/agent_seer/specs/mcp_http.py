"""The HTTP under a connection to an MCP server: what its statuses mean, whichever SDK is on top."""

import asyncio
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from mcp.types import INTERNAL_ERROR

from agent_seer.jsondata import JsonObject
from agent_seer.specs.mcp_sdk import http

_JSON, _EVENTS = "application/json", "text/event-stream"
_ENDPOINT = re.compile(rb"^event: ?endpoint[\r\n]", re.MULTILINE)
#: A server on the old transport sends its first event at once, and it is short.
_FIRST_EVENT_BYTES = 4096
#: For what may follow the user's own timeout: looking for that event, and ending a session.
_AFTERWARDS_SECONDS = 5


class Obstacle(NamedTuple):
    """It never quotes the server, which may echo what it was sent."""

    problem: str
    mend: str


_DENIED = {
    401: Obstacle(
        "the server wants credentials, or refuses those given (HTTP 401)",
        "Send a valid token as the Authorization header: under `headers`, or with probe's "
        "--header. Agent Seer can't log in through a browser.",
    ),
    403: Obstacle(
        "the server denies access (HTTP 403)",
        "Check that the token under `headers`, or in probe's --header, has the right to use its "
        "tools, and that the server lets this host in.",
    ),
}
_OLD_TRANSPORT = Obstacle(
    "the server speaks only the old HTTP+SSE transport at this address",
    "Give its Streamable HTTP address, often /mcp in place of /sse, or a command that starts it, "
    "or a bridge to it, on stdio.",
)


class HttpClient(http.AsyncClient):
    """Hands the SDK a JSON-RPC error in place of any response that holds no answer.

    Left to itself, the SDK loses the status. 1.x also drops the whole connection, or waits for
    ever, and quotes the address, which may hold a key.
    """

    #: Of the response to the last message; 0 if there was none.
    _status = 0

    async def send(self, request: http.Request, **options: Any) -> http.Response:
        if request.method != "POST":
            async with asyncio.timeout(_AFTERWARDS_SECONDS if request.method == "DELETE" else None):
                return await self._followed(request, options)
        self._status = 0
        response = await self._followed(request, options)
        self._status, message = response.status_code, json.loads(request.content)
        if response.is_success and await _may_answer(response):
            return response
        try:
            if not {"id", "method"} <= message.keys():
                return http.Response(202, request=request)
            answer = {"jsonrpc": "2.0", "id": message["id"], "error": await _error(response)}
            return http.Response(200, json=answer, request=request)
        finally:
            await response.aclose()

    async def _followed(self, request: http.Request, options: dict[str, Any]) -> http.Response:
        """Only later SDKs follow `/mcp` to `/mcp/`. The headers must go to no other server."""
        response = await super().send(request, **options)
        for _ in range(self.max_redirects):
            then, at = response.next_request, response.request.url
            if not then or (then.method, then.url.netloc) != (request.method, at.netloc):
                break
            if then.url.scheme not in (at.scheme, "https"):
                break
            await response.aclose()
            response = await super().send(then, **options)
        return response

    async def obstacle(self, url: str, *, is_greeted: bool) -> Obstacle | None:
        """What a failure was due to, if HTTP tells. `is_greeted`: MCP was spoken before it."""
        is_unexplained = self._status and self._status not in _DENIED and not is_greeted
        if is_unexplained and await self._finds_old_transport(url):
            return _OLD_TRANSPORT
        return _DENIED.get(self._status)

    async def _finds_old_transport(self, url: str) -> bool:
        """As the protocol says to tell: a GET opens a stream whose first event is `endpoint`."""
        start = b""
        with suppress(http.HTTPError, TimeoutError):
            async with (
                asyncio.timeout(_AFTERWARDS_SECONDS),
                self.stream("GET", url, headers={"Accept": _EVENTS}) as response,
            ):
                # Such a server may refuse a POST before it looks at the credentials.
                if response.status_code in _DENIED and self._status == 405:
                    self._status = response.status_code
                if _kind(response) != _EVENTS:
                    return False
                async for piece in response.aiter_bytes():
                    start += piece
                    if _ENDPOINT.search(start) or len(start) > _FIRST_EVENT_BYTES:
                        break
        return bool(_ENDPOINT.search(start))


def _kind(response: http.Response) -> str:
    return response.headers.get("content-type", "").partition(";")[0].strip().lower()


async def _may_answer(response: http.Response) -> bool:
    if _kind(response) == _JSON:
        return b'"jsonrpc"' in await response.aread()
    return _kind(response) == _EVENTS


async def _error(response: http.Response) -> JsonObject:
    """The server's own, if it sent one."""
    if _kind(response) == _JSON:
        with suppress(ValueError, RecursionError):
            match json.loads(await response.aread()):
                case {"error": {"code": int(), "message": str()} as error}:
                    return dict(error)
    said = f"HTTP {response.status_code} {http.codes.get_reason_phrase(response.status_code)}"
    if response.next_request:
        to = response.next_request.url
        said += f" to {to.scheme}://{to.netloc.decode()}, which isn't followed"
    elif response.is_success:
        said += f" with {_kind(response) or 'nothing'}, which is not MCP"
    return {"code": INTERNAL_ERROR, "message": f"the server answered {said}"}
