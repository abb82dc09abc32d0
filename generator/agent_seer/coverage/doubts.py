"""The doubts that a set's scenarios rest on."""

from collections import Counter
from collections.abc import Container, Iterable

from agent_seer.model.scenario import Doubt, Scenario


def commonest(scenarios: Iterable[Scenario]) -> list[tuple[Doubt, int]]:
    """Each doubt, and how many scenarios rest on it, the most first.

    Doubts about one thing that one rule settles are one doubt, however they are put.
    """
    doubts: dict[tuple[str, str], Doubt] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for scenario in scenarios:
        own = {(doubt.about, doubt.mend): doubt for doubt in scenario.doubts}
        doubts.update(own)
        counts.update(own.keys())
    return [(doubts[key], counts[key]) for key in sorted(counts, key=lambda it: (-counts[it], it))]


def doubt_text(doubt: Doubt) -> str:
    return f"{doubt.about}: {doubt.why}"


def subject_of(doubt: Doubt, tools: Container[str]) -> tuple[str, str]:
    """Its tool, and its parameter if any. A tool's name may have dots too."""
    tool = doubt.about
    while tool not in tools and "." in tool:
        tool = tool.rpartition(".")[0]
    return tool, doubt.about[len(tool) + 1 :]
