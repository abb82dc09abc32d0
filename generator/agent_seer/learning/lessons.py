"""What was learned, and the rule file that says it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from agent_seer.files.reading import read_text
from agent_seer.files.yaml_text import comment, yaml_key, yaml_literal
from agent_seer.jsondata import Json, digest

_MARK = "# Written by `seer-gen learn` ({})."
_OPENING = """\
# Read it before you commit it. Ids, names and texts are made up. Lines after `#>` stay guesses.
"""
_ONE_LINE = 100


class Lesson(NamedTuple):
    #: Those that lead to the rule. An item of a list has only the list's.
    keys: tuple[str, ...]
    value: Json
    #: The evidence, with its count.
    note: str
    #: If not, it is only a comment.
    holds: bool = True
    is_item: bool = False


def rule_file(lessons: Sequence[Lesson], summary: str) -> str:
    body = _OPENING + "".join(f"{it}\n" for it in (comment(summary), "", *_lines(lessons, 0)))
    return f"{_MARK.format(digest(body))}\n{body}"


def is_as_learned(file: Path) -> bool:
    """Once the user has edited it, it is theirs."""
    first, _, body = read_text(file).partition("\n")
    return first == _MARK.format(digest(body))


def _lines(lessons: Sequence[Lesson], depth: int) -> Iterator[str]:
    """A key that leads only to guesses is a comment too, since an empty one would remove a rule."""
    for key in dict.fromkeys(it.keys[depth] for it in lessons):
        own, margin = [it for it in lessons if it.keys[depth] == key], "  " * depth
        if own[0].is_item or own[0].keys[depth + 1 :]:
            yield f"{margin}{'' if any(it.holds for it in own) else '#> '}{yaml_key(key)}:"
        if own[0].keys[depth + 1 :]:
            yield from _lines(own, depth + 1)
            continue
        for lesson in own:
            inner = margin + "  " * lesson.is_item
            yield inner + comment(lesson.note)
            opening = "-" if lesson.is_item else f"{yaml_key(key)}:"
            for line in _value(opening, lesson.value) if lesson.value is not None else ():
                yield f"{inner}{'' if lesson.holds else '#> '}{line}"


def _value(opening: str, value: Json) -> list[str]:
    if len(text := yaml_literal(value)) <= _ONE_LINE or opening == "-" or isinstance(value, str):
        return [f"{opening} {text}"]
    if isinstance(value, list):
        return [opening, *(f"  - {yaml_literal(it)}" for it in value)]
    return [
        opening,
        *(f"  {line}" for key, it in value.items() for line in _value(f"{yaml_key(key)}:", it)),
    ]
