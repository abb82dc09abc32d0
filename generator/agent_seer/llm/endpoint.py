"""One model on one server.

The providers' SDKs are not used. All that a run needs of them is one POST, they would send keys
and headers from the environment to any server, and their versions clash with those that agent
frameworks ask for.
"""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Self
from urllib.request import getproxies

from agent_seer.jsondata import Json, JsonObject
from agent_seer.llm import anthropic, chat, responses
from agent_seer.llm.address import Address
from agent_seer.llm.api import ChatError, Reply
from agent_seer.llm.refusals import Busy, Refusal

if TYPE_CHECKING:
    import httpx2
    import tenacity

_APIS = {"chat": chat.API, "responses": responses.API, "anthropic": anthropic.API}
_TIMEOUT = 120
_CONNECT_TIMEOUT = 10
_RETRIES = 3
_ENCODE = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode
_PROXY_MEND = "Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY."


class Endpoint:
    """Use it with `async with`, in a single event loop.

    `settings` holds `url` and `model`, and may hold `api`, `api_key_env`, `timeout`, `retries`
    and `parameters`. `place` names them in errors.
    """

    def __init__(self, settings: Mapping[str, Json], *, place: str = "") -> None:
        self.api = _APIS[settings.get("api", "chat")]
        self._address = Address(settings, self.api, place)
        if not settings.get("model"):
            mend = "Set `model` to one that the server offers."
            raise self._address.fatal("no model is named", mend)
        self._model: str = settings["model"]
        self._fields = {**self.api.defaults, **settings.get("parameters", {})}
        self._timeout: float = settings.get("timeout", _TIMEOUT)
        self._retries: int = settings.get("retries", _RETRIES)
        self._client = self._make_client()
        # By identity; each tool is kept so that its id is not used again.
        self._tools: dict[tuple[int, bool], tuple[JsonObject, bytes]] = {}
        self._has_answered = False
        # A server that asks one request to wait means all of them.
        self._quiet_until = 0.0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.aclose()

    async def chat(
        self,
        messages: Sequence[JsonObject],
        tools: Sequence[JsonObject] = (),
        *,
        shared: str = "",
        waiting: Callable[[float], None] = lambda _: None,
    ) -> Reply:
        """The model's next message. `tools` must not change later.

        `shared` is the start of the instructions that all conversations have. `waiting` is told
        of the seconds that the server asks for, before they pass.

        Raises SeerError where no request can succeed (an unreachable server, a refused key, an
        unknown model), and ChatError where only this one failed.
        """
        import httpx2
        import tenacity

        backoff = tenacity.wait_exponential(0.5, max=8) + tenacity.wait_random(0, 0.25)
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type((Busy, httpx2.TransportError)),
            stop=tenacity.stop_after_attempt(self._retries + 1),
            wait=lambda state: 0 if _asked_for_a_wait(state) else backoff(state),
            reraise=True,
        )
        try:
            content: bytes = await retrying(
                self._post, self._body(messages, tools, shared), waiting
            )
        except httpx2.RequestError as error:
            raise self._disconnection(error) from None
        try:
            return self.api.reply(json.loads(content))
        except (ValueError, LookupError, TypeError, AttributeError):
            detail = self._address.quoted(content.decode(errors="replace"))
            raise ChatError(f"the server's answer is no {self.api.answer}: {detail}") from None

    def _body(
        self, messages: Sequence[JsonObject], tools: Sequence[JsonObject], shared: str
    ) -> bytes:
        """What all requests share comes first. The tools are most of it, and are encoded once."""
        conversation = self.api.conversation(messages, shared)
        taken = {*conversation, "tools"} if tools else {*conversation}
        fields = {key: value for key, value in self._fields.items() if key not in taken}
        parts = [_encoded({**fields, "model": self._model})[:-1], _encoded(conversation)[1:]]
        if tools:
            listed = [self._tool(it, n == len(tools)) for n, it in enumerate(tools, 1)]
            parts.insert(1, b'"tools":[%b]' % b",".join(listed))
        return b",".join(parts)

    def _tool(self, tool: JsonObject, is_last: bool) -> bytes:
        if (key := (id(tool), is_last)) not in self._tools:
            self._tools[key] = (tool, _encoded(self.api.tool(tool, is_last)))
        return self._tools[key][1]

    async def _post(self, body: bytes, waiting: Callable[[float], None]) -> bytes:
        while (seconds := self._quiet_until - monotonic()) > 0:
            waiting(seconds)
            await asyncio.sleep(seconds)
        response = await self._client.post(self._url, content=body)
        refusal = Refusal.read(response.status_code, response.content, response.headers)
        if refusal is None:
            self._has_answered = True
            return response.content
        error = refusal.meaning(self._address, self._model, has_answered=self._has_answered)
        if isinstance(error, Busy) and error.wait:
            self._quiet_until = max(self._quiet_until, monotonic() + error.wait)
        raise error

    def _make_client(self) -> "httpx2.AsyncClient":
        try:
            import httpx2
            import tenacity  # noqa: F401

            return httpx2.AsyncClient(
                headers={"Accept": "application/json", "Content-Type": "application/json"},
                timeout=httpx2.Timeout(self._timeout, connect=_CONNECT_TIMEOUT),
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None),
                follow_redirects=True,
                event_hooks={"request": [self._sign]},
            )
        except ImportError:
            mend = "Install it from the checkout: pip install '.[llm]'"
            raise self._address.fatal("talking to a model needs the llm extra", mend) from None
        except (ValueError, httpx2.InvalidURL):
            # Not quoted: a proxy's address may hold a password.
            problem = "a proxy variable holds no http://, https:// or socks5:// address"
            raise self._address.fatal(problem, _PROXY_MEND) from None

    @cached_property
    def _url(self) -> "httpx2.URL":
        import httpx2

        return httpx2.URL(self._address.url)

    async def _sign(self, request: "httpx2.Request") -> None:
        """A redirect to another server gets no key."""
        own = self._url
        is_upgrade = request.url.host == own.host and request.url.scheme == "https" != own.scheme
        if is_upgrade or (request.url.scheme, request.url.netloc) == (own.scheme, own.netloc):
            request.headers.update(self._address.headers)
        else:
            for name in self._address.headers:
                request.headers.pop(name, None)

    def _disconnection(self, error: "httpx2.RequestError") -> Exception:
        from httpx2 import ConnectError, ConnectTimeout, ProxyError, TimeoutException

        detail = self._address.quoted(str(error)) or type(error).__name__
        if isinstance(error, ConnectError | ConnectTimeout | ProxyError):
            mend = "Start the server, or check `url`."
            if getproxies().keys() & {"http", "https", "all"}:
                mend += f" {_PROXY_MEND}"
            return self._address.fatal(f"can't reach {self._address.label} ({detail})", mend)
        if isinstance(error, TimeoutException):
            return ChatError(f"no answer within {self._timeout:g} s")
        return ChatError(f"the connection broke: {detail}")


def _encoded(value: Json) -> bytes:
    # A model may write half of a surrogate pair, which UTF-8 holds only as an escape.
    return _ENCODE(value).encode(errors="backslashreplace")


def _asked_for_a_wait(state: "tenacity.RetryCallState") -> bool:
    error = state.outcome and state.outcome.exception()
    return isinstance(error, Busy) and error.wait is not None
