"""A client for any server that speaks OpenAI's chat completions."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self
from urllib.parse import urlsplit

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject
from agent_seer.secrecy import query_secrets, redacted

if TYPE_CHECKING:
    from openai import APIConnectionError, APIStatusError, AsyncOpenAI

_TIMEOUT = 120
_CONNECT_TIMEOUT = 10
_RETRIES = 3
_LONGEST_DETAIL = 300
_ENCODE = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode
# Servers disagree on the status for a model that they lack, so their words are read too.
_NO_SUCH_MODEL = re.compile(
    r"model.{0,80}(not.found|not exist)|(unknown|invalid|not a valid) model", re.IGNORECASE
)
_UNREAD_CALL = re.compile(r"(error parsing|failed to parse) tool call", re.IGNORECASE)


class ChatError(Exception):
    """One request failed, after its retries. The next may well succeed."""


class MalformedCall(ChatError):
    """The server refused a call that the model itself wrote."""


class Reply(NamedTuple):
    #: The assistant's message, as the server sent it.
    message: JsonObject
    input_tokens: int
    output_tokens: int
    finish_reason: str


class Endpoint:
    """One model on one server. Use it with `async with`, in a single event loop.

    `settings` holds `url` and `model`, and may hold `api_key_env`, `timeout`, `retries` and
    `parameters`. `place` names them in errors.
    """

    def __init__(self, settings: Mapping[str, Json], *, place: str = "") -> None:
        self._place = place
        self._base, self._query = self._checked_url(settings.get("url", ""))
        #: What messages call the server. A key may stand in the query, or even in the path.
        self._url = redacted(self._base)
        if not settings.get("model"):
            raise self._fatal("no model is named", "Set `model` to one that the server offers.")
        self._model: str = settings["model"]
        self._parameters: JsonObject = dict(settings.get("parameters", {}))
        self._key_name: str = settings.get("api_key_env", "")
        self._key = self._read_key()
        self._timeout: float = settings.get("timeout", _TIMEOUT)
        self._client = self._make_client(settings.get("retries", _RETRIES))
        # By identity; each tool is kept so that its id is not used again.
        self._encoded: dict[int, tuple[JsonObject, bytes]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def chat(
        self, messages: Sequence[JsonObject], tools: Sequence[JsonObject] | None = None
    ) -> Reply:
        """The model's next message. `tools` are in OpenAI's form, and must not change later.

        Raises SeerError where no request can succeed (an unreachable server, a refused key, an
        unknown model), and ChatError where only this one failed.
        """
        import openai

        body = self._body(messages, tools)
        # `chat.completions.create` would walk every message and tool schema in Python and build
        # typed objects from the answer, which costs more than the request itself.
        try:
            content = await self._client.post(
                f"/chat/completions{self._query}", content=body, cast_to=bytes
            )
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        except openai.APIConnectionError as error:
            raise self._disconnection(error) from None
        return self._reply(content)

    def _body(self, messages: Sequence[JsonObject], tools: Sequence[JsonObject] | None) -> bytes:
        """The tools are most of every request, so each is encoded once."""
        fields = {**self._parameters, "model": self._model, "messages": list(messages)}
        if not tools:
            return _ENCODE(fields).encode()
        fields.pop("tools", None)
        for tool in tools:
            if id(tool) not in self._encoded:
                self._encoded[id(tool)] = (tool, _ENCODE(tool).encode())
        listed = b",".join(self._encoded[id(tool)][1] for tool in tools)
        return b'%b,"tools":[%b]}' % (_ENCODE(fields).removesuffix("}").encode(), listed)

    def _checked_url(self, url: str) -> tuple[str, str]:
        """The base address, and its query as it was written."""
        mend = "Set `url` to the server's base address, such as http://127.0.0.1:8080/v1."
        try:
            address = urlsplit(url)
            usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            usable = False
        if not usable or not url.isprintable():
            raise self._fatal("`url` is no http or https address", mend)
        if address.username or address.password:
            raise self._fatal("`url` holds a password", "Name a variable in `api_key_env` instead.")
        base = address._replace(query="", fragment="").geturl().rstrip("/")
        return base.removesuffix("/chat/completions"), address.query and f"?{address.query}"

    def _read_key(self) -> str:
        if not self._key_name:
            return ""
        if not self._key_name.isidentifier():
            # Not quoted: it is probably the key itself.
            mend = "Put the key in an environment variable, and give that variable's name."
            raise self._fatal("`api_key_env` is not the name of a variable", mend)
        key = os.environ.get(self._key_name, "").strip()
        if not key:
            mend = "Set it, or leave out `api_key_env` if the server needs no key."
            raise self._fatal(
                f"the environment variable {redacted(self._key_name)} is not set", mend
            )
        if not (key.isascii() and key.isprintable()):
            raise self._fatal(f"{self._key_name} holds characters that no key has", "Set it anew.")
        return key

    def _make_client(self, retries: int) -> "AsyncOpenAI":
        try:
            import openai
        except ImportError:
            mend = "Install the extra from the checkout: pip install '.[llm]'"
            raise self._fatal("talking to a model needs the `openai` package", mend) from None
        is_openai = urlsplit(self._base).hostname == "api.openai.com"

        class Client(openai.AsyncOpenAI):
            @property
            def default_headers(self) -> dict[str, "str | openai.Omit"]:
                """The SDK's own would carry OPENAI_CUSTOM_HEADERS and the account to any server."""
                account = {"OpenAI-Organization": self.organization, "OpenAI-Project": self.project}
                return {
                    "Accept": "application/json",
                    "Content-Type": "application/json",
                    "User-Agent": self.user_agent,
                    "Authorization": f"Bearer {self.api_key}",
                    **{name: value for name, value in account.items() if value and is_openai},
                }

        return Client(
            base_url=self._base,
            # Given no key, the SDK would send OPENAI_API_KEY to whatever server this is.
            api_key=self._key or "none",
            timeout=openai.Timeout(self._timeout, connect=_CONNECT_TIMEOUT),
            max_retries=retries,
        )

    def _reply(self, content: bytes) -> Reply:
        try:
            data = json.loads(content)
            choice, usage = data["choices"][0], data.get("usage") or {}
            return Reply(
                {"role": "assistant", **choice["message"]},
                int(usage.get("prompt_tokens") or 0),
                int(usage.get("completion_tokens") or 0),
                "error" if choice.get("error") else str(choice.get("finish_reason") or ""),
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            detail = self._quoted(content.decode(errors="replace"))
            raise ChatError(f"the server's answer is no chat completion: {detail}") from None

    def _refusal(self, error: "APIStatusError") -> Exception:
        status, body = error.status_code, error.body
        said = body.get("message", body) if isinstance(body, dict) else body
        detail = f"HTTP {status}: {self._quoted(str(said or error.response.reason_phrase))}"
        if error.code == "tool_use_failed" or _UNREAD_CALL.search(detail):
            return MalformedCall(detail)
        if status in (401, 403):
            mend = (
                f"Check the key in {self._key_name}."
                if self._key
                else "Name the environment variable that holds the key in `api_key_env`."
            )
            return self._fatal(f"{self._url} refused the key ({detail})", mend)
        if status == 402 or error.code == "insufficient_quota":
            return self._fatal(f"{self._url} wants payment ({detail})", "Check the account.")
        if status in (404, 405) or (status < 500 and _NO_SUCH_MODEL.search(detail)):
            mend = "Check `model`, and `url`, which usually ends in /v1."
            return self._fatal(f"{self._url} offers no model {self._model!r} ({detail})", mend)
        return ChatError(detail)

    def _disconnection(self, error: "APIConnectionError") -> Exception:
        from httpx2 import ConnectError, ConnectTimeout, ProxyError, TimeoutException

        cause = error.__cause__ or error
        detail = self._quoted(str(cause)) or type(cause).__name__
        if isinstance(cause, ConnectError | ConnectTimeout | ProxyError):
            mend = "Start the server, or check `url`."
            return self._fatal(f"can't reach {self._url} ({detail})", mend)
        if isinstance(cause, TimeoutException):
            return ChatError(f"no answer within {self._timeout:g} s")
        return ChatError(f"the connection broke: {detail}")

    def _quoted(self, text: str) -> str:
        """A server's words on one short line, without the key, which some servers echo."""
        hidden = text.replace(self._key, "[key]") if self._key else text
        return " ".join(redacted(hidden, query_secrets(self._query)).split())[:_LONGEST_DETAIL]

    def _fatal(self, problem: str, mend: str) -> SeerError:
        return SeerError(problem, place=self._place, mend=mend)
