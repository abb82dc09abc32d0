"""Finds the tools that one entry of `tools:` names, whatever their format."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from glob import glob
from pathlib import Path

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import read_data, read_text
from agent_seer.jsondata import Json, JsonObject, listed
from agent_seer.model.notice import Notice
from agent_seer.specs import lookalikes, openapi, plain_schemas, tool_lists
from agent_seer.specs.entries import NOT_READ, Document, Entry, Found
from agent_seer.specs.references import Files

#: The first that recognises a document reads it.
_FORMATS = (openapi, lookalikes, tool_lists, plain_schemas)
_MARKDOWN = (".md", ".markdown", ".mdx")
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml", *_MARKDOWN)
_EXPECTED = "It should hold a list of tools, OpenAPI, JSON Schemas or a Markdown reference page."


@dataclass(frozen=True)
class Source:
    """A file, a server or a module, and what was found in it."""

    document: Document
    found: tuple[Found, ...]
    #: It holds only schemas, so it is no source of its own if another refers to it.
    may_be_part: bool = False

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in self.found if isinstance(entry, Entry)]


def sources_of(setting: JsonObject, folder: Path, rules: Rules) -> list[Source]:
    if "mcp" in setting:
        from agent_seer.specs.mcp_servers import server_document

        return [_required(_source(server_document(setting["mcp"], folder)))]
    if "python" in setting:
        from agent_seer.specs.framework_tools import context_of
        from agent_seer.specs.python_objects import module_document

        context = context_of(setting, folder)
        modules = [module_document(it, folder, context) for it in listed(setting["python"])]
        return [_required(Source(it, (*_source(it).found, *notices))) for it, notices in modules]
    within = folder / setting["refs_within"] if "refs_within" in setting else None
    named = folder / setting["file"]
    try:
        if (files := _files(setting["file"], folder)) == [named]:
            return [_required(_file_source(named, within, rules))]
    except (OSError, ValueError) as error:
        raise SeerError(f"can't be read: {error}", place=str(named)[:300]) from None
    return list(_in_files(named, files, within, rules))


def settings_of(config: Config) -> list[JsonObject]:
    """The entries of `tools:`, each as a mapping. Python objects get the agent's `context`."""
    context = {key: value for key, value in config.agent.items() if key == "context"}
    given = (it if isinstance(it, dict) else {"file": str(it)} for it in config.tools)
    return [it | context if "python" in it else it for it in given]


def spec_files(config: Config) -> list[Path]:
    """The files that `tools:` names, as far as they exist, and where listings are saved."""
    folder, files = config.tools_folder or config.folder, []
    for setting in settings_of(config):
        if "save" in setting.get("mcp", ()):
            files.append(folder / setting["mcp"]["save"])
        elif "file" in setting:
            with suppress(SeerError, OSError, ValueError):
                files += _files(setting["file"], folder)
    return files


def _files(pattern: str, folder: Path) -> list[Path]:
    named = folder / pattern
    if named.is_dir():
        return _in_folder(named)
    return [named] if named.exists() else _matching(pattern, folder)


def _in_folder(folder: Path) -> list[Path]:
    files = (file for file in folder.iterdir() if file.suffix.lower() in _SUFFIXES)
    return sorted(file for file in files if file.is_file() and not file.name.startswith("."))


def _matching(pattern: str, folder: Path) -> list[Path]:
    names = glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207 (it may be absolute)
    if files := sorted(folder / name for name in names if (folder / name).is_file()):
        return files
    named = folder / pattern
    beside = [file.name for file in _in_folder(named.parent)] if named.parent.is_dir() else []
    raise SeerError("there is no such file", place=str(named), mend=suggest(named.name, beside))


def _in_files(
    named: Path, files: list[Path], within: Path | None, rules: Rules
) -> Iterator[Source]:
    """Among many files, one without tools is passed over."""
    tree = within or (named if named.is_dir() else None)
    sources = [_file_source(file, tree, rules) for file in files]
    if not any(source.entries for source in sources):
        raise _no_tools([it for source in sources for it in source.found], str(named))
    for source in sources:
        nothing = Notice(NOT_READ, source.document.name, "no tools were found in it")
        yield source if source.found else Source(source.document, (nothing,), may_be_part=True)


def _file_source(path: Path, within: Path | None, rules: Rules) -> Source:
    if path.suffix.lower() in _MARKDOWN:
        from agent_seer.specs.markdown import read_page

        document = Document(None, str(path), path)
        return Source(document, tuple(read_page(document, path, rules)))
    try:
        data = read_data(path)
    except SeerError:
        if (data := lookalikes.behind_comments(read_text(path))) is None:
            raise
    return _source(Document(data, str(path), path, Files(within or path.parent)))


def _source(document: Document) -> Source:
    reader = next((it for it in _FORMATS if it.recognises(document.data)), None)
    found = tuple(reader.read(document)) if reader else ()
    return Source(document, found, may_be_part=reader is plain_schemas)


def _required(source: Source) -> Source:
    if not source.entries:
        raise _no_tools(source.found, source.document.label)
    return source


def _no_tools(found: Sequence[Found], place: str) -> SeerError:
    first = next((it for it in found if isinstance(it, Notice)), None)
    why, mend = (f" ({first.subject}: {first.reason})", first.mend) if first else ("", "")
    return SeerError(f"no tools were found{why}", place=place, mend=mend or _EXPECTED)


def is_wanted(entry: Entry, setting: JsonObject) -> bool:
    """Does it match every key of `include`, and none of `exclude`?"""
    included = all(_matches(entry, *it) for it in setting.get("include", {}).items())
    return included and not any(_matches(entry, *it) for it in setting.get("exclude", {}).items())


def check_filters(entries: list[Entry], setting: JsonObject, label: str) -> None:
    """A word of `include` that matches nothing is a slip, which would lose tools silently."""
    for key, wanted in setting.get("include", {}).items():
        for word in listed(wanted):
            if key != "methods" and not any(_matches(entry, key, word) for entry in entries):
                known = {value for entry in entries for value in _values(entry, key)}
                problem = f"no tool matches {word!r} in include.{key}"
                raise SeerError(problem, place=label, mend=suggest(word, known))


def _matches(entry: Entry, key: str, wanted: Json) -> bool:
    globs = [word.lower() if key == "methods" else word for word in listed(wanted)]
    return any(it == glob or fnmatchcase(it, glob) for it in _values(entry, key) for glob in globs)


def _values(entry: Entry, key: str) -> tuple[str, ...]:
    return {"names": (entry.name,), "tags": entry.tags, "methods": (entry.method,)}[key]
