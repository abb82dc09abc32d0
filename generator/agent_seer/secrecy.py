"""Keeps keys and passwords out of what is written, shown or sent."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, quote_plus, unquote, unquote_plus, urlsplit

from agent_seer.jsondata import Json

HIDDEN = "***"
#: A shorter value can't be told from an ordinary word.
SHORTEST = 8
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ALWAYS_SECRET = re.compile(
    r"\w*(secret|password|passwd|passphrase|credential|cred|apikey)s?|authorization|pwd?|pass|dsn"
)
_OFTEN_SECRET = re.compile(r"keys?|\w*tokens?|auth|pin|pat|cookie|bearer|signature|sig")
_PASSWORD_IN_URL = re.compile(r"(?<=://)[^\s/:@]*:(?P<secret>[^\s/]+)@")
#: A name, and the value that is set to it in a query, a connection string, a header or a mapping.
_SETTING = re.compile(
    r"""(?<![\w-])(?!(key|token): )(?P<name>[\w-]{2,60})(\\?["'])? ?[=:] ?(\\?["'])?"""
    r"""(?=(?P<secret>((Bearer|Basic|Token) )?[^\s"'\\&;,)}]+))"""
)
_BEARER = re.compile(r"\bBearer (?=[a-z]*[^a-z\s])(?P<secret>[\w.+/=-]{8,})")
_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{12,}")
_KEY_LIKE = re.compile(
    r"^sk-|^(?=.*\d)(?=.*[a-z])(?=.*[A-Z]).{16}|(?<![^_-])(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[^_-]{20}"
)


@lru_cache(maxsize=1024)
def is_secret_name(name: str) -> bool:
    """Might a parameter or a variable of this name hold a key, a password or the like?"""
    return is_password_name(name) or any(map(_OFTEN_SECRET.fullmatch, _words(name)))


def is_password_name(name: str) -> bool:
    """Unlike `key` or `token`, such a name means nothing else."""
    words = _words(name)
    return any(map(_ALWAYS_SECRET.fullmatch, [*words, "".join(words[-2:])]))


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def query_secrets(url: str) -> list[str]:
    """A key in an address can go by any name."""
    pairs = (pair.partition("=") for pair in urlsplit(url).query.split("&"))
    return [value for name, _, value in pairs if "version" not in name.lower()]


def live_secrets(more: Iterable[str] = ()) -> list[str]:
    """Those in this process's environment, longest first, also as a URL would write them."""
    found = set(more)
    for name, value in os.environ.items():
        found.update(_PASSWORD_IN_URL.findall(value))
        if is_secret_name(name) and not os.path.exists(value):  # noqa: PTH110 (it never raises)
            found.add(value.strip())
    plain = {form for it in found for form in (it, unquote(it), unquote_plus(it))}
    forms = {form for it in plain for form in (it, quote(it, safe=""), quote_plus(it))}
    return sorted((it for it in forms if len(it) >= SHORTEST), key=lambda it: (-len(it), it))


def without(secrets: Iterable[str], value: Json) -> Json:
    """The value with each of these hidden, in all its texts. A word is hidden only as a whole."""
    if isinstance(value, dict):
        return {key: without(secrets, item) for key, item in value.items()}
    if isinstance(value, list):
        return [without(secrets, item) for item in value]
    for secret in (it for it in secrets if isinstance(value, str) and it in value):
        edge = r"\b" if secret.isalpha() and secret.isascii() else ""
        value = re.sub(f"{edge}{re.escape(secret)}{edge}", HIDDEN, value)
    return value


def redacted(text: str, more: Iterable[str] = ()) -> str:
    """For the text of an error: without the live secrets, and whatever has the look of one."""
    text = without(live_secrets(more), text)
    spans = [it.span("secret") for p in (_PASSWORD_IN_URL, _BEARER) for it in p.finditer(text)]
    spans += (it.span("secret") for it in _SETTING.finditer(text) if _is_secret_setting(it))
    spans += (it.span() for it in _LONG_WORD.finditer(text) if _KEY_LIKE.search(it[0]))
    pieces, reached = [], 0
    for start, end in sorted(spans):
        pieces += [text[reached:start], HIDDEN] if start >= reached else []
        reached = max(reached, end)
    return "".join([*pieces, text[reached:]])


def _is_secret_setting(found: re.Match[str]) -> bool:
    is_long = len(found["secret"]) >= SHORTEST and not found["name"].endswith("Error")
    return is_password_name(found["name"]) or (is_long and is_secret_name(found["name"]))
