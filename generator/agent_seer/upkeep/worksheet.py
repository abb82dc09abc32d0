"""Puts blanks into a rule file, in place of those that it has. No line of the user's changes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from agent_seer.config.written import joined, without_blanks
from agent_seer.errors import SeerError
from agent_seer.files.yaml_text import comment, yaml_key
from agent_seer.files.yaml_values import yaml_documents
from agent_seer.jsondata import Json
from agent_seer.upkeep.blanks import Blank
from agent_seer.upkeep.text import counted

_OURS = "#?"
_BOM = "\ufeff"
_OPENS_A_BLOCK = re.compile(r" [^#]*:\s*")
_OPENING = (
    "The worksheet: replace the dots, the most valuable first. Dots that are left do nothing.",
    "`seer-gen init --refresh` renews the dots and the lines with this mark, and no others.",
)
HOW = {
    "values": "values: [two or more real ones]. Or instead kind: city, or form: 'INV-{digits:6}'",
    "phrase": "phrase: the request as a command, such as 'assign ticket {{ id }} to {{ team }}'",
    "label": "label: what a person calls it",
    "effect": "effect: read, write or destructive",
    "fits": "fits: true, if it goes with any other arguments. If not, give the tool `constraints`",
    "suffices": "suffices: true, if a valid call has all that it needs. If not, use `required`",
    "rivals": "rivals: [], if no other tool would do. If one would, leave the doubt",
    "stand_ins": "stand_ins: the tools that could do its job between them if it were gone, or []",
    "known_by": "known_by: the field by which people know a listed record, such as /items/*/title",
    "response": "response: a real result, as JSON; of a list, with two or more records",
    "fake": "fake: fakes.py:name, a function of the arguments that gives the result",
    "constraints": "constraints: [{requires: {a: b}}, {excludes: [a, c]}, {ordered: [a, d]}]",
    "ordered": "ordered: the earlier first. If any order will do, give one of them `fits: true`",
    "takes": "takes: a pointer into the checked result, such as /id",
    "links": "links, forbid_links: unmark the key, and each item that is right",
}


def with_worksheet(text: str, top: Blank, left: int, file: Path) -> str:
    """`left` is the number of scenarios whose doubts have no blank yet."""
    if text.startswith(_BOM):
        return _BOM + with_worksheet(text[1:], top, left, file)
    lines = _without_ours([*filter(None, re.split(r"(?<=\n)", text))])
    ending = "\r\n" if "\r\n" in text else "\n"
    if lines and not lines[-1].endswith("\n"):
        lines[-1] += ending
    kept, added = "".join(lines), defaultdict[int, list[str]](list)
    root = yaml.compose(kept, yaml.SafeLoader)
    keys = (key for name, (key, _) in _pairs(root).items() if name in top.below)
    first = min((_line_of(it, kept) for it in keys), default=len(lines))
    added[first] += map(_marked, _legend(top, left) if top.below else ())
    for line, new in _insertions(root, top, len(lines), 0, kept):
        added[line] += new
    whole = "".join(
        "".join(it + ending for it in added[n]) + line for n, line in enumerate([*lines, ""])
    )
    if _rules_in(whole) != _rules_in(text):
        mend = "Write it as `key: value` lines, or add an empty seer-rules.yaml to `rules`."
        raise SeerError("no blanks can be put in without changing it", place=str(file), mend=mend)
    return whole


def _rules_in(text: str) -> Json:
    with suppress(SeerError, ValueError):
        [data] = yaml_documents(text, "", joined) or [None]
        if isinstance(data, dict | None):
            return {key: it for key, it in without_blanks(data or {}).items() if it is not None}
    return None


def _without_ours(lines: list[str]) -> list[str]:
    """Our comments, the dots that aren't filled in, and inner keys that led only to these."""
    kept: list[str] = []
    is_gone = False
    for line in reversed(lines):
        inner = next((it for it in reversed(kept) if it.strip()[:1] not in ("", "#")), "")
        is_emptied = is_gone and _OPENS_A_BLOCK.fullmatch(line) and not _lies_under(inner, line)
        is_blank = "..." in line and "#" not in line and _rules_in(line.strip()) == {}
        is_gone = bool(line.lstrip().startswith(_OURS) or is_blank or is_emptied)
        kept += [] if is_gone else [line]
    return kept[::-1]


