"""Where a server is and which key it gets, checked before any request."""

import os
from collections.abc import Mapping
from urllib.parse import parse_qs, urlsplit

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json
from agent_seer.llm.api import Api
from agent_seer.secrecy import query_secrets, redacted

_LONGEST_QUOTE = 300
_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}


class Address:
    """`place` names the settings in errors."""

    def __init__(self, settings: Mapping[str, Json], api: Api, place: str) -> None:
        self._place = place
        base, self._query = self._checked_url(settings.get("url", ""))
        self.url = _joined(base, api.path) + self._query
        #: What messages call the server. A key may stand in the query, or even in the path.
        self.label = redacted(base)
        self.key_name: str = settings.get("api_key_env", "")
        self._key = self._read_key()
        #: For this host alone.
        self.headers = api.headers(self._key)
        if self._key and "api-version" in parse_qs(self._query[1:]):
            self.headers["api-key"] = self._key  # Azure's versioned API reads no other.
        if urlsplit(base).hostname == "api.openai.com":
            account = {header: os.environ.get(name, "") for header, name in _ACCOUNT.items()}
            self.headers |= {header: value for header, value in account.items() if value}

    def quoted(self, text: str) -> str:
        """A server's words on one short line, without the key, which some servers echo."""
        hidden = text.replace(self._key, "[key]") if self._key else text
        return " ".join(redacted(hidden, query_secrets(self._query)).split())[:_LONGEST_QUOTE]

    def fatal(self, problem: str, mend: str) -> SeerError:
        return SeerError(problem, place=self._place, mend=mend)

    def _checked_url(self, url: str) -> tuple[str, str]:
        """The base address, and its query as it was written."""
        mend = "Set `url` to the server's base address, such as http://127.0.0.1:8080/v1."
        try:
            address = urlsplit(url)
            usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            usable = False
        if not usable or not url.isprintable():
            raise self.fatal("`url` is no http or https address", mend)
        if address.username or address.password:
            raise self.fatal("`url` holds a password", "Name a variable in `api_key_env` instead.")
        base = address._replace(query="", fragment="").geturl().rstrip("/")
        return base, address.query and f"?{address.query}"

    def _read_key(self) -> str:
        if not self.key_name:
            return ""
        if not self.key_name.isidentifier():
            # Not quoted: it is probably the key itself.
            mend = "Put the key in an environment variable, and give that variable's name."
            raise self.fatal("`api_key_env` is not the name of a variable", mend)
        key = os.environ.get(self.key_name, "").strip()
        if not key:
            mend = "Set it, or leave out `api_key_env` if the server needs no key."
            raise self.fatal(f"the environment variable {redacted(self.key_name)} is not set", mend)
        if not (key.isascii() and key.isprintable()):
            raise self.fatal(f"{self.key_name} holds characters that no key has", "Set it anew.")
        return key


def _joined(base: str, path: str) -> str:
    """The base may end with the path already, or with its `/v1`."""
    base = base.removesuffix(path)
    return (base.removesuffix("/v1") if path.startswith("/v1/") else base) + path
