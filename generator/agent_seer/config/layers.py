"""Rule files laid over each other. A section is read and merged when it is first asked for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TypeAlias

from agent_seer.files.reading import read_data
from agent_seer.jsondata import Json, JsonObject, canonical

#: Sections by name.
Layer: TypeAlias = Mapping[str, Json]

_LISTS_REPLACED = ("values", "tools")
_SECTION = re.compile(r"\n(\w+):")


class _BuiltIn(Layer):
    """Each of its sections opens a line, so their names are known without parsing it."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._names = _SECTION.findall("\n" + file.read_text(encoding="utf-8"))

    @cached_property
    def _sections(self) -> JsonObject:
        return dict(read_data(self._file))

    def __getitem__(self, name: str) -> Json:
        if name not in self._names:
            raise KeyError(name)
        return self._sections[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@cache
def built_in_layer(file: Path) -> Layer:
    return _BuiltIn(file)


class Merged(Layer):
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._names = dict.fromkeys(name for layer in layers for name in layer)
        self._sections: JsonObject = {}

    def __getitem__(self, name: str) -> Json:
        if name not in self._sections:
            if name not in self._names:
                raise KeyError(name)
            section = None
            for layer in (it for it in self._layers if name in it):
                section = merge(section, layer[name], replace_lists=name in _LISTS_REPLACED)
            self._sections[name] = section
        return self._sections[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def merge(earlier: Json, later: Json, *, replace_lists: bool) -> Json:
    if isinstance(later, dict):
        merged = dict(earlier) if isinstance(earlier, dict) else {}
        for key, value in later.items():
            before = merged.pop(key, None)
            if value is not None:
                merged[key] = merge(before, value, replace_lists=replace_lists)
        return merged
    if isinstance(later, list) and isinstance(earlier, list) and not replace_lists:
        known = set(map(canonical, earlier))
        return [*earlier, *(item for item in later if canonical(item) not in known)]
    return later