def _lies_under(line: str, key: str) -> bool:
    depth, own = (len(it) - len(it.lstrip(" ")) for it in (line, key))
    return depth > own or (depth == own and line.lstrip().startswith("- "))


def _legend(top: Blank, left: int) -> Iterator[str]:
    yield from _OPENING
    used = {it.removeprefix("forbid_") for it in _keys(top)}
    yield from (f"  {it}" for key, it in HOW.items() if key in used)
    if left:
        yield f"The blanks for {counted(left, 'more scenario')} come with the next refresh."


def _keys(blank: Blank) -> Iterator[str]:
    for key, inner in blank.below.items():
        yield from (key, *_keys(inner))


def _insertions(
    node: yaml.Node | None, wanted: Blank, line: int, indent: int, text: str
) -> Iterator[tuple[int, list[str]]]:
    """New lines, each group with the line that it goes before. New keys go before `line`."""
    pairs = _pairs(node)
    indent = next((key.start_mark.column for key, _ in pairs.values()), indent)
    margin = " " * indent
    for name, blank in wanted.below.items():
        if name not in pairs:
            yield line, [margin + it for it in _written(name, blank)]
    for name, (key, value) in pairs.items():
        if name not in wanted.below:
            continue
        blank, at = wanted.below[name], _line_of(key, text)
        is_open = (
            _line_of(value, text) > at
            if value.value
            else value.end_mark.index <= value.start_mark.index
        )
        if blank.items and is_open and not getattr(value, "flow_style", False):
            column = value.start_mark.column if value.value else indent + 2
            yield at + 1, [" " * column + _marked(it) for it in blank.items]
        elif blank.below and is_open and (_is_block(value) or not value.value):
            yield at, [margin + _marked(it) for it in blank.notes]
            yield from _insertions(value, blank, at + 1, indent + 2, text)
        else:  # Nothing can be put into a line of the user's, so it is shown above.
            lines = (it.replace(f"{_OURS} ", "", 1) for it in _written(name, blank))
            yield at, [margin + _marked(it) for it in ("Still open:", *lines)]


def _written(name: str, blank: Blank) -> Iterator[str]:
    """The blanks of one parameter share a line."""
    inner, key = blank.below.items(), yaml_key(name)
    yield from map(_marked, blank.notes)
    if blank.dots:
        yield f"{key}: {blank.dots}"
    elif inner and all(it.dots and own in ("values", "label", "fits") for own, it in inner):
        yield from (_marked(note) for _, it in inner for note in it.notes)
        yield f"{key}: {{{', '.join(f'{own}: {it.dots}' for own, it in inner)}}}"
    else:
        yield _marked(f"{key}:") if blank.items else f"{key}:"
        yield from (_marked(f"  {it}") for it in blank.items)
        yield from (f"  {line}" for pair in inner for line in _written(*pair))


def _pairs(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    """Of a key that is repeated, the one that lines can be put under."""
    pairs = node.value if node and _is_block(node) else []
    in_brackets_first = sorted(pairs, key=lambda it: not getattr(it[1], "flow_style", False))
    best = {key.value: (key, it) for key, it in in_brackets_first}
    return {key.value: best[key.value] for key, _ in pairs}


def _is_block(node: yaml.Node | None) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _line_of(node: yaml.Node, text: str) -> int:
    return text.count("\n", 0, node.start_mark.index)


def _marked(text: str) -> str:
    return _OURS + comment(text)[1:]
