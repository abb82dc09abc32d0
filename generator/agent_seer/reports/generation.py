"""`report.html` of an output folder: what the set covers, and what it holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from agent_seer.coverage.doubts import commonest
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.coverage import MEASURES, Target
from agent_seer.model.forms import without_empty
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.reports.page import compact, page_pieces


def render(suite: Suite) -> str:
    """The page, which is the same for the same suite."""
    return "".join(pieces(suite))


def pieces(suite: Suite) -> Iterator[str]:
    entries = (_entry(scenario.to_json()) for scenario in suite.scenarios)
    return page_pieces("Evaluation set", _data(suite, entries), "graph.js", "generation.js")


def _data(suite: Suite, entries: Iterable[str]) -> Iterator[str]:
    targets = suite.coverage.targets
    by_tool = defaultdict(list)
    for target in targets:
        by_tool[target.tool].append(target)
    data = {
        "summary": suite.coverage.summary,
        "tools": [_tool(tool, by_tool[name]) for name, tool in suite.tools.items()],
        "links": _links(suite),
        "related": [pair.to_json() for pair in suite.graph.related],
        "gaps": _gaps(targets),
        "doubts": [{**it._asdict(), "count": count} for it, count in commonest(suite.scenarios)],
        "notices": [notice.to_json() for notice in suite.coverage.notices],
    }
    yield compact(data).removesuffix("}") + ',"scenarios":['
    yield from (f",{it}" if index else it for index, it in enumerate(entries))
    yield "]}"


def _tool(tool: Tool, targets: list[Target]) -> JsonObject:
    counts = {measure: [0, 0, 0] for measure in MEASURES}
    for target in targets:
        counts[target.measure][0] += target.is_sure
        counts[target.measure][1] += bool(target.scenario)
        counts[target.measure][2] += 1
    return without_empty(
        name=tool.name,
        description=tool.description or tool.title,
        operation=tool.operation,
        effect=tool.behaviour.effect,
        evidence=tool.behaviour.evidence,
        inferred=[[it.at, it.keyword, it.evidence] for it in tool.inferred],
        coverage=counts,
    )


def _links(suite: Suite) -> list[Json]:
    # A target's id is its measure, a slash, and the name of what it stands for.
    targets = {t.id.partition("/")[2]: t for t in suite.coverage.targets if t.measure == "links"}
    links = []
    for link in suite.graph.links:
        target = targets.get(link.id)
        outcome = target.to_json() if target else {}
        shown = outcome.keys() & {"scenario", "reason", "doubt"}
        links.append(link.to_json() | {key: outcome[key] for key in sorted(shown)})
    return links


def _gaps(targets: tuple[Target, ...]) -> list[Json]:
    """Targets that have no sure scenario for one reason go together, the largest group first."""
    groups = defaultdict(list)
    for target in targets:
        if not target.is_sure:
            reason = f"covered only with a doubt; {target.doubt}" if target.doubt else target.reason
            groups[reason, target.mend].append([target.id, target.measure, target.tool])
    return [
        {"reason": reason, "mend": mend, "targets": found}
        for (reason, mend), found in sorted(groups.items(), key=lambda group: -len(group[1]))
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
