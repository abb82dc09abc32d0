"""`report.html` of an output folder: what the set covers, and what it holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from agent_seer.coverage.doubts import commonest
from agent_seer.coverage.mends import best_gains
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.coverage import Target
from agent_seer.model.forms import without_empty
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.reports import glossary
from agent_seer.reports.page import compact, page_pieces
from agent_seer.upkeep.blanks import blanks
from agent_seer.upkeep.worksheet import HOW, with_worksheet

_SCRIPTS = ("scenario.js", "graph.js", "tools.js", "generation.js")


def pieces(suite: Suite) -> Iterator[str]:
    """The page, which is the same for the same suite."""
    return page_pieces("Evaluation set", _data(suite), *_SCRIPTS)


def _data(suite: Suite) -> Iterator[str]:
    targets = suite.coverage.targets
    by_tool = defaultdict(list)
    for target in targets:
        by_tool[target.tool].append(target)
    data = {
        "summary": suite.coverage.summary,
        "gains": [
            {"sure": gain.scenarios, "doubts": [it._asdict() for it in gain.doubts]}
            for gain in best_gains(suite.scenarios, suite.tools)
        ],
        "worksheet": with_worksheet("", *blanks(suite), Path()),
        "tools": [_tool(tool, by_tool[name]) for name, tool in suite.tools.items()],
        "links": _links(suite),
        "related": [pair.to_json() for pair in suite.graph.related],
        "gaps": _gaps(targets),
        "doubts": [it._asdict() for it, _ in commonest(suite.scenarios)],
        "notices": [notice.to_json() for notice in suite.coverage.notices],
        "words": {"kinds": glossary.KINDS, "measures": glossary.MEASURES, "rules": HOW},
    }
    yield compact(data).removesuffix("}") + ',"scenarios":['
    for index, scenario in enumerate(suite.scenarios):
        yield "," * bool(index) + _entry(scenario.to_json())
    yield "]}"


def _tool(tool: Tool, targets: Iterable[Target]) -> JsonObject:
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for target in targets:
        counts[target.measure][0] += target.is_sure
        counts[target.measure][1] += 1
    behaviour = tool.behaviour
    return {
        "coverage": dict(counts),
        **without_empty(
            name=tool.name,
            description=tool.description or tool.title,
            operation=tool.operation,
            effect=behaviour.effect,
            evidence=behaviour.evidence,
            action=behaviour.action,
            entity=behaviour.entity,
            facts=tool.facts,
            policies=[it.name for it in tool.policies],
            inferred=[[it.at, it.keyword, it.evidence] for it in tool.inferred],
        ),
    }


def _links(suite: Suite) -> list[Json]:
    # A target's id is its measure, a slash, and the name of what it stands for.
    targets = {t.id.partition("/")[2]: t for t in suite.coverage.targets if t.measure == "links"}
    links = []
    for link in suite.graph.links:
        target = targets.get(link.id)
        outcome = target.to_json() if target else {}
        shown = outcome.keys() & {"scenario", "reason", "doubt", "mend"}
        links.append(link.to_json() | {key: outcome[key] for key in sorted(shown)})
    return links


def _gaps(targets: Iterable[Target]) -> list[Json]:
    """Targets that have no sure scenario, by reason and then by mend. The largest come first."""
    groups: dict[tuple[str, str], dict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for it in targets:
        if not it.is_sure:
            state = "doubtful" if it.doubt else "deliberate" if it.deliberate else "not covered"
            groups[state, it.doubt or it.reason][it.mend].append([it.id, it.measure, it.tool])
    largest = sorted(groups, key=lambda key: -sum(map(len, groups[key].values())))
    return [
        {"state": state, "reason": reason, "mends": list(groups[state, reason].items())}
        for state, reason in largest
    ]


def _entry(line: JsonObject) -> str:
    """The page's data on a scenario, from its line in the set, which is used up.

    Records and results are most of a line's size. A result stays if something rests on it.
    """
    for key in ("format", "now", "state"):
        line.pop(key, None)
    calls = line["expected_tool_calls"]
    if calls and not ("answer" in line or "forbidden_tool_calls" in line):
        calls[-1].pop("result", None)
    return compact(line)
