"""Coverage of calls that Agent Seer didn't write."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from agent_seer.coverage.measure import Meter
from agent_seer.errors import suggest
from agent_seer.files.reading import read_records
from agent_seer.model.coverage import Coverage
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.upkeep.text import counted

_SET_KEYS = ("task", "expected_tool_calls", "scenarios")


def holds_scenarios(path: Path) -> bool:
    """Is it a set, and not traces? An empty file counts as a set, whose reader refuses it."""
    if path.is_dir():
        return True
    records = [record for _, record in read_records(path)]
    return not records or any(isinstance(it, dict) and it.keys() & _SET_KEYS for it in records)


def coverage_of(scenarios: Sequence[Scenario], tools: Mapping[str, Tool], meter: Meter) -> Coverage:
    """With a notice for the calls that count for nothing, so that a low figure is explained."""
    uncounted = Counter(
        call.tool
        for scenario in scenarios
        for call in scenario.expected_tool_calls
        if call.tool not in tools or not tools[call.tool].inputs.accepts(call.arguments)
    )
    notices = []
    for name, count in uncounted.most_common():
        why = "with invalid arguments" if name in tools else "of a tool that isn't known"
        mend = "" if name in tools else suggest(name, tools)
        notices.append(Notice("calls not counted", name, f"{counted(count, 'call')} {why}", mend))
    return replace(meter.measure(scenarios), notices=tuple(notices))
