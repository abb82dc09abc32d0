"""YAML as JSON values: the scalars of YAML 1.2, text keys, no duplicate keys, bounded aliases.

Values are built from the parser's events, because PyYAML's own composer recurses without limit.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from agent_seer.errors import SeerError
from agent_seer.files.limits import MAX_ALIASED_VALUES, MAX_NESTING, too_deep
from agent_seer.jsondata import Join, Json, listed

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# Digits with a leading zero stay text: they are far more often a postcode than a number.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,300})|0x[0-9a-fA-F]{1,200}|0o[0-7]{1,200}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+\.[0-9]*|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?")
_STANDARD_TAG = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|null|map|seq|timestamp)")
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_MERGE = "<<"
_NO_BREAK_SPACE = "\xa0"


@dataclass
class _Built:
    """A value, with the size and depth that it has once its aliases are written out."""

    value: Json
    size: int = 1
    depth: int = 0
    anchor: str | None = None
    #: In an open mapping, the key whose value comes next.
    key: str | None = None
    key_event: Any = None
    merged: list[Json] = field(default_factory=list)
    is_flow: bool = False


class _Builder:
    def __init__(self, name: str, join: Join | None) -> None:
        self.name = name
        self.join = join
        self.documents: list[Json] = []
        self.open = [_Built(self.documents)]
        self.anchors: dict[str, _Built] = {}
        self.aliased = 0
        #: The keys at the top that have had a value which is not in brackets.
        self.blocks: set[str] = set()

    def take(self, event: Any) -> None:
        if getattr(event, "tag", None) and not _STANDARD_TAG.fullmatch(event.tag):
            raise self._error(event, f"the tag {event.tag!r} isn't read", "Write the value out.")
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.open) > MAX_NESTING:
                raise too_deep(self._place(event))
            empty: Json = {} if isinstance(event, yaml.MappingStartEvent) else []
            self.open.append(
                _Built(empty, depth=1, anchor=event.anchor, is_flow=bool(event.flow_style))
            )
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(event)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _scalar(self, event: Any) -> None:
        top = self.open[-1]
        is_key = isinstance(top.value, dict) and top.key is None
        value = event.value if is_key or event.style or event.tag in _TEXT_TAGS else _plain(event)
        size = 1 + len(event.value) // 50
        if event.anchor:
            self.anchors[event.anchor] = _Built(value, size)
        self._add(value, size, 0, event)

    def _close(self, event: Any) -> None:
        built = self.open.pop()
        for other in built.merged:
            if not isinstance(other, dict):
                raise self._error(event, "'<<' merges something that is no mapping")
            built.value = {**other, **built.value}
        if built.anchor:
            self.anchors[built.anchor] = built
        self._add(built.value, built.size, built.depth, event, is_flow=built.is_flow)

    def _alias(self, event: Any) -> None:
        built = self.anchors.get(event.anchor)
        if built is None:
            problem = f"the alias *{event.anchor} names no value that ends before it"
            raise self._error(event, problem, "Put text that starts with * in quotes.")
        self.aliased += built.size
        if self.aliased > MAX_ALIASED_VALUES:
            problem = f"aliases expand to more than {MAX_ALIASED_VALUES:,} values, the limit"
            raise self._error(event, problem, "Use fewer aliases within aliases.")
        if len(self.open) - 1 + built.depth > MAX_NESTING:
            raise too_deep(self._place(event))
        self._add(built.value, built.size, built.depth, event)

    def _add(
        self, value: Json, size: int, depth: int, event: Any, *, is_flow: bool = False
    ) -> None:
        top = self.open[-1]
        top.size += size
        if depth >= top.depth:
            top.depth = depth + 1
        if isinstance(top.value, list):
            top.value.append(value)
        elif top.key is None:
            if not isinstance(value, str):
                raise self._error(event, "a key is not text", "Put it in quotes.")
            if value.startswith(_NO_BREAK_SPACE):
                raise self._error(event, "a key is indented with no-break spaces", "Use spaces.")
            if value in top.value and not (self.join and len(self.open) == 2):
                raise self._duplicate(event, value)
            top.key_event = event
            top.key = value
        else:
            if top.key == _MERGE and isinstance(value, dict | list):
                top.merged += listed(value)
            elif self.join and len(self.open) == 2:
                self._add_section(top, top.key, value, self.join, is_flow=is_flow)
            else:
                top.value[top.key] = value
            top.key = None

    def _add_section(
        self, top: _Built, key: str, value: Json, join: Join, *, is_flow: bool
    ) -> None:
        if key in self.blocks and not is_flow:
            raise self._duplicate(top.key_event, key)
        self.blocks.update([] if is_flow else [key])
        try:
            top.value[key] = join(top.value[key], value) if key in top.value else value
        except ValueError as clash:
            raise self._duplicate(top.key_event, ".".join((key, *clash.args))) from None

    def _duplicate(self, event: Any, key: str) -> SeerError:
        return self._error(
            event, f"duplicate key {key!r}", "Keep one, and move into it what the other adds."
        )

    def _place(self, event: Any) -> str:
        return f"{self.name}:{event.start_mark.line + 1}"

    def _error(self, event: Any, problem: str, mend: str = "") -> SeerError:
        return SeerError(problem, place=self._place(event), mend=mend)


def _plain(event: Any) -> Json:
    text = event.value
    if text in _WORDS:
        return _WORDS[text]
    if text[0].isalpha():
        return text
    if _INTEGER.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    return text


def yaml_documents(text: str, name: str, join: Join | None = None) -> list[Json]:
    """Each document that holds something.

    With `join`, a key at the top may be repeated, if all its values but one are in brackets.
    """
    builder = _Builder(name, join)
    try:
        for event in iter(_LOADER(text).get_event, None):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = ", ".join(filter(None, (error.context, error.problem)))
        mend = _mend("\n".join(text.split("\n", line)[max(line - 2, 0) : line]))
        raise SeerError(f"not valid YAML: {problem}", place=f"{name}:{line}", mend=mend) from None
    except yaml.YAMLError as error:
        raise SeerError(f"not valid YAML: {str(error).splitlines()[0]}", place=name) from None
    return [document for document in builder.documents if document is not None]


def _mend(lines: str) -> str:
    """For the causes that an editor doesn't show."""
    if _NO_BREAK_SPACE in lines:
        return "Replace the no-break space, on this line or the one before, with a space."
    if re.search(r"^ *\t", lines, re.MULTILINE):
        return "Indent with spaces, not tabs."
    return "Check the indentation, and put text that holds ': ' or starts with a sign in quotes."


def key_lines(text: str) -> Iterator[tuple[Sequence[str], int]]:
    """The keys that lead to each value of YAML or JSON, and its line, as far as it parses."""
    keys: list[str] = []
    #: For each open collection: is it a mapping, and how many keys and values has it had?
    counts: list[tuple[bool, int]] = []
    #: The list of a repeated key at the top goes on where the last one ended.
    lengths: Counter[str] = Counter()
    try:
        events: Iterator[Any] = yaml.parse(text, _LOADER)
        for event in events:
            if isinstance(event, yaml.CollectionEndEvent):
                if len(counts) == 2 and not counts[-1][0]:
                    lengths[keys[0]] = counts[-1][1]
                del keys[-1], counts[-1]
            elif counts:
                is_mapping, count = counts[-1]
                counts[-1] = (is_mapping, count + 1)
                if not is_mapping or count % 2 == 0:
                    keys[-1] = getattr(event, "value", "") if is_mapping else str(count)
                    yield keys, event.start_mark.line + 1
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                goes_on = len(counts) == 1 and not is_mapping
                counts.append((is_mapping, lengths[keys[0]] if goes_on else 0))
                keys.append("")
    except yaml.YAMLError:
        return
