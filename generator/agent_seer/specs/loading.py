"""Reads every source of tools that the config names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from agent_seer.config.names import check_names
from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.jsondata import JsonObject, canonical
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.entries import TOOL_LEFT_OUT, TOOL_RENAMED, Entry
from agent_seer.specs.parameters import Preparer
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import free_name
from agent_seer.specs.sources import Source, check_filters, is_wanted, settings_of, sources_of


@dataclass
class Read:
    """The tools of one source, under the names that it gives them."""

    source: Source
    prefix: str
    tools: dict[str, Tool]
    #: A tool's name, and why it can't be used.
    unusable: dict[str, str]
    #: A tool's name, and something of it that was passed over.
    problems: list[tuple[str, str]]


def read_sources(config: Config, rules: Rules) -> list[Read]:
    unique = {canonical(setting): setting for setting in settings_of(config)}.values()
    folder = config.tools_folder or config.folder
    return _once(read for setting in unique for read in _read(setting, folder, rules))


def load_tools(
    config: Config, rules: Rules, reads: list[Read] | None = None
) -> tuple[dict[str, Tool], list[Notice]]:
    """The usable tools, sorted by name, and what was passed over on the way."""
    reads = read_sources(config, rules) if reads is None else reads
    tools: dict[str, Tool] = {}
    unusable: list[str] = []
    notices: list[Notice] = []
    for read, names in zip(reads, _distinct_names(reads), strict=True):
        tools |= {names[name]: _renamed(tool, names) for name, tool in read.tools.items()}
        unusable += [names[name] for name in read.unusable]
        notices += _notices(read, names)
    check_names(rules, tools, unusable)
    for name in list(tools):
        if reason := _withheld(rules.tool(name), config):
            notices.append(Notice(TOOL_LEFT_OUT, name, *reason))
            del tools[name]
    if not tools:
        why = [f"{it.subject}: {it.reason}" for it in sorted(notices) if it.topic == TOOL_LEFT_OUT]
        problem = f"no tool can be used ({'; '.join(why[:3]) or 'the filters keep none'})"
        raise SeerError(problem, place=reads[0].source.document.label if reads else "")
    linked = {name: _with_live_links(tools[name], tools) for name in sorted(tools)}
    return linked, sorted({*notices})


def _read(setting: JsonObject, folder: Path, rules: Rules) -> Iterator[Read]:
    sources = sources_of(setting, folder, rules)
    entries = [entry for source in sources for entry in source.entries]
    check_filters(entries, setting, sources[0].document.label)
    reads = [_read_source(source, setting) for source in sources]
    referred = {path for source in sources for path in source.document.files.read}
    for read in reads:
        path = read.source.document.path
        if not (read.source.may_be_part and path and path.resolve() in referred):
            yield read


def _once(reads: Iterable[Read]) -> list[Read]:
    """A file that is named twice with one prefix gives each tool once."""
    merged: dict[object, Read] = {}
    for read in reads:
        path = read.source.document.path
        first = merged.setdefault((path.resolve(), read.prefix) if path else len(merged), read)
        if first is not read:
            first.tools.update(read.tools)
            first.unusable.update(read.unusable)
            first.problems.extend(read.problems)
    return list(merged.values())


def _read_source(source: Source, setting: JsonObject) -> Read:
    read = Read(source, setting.get("prefix", ""), {}, {}, [])
    preparer = Preparer()
    seen: dict[str, tuple[Entry, Tool | str]] = {}
    for entry in source.entries:
        if not is_wanted(entry, setting):
            continue
        problems: list[str] = []
        outcome: Tool | str
        try:
            outcome = read.tools[entry.name] = preparer.prepared(entry.read(problems), problems)
            read.problems.extend((entry.name, problem) for problem in problems)
        except Unusable as error:
            outcome = read.unusable[entry.name] = str(error)
        first, expected = seen.setdefault(entry.name, (entry, outcome))
        if first is not entry and expected != outcome:
            problem = (
                f"two different tools are named {entry.name!r}; the first is at {first.place()}"
            )
            raise SeerError(problem, place=entry.place(), mend="Rename or remove one.")
    return read


def _distinct_names(reads: list[Read]) -> list[dict[str, str]]:
    """Where sources share a name, each gets its source's name in front, so order doesn't matter."""
    names = [{name: it.prefix + name for name in (*it.tools, *it.unusable)} for it in reads]
    counts = Counter(name for own in names for name in own.values())
    taken = set(counts)
    for read, own in sorted(
        zip(reads, names, strict=True), key=lambda it: it[0].source.document.label
    ):
        document = read.source.document
        stem = "_".join(
            re.findall(r"[^\W_]+", document.path.stem if document.path else document.label)
        )
        for name in sorted(name for name in own if counts[own[name]] > 1):
            own[name] = free_name(f"{stem}_{own[name]}", taken)
            taken.add(own[name])
    return names


def _renamed(tool: Tool, names: Mapping[str, str]) -> Tool:
    links = [
        {**link, "to": names[link["to"]]} for link in tool.declared_links if link["to"] in names
    ]
    return replace(tool, name=names[tool.name], declared_links=tuple(links))


def _with_live_links(tool: Tool, tools: Mapping[str, Tool]) -> Tool:
    live = tuple(link for link in tool.declared_links if link["to"] in tools)
    return tool if live == tool.declared_links else replace(tool, declared_links=live)


def _notices(read: Read, names: Mapping[str, str]) -> Iterator[Notice]:
    yield from (found for found in read.source.found if isinstance(found, Notice))
    yield from (Notice(TOOL_LEFT_OUT, names[name], why) for name, why in read.unusable.items())
    yield from (Notice("flaw in a specification", names[name], why) for name, why in read.problems)
    for name, final in names.items():
        if final != read.prefix + name:
            reason = f"another source also has a tool named {read.prefix + name}"
            yield Notice(TOOL_RENAMED, final, reason, "Give each source a `prefix`.")


def _withheld(rule: Mapping[str, object], config: Config) -> tuple[str, str] | None:
    """The reason and the mend, for a tool that the rules keep out of the set."""
    if rule.get("exclude"):
        return "a rule excludes it", ""
    if rule.get("sensitive") and not config.sensitive:
        return "a rule marks it as sensitive", "Include it with `sensitive: true` in seer.yaml."
    return None
