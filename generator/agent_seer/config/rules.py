"""The rules: the built-in files, with the user's laid over them."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property, reduce
from importlib.resources import files
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

from agent_seer.config.layers import laid_over, merge
from agent_seer.config.written import Entry, Keys, RulePlace, Written, depth_reached
from agent_seer.errors import SeerError, SeerErrors
from agent_seer.files.reading import place_of, read_data
from agent_seer.jsondata import Json, JsonObject, digest, dotted

BUILT_IN = Path(str(files("agent_seer.rules")))
_NOT_ABOUT_THE_SET = ("grading", "lint", "learning")
_MOST_FAULTS = 50
_T = TypeVar("_T")


class Rules:
    """Merged rules, which remember the files that they came from."""

    def __init__(
        self, merged: JsonObject, layers: Mapping[Path, JsonObject], named: Mapping[Path, Written]
    ) -> None:
        self._merged = merged
        self._layers = layers
        #: The files that the user named.
        self._named = named
        self._tools: dict[tuple[str, str | None], JsonObject] = {}

    def section(self, name: str) -> Any:
        return self._merged.get(name, {})

    def is_users(self, section: str, key: str) -> bool:
        """Has one of the user's files added or changed the entry?"""
        built_in = (_built_in(file).get(section, {}).get(key) for file in _built_in_files())
        return self.section(section).get(key) not in built_in

    def is_built_in(self, section: str, key: str) -> bool:
        return any(key in _built_in(file).get(section, {}) for file in _built_in_files())

    @property
    def digest(self) -> str:
        """Of what the user's rules say about a set. The order of keys counts, as it does in use."""
        said = (
            {name: layer[name] for name in layer if name not in _NOT_ABOUT_THE_SET}
            for layer in map(self._layers.__getitem__, self._named)
        )
        return digest(json.dumps([it for it in said if it]), 16)

    def tool(self, name: str, mode: str | None = None) -> Mapping[str, Any]:
        """The entries that match a tool, merged. One with its exact name wins over globs."""
        if (name, mode) not in self._tools:
            merged: JsonObject = {}
            for key in self.entries_for(name):
                merged = merge(merged, self.section("tools")[key], replace_lists=True)
            own = merged.get("modes", {}).get(mode, {})
            self._tools[name, mode] = merge(merged, own, replace_lists=True) if own else merged
        return self._tools[name, mode]

    def entries_for(self, tool: str) -> list[str]:
        """The keys under `tools:` that match it. The last wins."""
        globs = [glob for glob in self._globs if glob != tool and fnmatchcase(tool, glob)]
        return [*globs, *[tool] * (tool in self.section("tools"))]

    def parameter(self, tool: str, pointer: str, mode: str | None = None) -> Mapping[str, Any]:
        entries = self.tool(tool, mode).get("parameters")
        return dict(entries.get(dotted(pointer), {})) if entries else {}

    def keys(self, tool: str, mode: str | None, *keys: str | int) -> Keys:
        """Those that lead to the entry which gives a tool's rule, under a glob or a mode."""
        ways = [(), ("modes", mode)] if mode else [()]
        found = [("tools", key, *way, *keys) for way in ways for key in self.entries_for(tool)]
        return min(
            reversed(found),
            key=lambda it: len(it) - depth_reached(self._merged, it),
            default=("tools", tool, *keys),
        )

    def place(self, *keys: str | int) -> str:
        """ "file:line" in the last file that has most of the keys."""
        file, own = self._located(keys)
        return self._named[file].place(own) if file in self._named else place_of(file, own)

    def file(self, *keys: str | int) -> Path:
        return self._located(keys)[0]

    def _located(self, keys: Keys) -> tuple[Path, Keys]:
        if keys[:1] == ("tools",) and keys[1:]:
            keys = self.keys(str(keys[1]), None, *keys[2:])
        found = [(file, self._within(layer, keys)) for file, layer in self._layers.items()]
        return max(reversed(found), key=lambda it: depth_reached(self._layers[it[0]], it[1]))

    def _within(self, layer: JsonObject, keys: Keys) -> Keys:
        """An item of a merged list has another index in its own file."""
        at = next((n for n, it in enumerate(keys) if isinstance(it, int)), len(keys))
        if depth_reached(self._merged, keys) <= at or depth_reached(layer, keys[:at]) < at:
            return keys
        item, own = _at(self._merged, keys[: at + 1]), _at(layer, keys[:at])
        is_there = isinstance(own, list) and item in own
        return (*keys[:at], own.index(item), *keys[at + 1 :]) if is_there else keys[:at]

    @cached_property
    def _globs(self) -> list[str]:
        return [key for key in self.section("tools") if any(sign in key for sign in "*?[")]


def in_language(text: str | Mapping[str, str] | None, language: str) -> str:
    """A rule gives one text for all languages, or one for each."""
    return (text.get(language) if isinstance(text, Mapping) else text) or ""


def load_rules(paths: Sequence[Path] = (), skipped: Collection[Entry] = ()) -> Rules:
    """The built-in rules, then each file or folder. Only files that the user names are checked."""
    named = {file.resolve(): Written(file, skipped) for file in rule_files(paths)}
    files = {file.resolve(): file for file in _built_in_files()}
    layers: dict[Path, JsonObject] = {}
    merged: JsonObject = {}
    for real, file in (files | {real: it.file for real, it in named.items()}).items():
        layers[file] = _named(named[real], merged) if real in named else _built_in(file)
        merged = laid_over(merged, layers[file])
    return Rules(merged, layers, {it.file: it for it in named.values()})


def with_rules(paths: Sequence[Path], use: Callable[[Rules], _T]) -> _T:
    """A rule at fault is set aside and the work begun again, so that one error names them all."""
    faults: dict[Entry, SeerError] = {}
    while len(faults) < _MOST_FAULTS:
        try:
            outcome = use(load_rules(paths, faults))
        except SeerError as error:
            place = error.place
            if isinstance(place, RulePlace) and place.entry.keys and place.entry not in faults:
                faults[place.entry] = error
                continue
            if not faults:
                raise
        if not faults:
            return outcome
        break
    by_line = sorted(faults.values(), key=lambda it: _line_order(it.place))
    raise SeerErrors(by_line) if by_line[1:] else by_line[0]


def _at(data: Json, keys: Keys) -> Json:
    return reduce(getitem, keys, data)


def _line_order(place: str) -> tuple[str, int, str]:
    file, _, line = place.rpartition(":")
    return file, len(line), line


def rule_files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.iterdir() if _is_rule_file(file))
        else:
            yield path


def _is_rule_file(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml") and not file.name.startswith(".")


def _named(file: Written, earlier: JsonObject) -> JsonObject:
    from agent_seer.config.rule_file import read_layer  # Slow to import.

    return read_layer(file, earlier)


@cache
def _built_in_files() -> list[Path]:
    return list(rule_files([BUILT_IN]))


@cache
def _built_in(file: Path) -> JsonObject:
    return dict(read_data(file))
