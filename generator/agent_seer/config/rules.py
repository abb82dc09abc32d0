"""The rules: the built-in files, with the user's laid over them."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from agent_seer.config.layers import laid_over, merge
from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import place_of, read_data
from agent_seer.jsondata import Json, JsonObject, digest, parts
from agent_seer.model.tool import Tool
from agent_seer.schema import Node

BUILT_IN = Path(str(files("agent_seer.rules")))
_NOT_ABOUT_THE_SET = ("grading", "lint")


class Rules:
    """Merged rules, which remember the files that they came from."""

    def __init__(
        self, merged: JsonObject, layers: Mapping[Path, JsonObject], named: Sequence[JsonObject]
    ) -> None:
        self._merged = merged
        self._layers = layers
        #: The layers that the user named.
        self._named = named
        self._tools: dict[str, JsonObject] = {}

    def section(self, name: str) -> Any:
        return self._merged.get(name, {})

    def is_users(self, section: str, key: str) -> bool:
        """Has one of the user's files added or changed the entry?"""
        built_in = (_built_in(file).get(section, {}).get(key) for file in _built_in_files())
        return self.section(section).get(key) not in built_in

    @property
    def digest(self) -> str:
        """Of what the user's rules say about a set. The order of keys counts, as it does in use."""
        said = (
            {name: layer[name] for name in layer if name not in _NOT_ABOUT_THE_SET}
            for layer in self._named
        )
        return digest(json.dumps([it for it in said if it]), 16)

    def tool(self, name: str) -> Mapping[str, Any]:
        """The entries that match a tool, merged. One with its exact name wins over globs."""
        if name not in self._tools:
            entries = self.section("tools")
            keys = [glob for glob in self._globs if glob != name and fnmatchcase(name, glob)]
            merged: JsonObject = {}
            for key in [*keys, name]:
                merged = merge(merged, entries.get(key, {}), replace_lists=True)
            self._tools[name] = merged
        return self._tools[name]

    def parameter(self, tool: str, pointer: str) -> Mapping[str, Any]:
        entries = self.tool(tool).get("parameters")
        if not entries:
            return {}
        dotted = ".".join(key for key in parts(pointer) if key != "*" and not key.isdigit())
        return dict(entries.get(dotted, {}))

    def place(self, *keys: str | int) -> str:
        """ "file:line" in the last file that has most of the keys."""
        return place_of(self.file(*keys), keys)

    def file(self, *keys: str | int) -> Path:
        return max(reversed([*self._layers]), key=lambda it: _depth_reached(self._layers[it], keys))

    def check_names(self, tools: Mapping[str, Tool], *, unusable: Sequence[str] = ()) -> None:
        """Raises for a key under `tools:` that names no tool, or no parameter of its tools."""
        for key, entry in self.section("tools").items():
            matched = [key] if key in tools else [n for n in tools if fnmatchcase(n, key)]
            if not matched and any(key == name or fnmatchcase(name, key) for name in unusable):
                continue
            if not matched:
                place = self.place("tools", key)
                raise SeerError(f"unknown tool {key!r}", place=place, mend=suggest(key, tools))
            for dotted in entry.get("parameters", {}):
                self._check_parameter(key, dotted, [tools[name] for name in matched])

    def _check_parameter(self, key: str, dotted: str, tools: Sequence[Tool]) -> None:
        known: set[str] = set()
        for tool in tools:
            known.update(tool.left_out, _names_towards(tool.inputs, dotted))
            if dotted in known:
                return
        place = self.place("tools", key, "parameters", dotted)
        problem = f"{key} has no parameter {dotted!r}"
        raise SeerError(problem, place=place, mend=suggest(dotted, known))

    @cached_property
    def _globs(self) -> list[str]:
        return [key for key in self.section("tools") if any(sign in key for sign in "*?[")]


def in_language(text: str | Mapping[str, str] | None, language: str) -> str:
    """A rule gives one text for all languages, or one for each."""
    return (text.get(language) if isinstance(text, Mapping) else text) or ""


def load_rules(paths: Sequence[Path] = ()) -> Rules:
    """The built-in rules, then each file or folder. Only files that the user names are checked."""
    named = {file.resolve(): file for file in _files(paths)}
    built_in = {file.resolve(): file for file in _built_in_files()}
    layers: dict[Path, JsonObject] = {}
    merged: JsonObject = {}
    for real, file in {**built_in, **named}.items():
        layers[file] = _named(file, merged) if real in named else _built_in(file)
        merged = laid_over(merged, layers[file])
    return Rules(merged, layers, [layers[file] for file in named.values()])


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.iterdir() if _is_rule_file(file))
        else:
            yield path


def _is_rule_file(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml") and not file.name.startswith(".")


def _named(file: Path, earlier: JsonObject) -> JsonObject:
    from agent_seer.config.rule_file import read_layer  # Slow to import.

    return read_layer(file, earlier)


@cache
def _built_in_files() -> list[Path]:
    return list(_files([BUILT_IN]))


@cache
def _built_in(file: Path) -> JsonObject:
    return dict(read_data(file))


def _depth_reached(data: Json, keys: Sequence[str | int]) -> int:
    for depth, key in enumerate(keys):
        try:
            data = data[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)


def _names_towards(node: Node, dotted: str, outer: str = "", depth: int = 0) -> Iterator[str]:
    """The dotted names at each level on the way to one."""
    for name, below in node.properties.items():
        yield outer + name
        if dotted.startswith(f"{outer}{name}."):
            yield from _names_towards(below, dotted, f"{outer}{name}.")
    if depth < 4:
        for inner in (*node.branches, *([node.items] if node.type == "array" else [])):
            yield from _names_towards(inner, dotted, outer, depth + 1)
