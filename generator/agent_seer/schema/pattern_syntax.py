"""Parses an ECMA-262 pattern into a tree whose leaves are written for the `regex` library."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TypeAlias

MAX_GROUP_NESTING = 24

_WORD = "A-Za-z0-9_"
_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_CLASSES = {"d": "0-9", "w": _WORD, "s": _SPACE}
_SETS = {
    **{rf"\{name}": f"[{members}]" for name, members in _CLASSES.items()},
    **{rf"\{name.upper()}": f"[^{members}]" for name, members in _CLASSES.items()},
}
_ANYTHING = r"[\x00-\U0010ffff]"
_EDGES = {
    **dict.fromkeys(("^", r"\A"), r"\A"),
    **dict.fromkeys(("$", r"\Z", r"\z"), r"\Z"),
    r"\b": f"(?:(?<=[{_WORD}])(?![{_WORD}])|(?<![{_WORD}])(?=[{_WORD}]))",
    r"\B": f"(?:(?<=[{_WORD}])(?=[{_WORD}])|(?<![{_WORD}])(?![{_WORD}]))",
}
_CONTROLS = {"t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r", "0": "\0", "b": "\b"}
_ESCAPE = (
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}"
    r"|x[0-9a-fA-F]{2}|[ux]\{[0-9a-fA-F]{1,5}\}|c[A-Za-z]|[pP]\{[\w =]+\}|p[LNPSZMC]|.)"
)
_MEMBER = re.compile(rf"\[:[a-z]+:\]|{_ESCAPE}|.", re.DOTALL)
_TOKEN = re.compile(
    r"(?P<open>\((?:\?(?:[:=!]|<[=!]|P?<\w+>))?)"
    r"|(?P<repeat>[*+?]|\{(?P<least>[0-9]{1,12})(?:,(?P<most>[0-9]{0,12}))?\})\??"
    r"|(?P<set>\[\^?(?:\[:[a-z]+:\]|\\.|[^\]\\])*+\])"
    r"|(?P<back>\\[1-9][0-9]?|\\k<\w+>)"
    rf"|{_ESCAPE}|.",
    re.DOTALL,
)
_FLAGS = re.compile(r"(\^?)\(\?[iu]+\)")
_REPEATS = {"*": (0, None), "+": (1, None), "?": (0, 1)}


class BadPattern(ValueError):
    """A pattern that can't be used. The message completes "the pattern ..."."""


@dataclass(frozen=True)
class Leaf:
    """One character of a set (width 1), an edge (0), or a backreference (None)."""

    source: str
    width: int | None = 1


@dataclass(frozen=True)
class Group:
    opening: str
    options: tuple[tuple[Term, ...], ...]


@dataclass(frozen=True)
class Repeat:
    term: Term
    least: int
    most: int | None


Term: TypeAlias = Leaf | Group | Repeat


def without_flags(pattern: str) -> tuple[str, bool]:
    """And whether they say to ignore case. They are no ECMA-262, but common in Go and Python."""
    inline = _FLAGS.match(pattern)
    return (inline[1] + pattern[inline.end() :], "i" in inline[0]) if inline else (pattern, False)


def parse(pattern: str) -> Group:
    open_groups: list[tuple[str, list[list[Term]]]] = [("(?:", [[]])]
    for token in _TOKEN.finditer(pattern):
        options = open_groups[-1][1]
        if token["open"]:
            open_groups.append((token[0], [[]]))
            if len(open_groups) > MAX_GROUP_NESTING:
                raise BadPattern(f"nests groups more than {MAX_GROUP_NESTING} deep")
        elif token[0] == ")" and len(open_groups) > 1:
            group = _group(*open_groups.pop())
            open_groups[-1][1][-1].append(group)
        elif token[0] == "|":
            options.append([])
        elif token["repeat"]:
            if not options[-1] or isinstance(options[-1][-1], Repeat):
                raise BadPattern(f"has nothing to repeat at position {token.start()}")
            options[-1].append(Repeat(options[-1].pop(), *_bounds(token)))
        else:
            options[-1].append(_leaf(token))
    if len(open_groups) > 1:
        raise BadPattern("has a group that isn't closed")
    return _group(*open_groups[0])


def source_of(term: Term) -> str:
    """The same pattern, for `regex.V1`."""
    if isinstance(term, Leaf):
        return term.source
    if isinstance(term, Repeat):
        return (
            f"(?:{source_of(term.term)}){{{term.least},{'' if term.most is None else term.most}}}"
        )
    return f"{term.opening}{'|'.join(''.join(map(source_of, terms)) for terms in term.options)})"


def _group(opening: str, options: list[list[Term]]) -> Group:
    return Group(opening, tuple(map(tuple, options)))


def _bounds(token: re.Match[str]) -> tuple[int, int | None]:
    if token["least"] is None:
        return _REPEATS[token["repeat"]]
    least = int(token["least"])
    most = least if token["most"] is None else int(token["most"]) if token["most"] else None
    if most is not None and most < least:
        raise BadPattern(f"has the bounds of {token[0]} out of order")
    return least, most


def _leaf(token: re.Match[str]) -> Leaf:
    text = token[0]
    if text in ("[", ")", "\\"):
        raise BadPattern(f"has a stray {text} at position {token.start()}")
    if text in _EDGES:
        return Leaf(_EDGES[text], 0)
    if token["back"]:
        return Leaf(text.replace(r"\k", r"\g"), None)
    if token["set"]:
        return Leaf(_set(text))
    return Leaf(r"[^\n\r\u2028\u2029]" if text == "." else _member(text))


def _set(text: str) -> str:
    opening = "[^" if text.startswith("[^") else "["
    members = _MEMBER.findall(text[len(opening) : -1])
    if not members:
        return _ANYTHING if opening == "[^" else f"[^{_ANYTHING}]"
    written = ""
    while members:
        first = _member(members.pop(0))
        is_range = len(members) > 1 and members[0] == "-"
        if is_range and first.startswith(r"\U") and _member(members[1]).startswith(r"\U"):
            first += f"-{_member(members[1])}"
            del members[:2]
        written += first
    return f"{opening}{written}]"


def _member(text: str) -> str:
    """A set, or one character as its code."""
    if text in _SETS:
        return _SETS[text]
    if text.startswith("[:") or (text[:2] in (r"\p", r"\P") and len(text) > 2):
        return text
    return rf"\U{ord(_character(text)):08x}"


def _character(text: str) -> str:
    if len(text) <= 2:
        return _CONTROLS.get(text[1], text[1]) if len(text) == 2 else text
    if text[1] == "c":
        return chr(ord(text[2]) % 32)
    if len(text) == 12:
        return bytes.fromhex(text.replace(r"\u", "")).decode("utf-16-be")
    return chr(int(text[2:].strip("{}"), 16))
