"""Keeps keys and passwords out of what is written, shown or sent."""

import os
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from agent_seer.jsondata import Json

HIDDEN = "***"
#: A shorter value can't be told from an ordinary word.
_SHORTEST = 8
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SECRET_WORD = re.compile(
    r"\w*(secret|password|passwd|passphrase|credential|apikey)s?|authorization|auth|pwd?|pass"
    r"|pin|pat|dsn|cookie|bearer|signature|sig|key|\w*token"
)
#: Before `key` or `token`, these make it something else.
_PLAIN = frozenset(
    (
        *("page", "next", "continuation", "sync", "sort", "order", "group", "partition", "cache"),
        *("idempotency", "public", "primary", "foreign", "project", "issue", "object", "by"),
    )
)
_PASSWORD_IN_URL = re.compile(r"(?<=://)[^\s/:@]*:(?P<secret>[^\s/]+)@")
#: A name, and the value that is set to it in a query, a connection string, a header or a mapping.
_SETTING = re.compile(
    r"""(?<![\w-])(?P<name>[\w-]{2,60})(?:=["']?|["']: ?["']|: (?=\S*\d))"""
    r"""(?=(?P<secret>[^\s"'&;,)}]+))"""
)
_AUTHORIZATION = re.compile(r"\b(?:Bearer|Basic) (?P<secret>[\w.+/=-]{8,})")
_WORD_OR_KEY = re.compile(r"[A-Za-z0-9_-]{12,}")
_KEY_LIKE = re.compile(r"^[sr]k[-_]|(?<![^_-])(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z0-9]{20}")


def is_secret_name(name: str) -> bool:
    """Does a parameter or a variable of this name hold a key, a password or the like?"""
    words = [word.lower() for word in _WORD.findall(name)]
    if words[-1:] in (["key"], ["token"]) and not _PLAIN.isdisjoint(words[-2:-1]):
        return False
    return bool(words and _SECRET_WORD.fullmatch(words[-1])) or "secret" in words


def live_secrets(more: Iterable[str] = ()) -> list[str]:
    """Those in this process's environment, longest first, also as a URL would write them."""
    found = set(more)
    for name, value in os.environ.items():
        found.update(it["secret"] for it in _PASSWORD_IN_URL.finditer(value))
        if is_secret_name(name) and not os.path.exists(value):  # noqa: PTH110 (it never raises)
            found.add(value.strip())
    forms = {form for it in found for form in (it, quote(it, safe=""), unquote(it))}
    return sorted((it for it in forms if len(it) >= _SHORTEST), key=lambda it: (-len(it), it))


def without(secrets: Iterable[str], value: Json) -> Json:
    """The value with each of these hidden, in all its texts."""
    if isinstance(value, dict):
        return {key: without(secrets, item) for key, item in value.items()}
    if isinstance(value, list):
        return [without(secrets, item) for item in value]
    for secret in secrets if isinstance(value, str) else ():
        value = value.replace(secret, HIDDEN)
    return value


def redacted(text: str, more: Iterable[str] = ()) -> str:
    """For the text of an error: without the live secrets, and whatever has the look of one."""
    text = without(live_secrets(more), text)
    spans = [
        it.span("secret") for p in (_PASSWORD_IN_URL, _AUTHORIZATION) for it in p.finditer(text)
    ]
    spans += (it.span("secret") for it in _SETTING.finditer(text) if is_secret_name(it["name"]))
    spans += (it.span() for it in _WORD_OR_KEY.finditer(text) if _KEY_LIKE.search(it[0]))
    pieces, reached = [], 0
    for start, end in sorted(spans):
        pieces += [text[reached:start], HIDDEN] if start >= reached else []
        reached = max(reached, end)
    return "".join([*pieces, text[reached:]])
