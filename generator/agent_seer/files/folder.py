"""The files of an output folder."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from agent_seer.errors import SeerError
from agent_seer.files.definitions import pooled, self_contained
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.ownership import IsOurs, marked_json, marked_lines, marked_page
from agent_seer.files.reading import read_data
from agent_seer.files.sets import check_format, read_scenarios
from agent_seer.files.writing import json_line, json_pieces, recover
from agent_seer.jsondata import JsonObject
from agent_seer.model.coverage import Coverage
from agent_seer.model.forms import FORMAT, FORMAT_WITH_DEFINITIONS, without_empty
from agent_seer.model.graph import Graph
from agent_seer.model.origin import Origin
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool


def _is_generated(path: Path) -> bool:
    """On their own, our lines are a set that someone has picked."""
    is_alone = not any(path.with_name(name).exists() for name in ("tools.json", "coverage.json"))
    return not is_alone and marked_lines("kind")(path)


#: How each file of an output folder is known as ours.
SET_FILES: dict[str, IsOurs] = {
    "scenarios.jsonl": _is_generated,
    "tools.json": marked_json("(made_with|published)"),
    "graph.json": marked_json("links"),
    "coverage.json": marked_json("summary"),
    "report.html": marked_page("Evaluation set"),
}

_T = TypeVar("_T")
_TOOL_TYPES = {"name": str, "description": str, "published": dict, "parameters": dict}


def suite_files(suite: Suite) -> dict[str, Iterable[str]]:
    """The text of each file, in pieces that are made as they are read, and can be read once."""

    def tools() -> JsonObject:
        origin = without_empty(made_with=suite.origin and suite.origin.to_json())
        lean, shared = pooled([it.to_json() for it in suite.tools.values()])
        if not shared:
            return {"format": FORMAT, **origin, "tools": lean}
        return {"format": FORMAT_WITH_DEFINITIONS, **origin, "tools": lean, "$defs": shared}

    def text(data: Callable[[], JsonObject]) -> Iterator[str]:
        yield from json_pieces(data())

    return {
        "tools.json": text(tools),
        "graph.json": text(suite.graph.to_json),
        "coverage.json": text(suite.coverage.to_json),
        "scenarios.jsonl": (json_line(scenario.to_json()) for scenario in suite.scenarios),
    }


def set_inputs(*paths: str | Path | None) -> list[Path]:
    """The files that are read for these sets, each of which is a file or an output folder."""
    given = [Path(path) for path in paths if path]
    return [*given, *(path / name for path in given for name in SET_FILES)]


def read_suite(folder: str | Path) -> Suite:
    """A folder needs tools.json and scenarios.jsonl; the graph and coverage are read if there."""
    folder = Path(folder)
    recover(folder)
    if not (folder / "tools.json").is_file():
        problem = "this is no output folder: it has no tools.json"
        raise SeerError(problem, place=str(folder), mend="Generate the set with seer-gen first.")
    graph, coverage = folder / "graph.json", folder / "coverage.json"
    tools, origin = _read(folder / "tools.json", lambda data: (_tools(data), _origin(data)))
    return Suite(
        tools=tools,
        origin=origin,
        scenarios=read_scenarios(folder / "scenarios.jsonl", may_be_empty=True),
        graph=_read(graph, Graph.from_json) if graph.exists() else Graph(),
        coverage=_read(coverage, Coverage.from_json) if coverage.exists() else Coverage(),
    )


def read_origin(folder: Path) -> Origin | None:
    return _read(folder / "tools.json", _origin)


def _origin(data: JsonObject) -> Origin | None:
    return Origin.from_json(data["made_with"]) if "made_with" in data else None


def _tools(data: JsonObject) -> dict[str, Tool]:
    for tool in data["tools"]:
        if any(not isinstance(tool[key], kind) for key, kind in _TOOL_TYPES.items()):
            raise TypeError
    whole = self_contained(data["tools"], data.get("$defs", {}))
    tools = sorted(map(Tool.from_json, whole), key=lambda tool: tool.name)
    return {tool.name: tool for tool in tools}


def _read(path: Path, parse: Callable[[JsonObject], _T]) -> _T:
    data = read_data(path, limit=MAX_RECORDS_BYTES)
    try:
        newest = FORMAT_WITH_DEFINITIONS if path.name == "tools.json" else FORMAT
        check_format(data["format"], str(path), newest)
        return parse(data)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        what = f"it has no {error}" if isinstance(error, KeyError) else "a value has the wrong type"
        problem = f"this isn't as seer-gen writes it: {what}"
        raise SeerError(problem, place=str(path), mend="Generate the set again.") from None
