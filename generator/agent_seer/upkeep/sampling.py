"""Choosing scenarios for a person to review, and adding them to the review file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from agent_seer.config.settings import ReviewSettings
from agent_seer.coverage.doubts import doubt_text
from agent_seer.errors import SeerError
from agent_seer.files.reading import read_text
from agent_seer.files.writing import write_atomic
from agent_seer.files.yaml_text import comment, yaml_literal
from agent_seer.jsondata import name_at, stable_hash
from agent_seer.model.notice import SUSPECT, Notice
from agent_seer.model.scenario import Scenario
from agent_seer.upkeep.review import fingerprint, read_reviews
from agent_seer.upkeep.text import brief, call_text, counted, literal

_CONTENT = re.compile(r"(?!---)\s*[^\s#]")
_HEADER = """\
# Would a person ask this, and are the calls the right answer to it?
# After each `decision:`, write accept or reject. A `note:` may say why.
# To reword a request, write the new one on the line below `wording: >-`, indented by four
# spaces, and keep each value as it is spelt. The comments are only there to be read.
# A scenario with a `doubt` is in no score. If you accept or reword it, it counts from then on.
# Decisions apply the next time that you run seer-gen. Keep this file in version control.
"""


@dataclass(frozen=True)
class ReviewStatus:
    """The entries of the review file. `waiting` includes those just `added`."""

    file: Path
    added: int
    waiting: int
    accepted: int
    rejected: int

    @property
    def summary(self) -> str:
        return (
            f"Added {counted(self.added, 'scenario')} to {self.file}: {self.waiting:,} to decide, "
            f"{self.accepted:,} accepted, {self.rejected:,} rejected."
        )


def sample(scenarios: Sequence[Scenario], share: float, seed: int) -> list[Scenario]:
    """That share of the set: doubtful scenarios, and sure ones for the places that are left."""
    doubtful = _queue([it for it in scenarios if it.doubts], seed)
    sure = _queue([it for it in scenarios if not it.doubts], seed)
    return sorted(
        [*doubtful, *sure][: ceil(round(share * len(scenarios), 6))], key=lambda it: it.id
    )


def _queue(scenarios: Sequence[Scenario], seed: int) -> list[Scenario]:
    """In an order whose every start has kinds and difficulties in proportion.

    Each kind gets one place first. Within a stratum the lowest hashes win, so a small change to
    the set makes a small change to the sample.
    """

    def lot(scenario: Scenario) -> int:
        return stable_hash(f"review {seed} {scenario.id}")

    strata = defaultdict(list)
    for scenario in sorted(scenarios, key=lot):
        strata[scenario.kind, scenario.difficulty].append(scenario)
    # Sainte-Laguë's method: a stratum's next member is due halfway through its slice.
    due = [
        ((rank + 0.5) / len(members), lot(scenario), scenario)
        for members in strata.values()
        for rank, scenario in enumerate(members)
    ]
    queue = [scenario for _, _, scenario in sorted(due, key=lambda entry: entry[:2])]
    first_of_kind = {scenario.kind: scenario.id for scenario in reversed(queue)}
    return sorted(queue, key=lambda scenario: scenario.id != first_of_kind[scenario.kind])


def request_reviews(
    scenarios: Sequence[Scenario],
    settings: ReviewSettings,
    seed: int,
    *,
    rewording: Sequence[Notice] = (),
    private: bool = False,
) -> ReviewStatus:
    """Adds the sample, the suspects, and each listed scenario that has changed, to the file.

    What the file holds already stays as it is, comments included.
    """
    entries = read_reviews(settings.file)
    listed = {(entry.id, entry.fingerprint) for entry in entries}
    suspects = {it.subject: it.reason for it in rewording if it.topic == SUSPECT}
    wanted = {entry.id for entry in entries} | suspects.keys()
    wanted |= {scenario.id for scenario in sample(scenarios, settings.share, seed)}
    # A reviewer's wording that is in use has been decided on, whatever it did to the answer.
    worded = {(entry.id, *entry.wording[:1]) for entry in entries}
    wanted -= {it.id for it in scenarios if it.template_task and (it.id, it.task) in worded}
    current = {(it.id, fingerprint(it)): it for it in scenarios if it.id in wanted}
    new = [scenario for key, scenario in current.items() if key not in listed]
    new.sort(key=lambda scenario: not scenario.doubts)
    if new:
        text = read_text(settings.file) if settings.file.exists() else _HEADER
        indent = _indent_of_entries(text, settings.file)
        added = (line for it in new for line in _entry(it, suspects.get(it.id, "")))
        lines = (indent + line if line else "" for line in added)
        write_atomic(settings.file, "\n".join([text.rstrip("\n"), *lines, ""]), private=private)
    decisions = Counter(entry.decision for entry in entries)
    decided = {(entry.id, entry.fingerprint) for entry in entries if entry.decision}
    waiting = len(current.keys() - decided)
    return ReviewStatus(settings.file, len(new), waiting, decisions["accept"], decisions["reject"])


def _indent_of_entries(text: str, file: Path) -> str:
    """A formatter may have indented the list, or turned it into a form that can't be added to."""
    first = next((line for line in text.split("\n") if _CONTENT.match(line)), "- ")
    if not first.lstrip().startswith("-"):
        mend = "Write it as a YAML list, with `- ` before each entry."
        raise SeerError("entries can't be added to this file", place=str(file), mend=mend)
    return first[: first.index("-")]


def _entry(scenario: Scenario, suspicion: str) -> Iterator[str]:
    yield ""
    yield f"- id: {yaml_literal(scenario.id)}"
    for label, text in _story(scenario):
        yield "  " + comment(f"{label:<9}{text}")
    if suspicion:
        yield "  " + comment(f"{'suspect':<9}the checker failed it: {suspicion}")
    yield f"  fingerprint: {fingerprint(scenario)}"
    yield from ("  decision:", "  note:", "  wording: >-")


def _story(scenario: Scenario) -> Iterator[tuple[str, str]]:
    """The conversation as it should go, and what in it is a guess."""
    yield "context", scenario.env
    for turn, message in enumerate(scenario.messages):
        yield "user", message
        if scenario.asks and scenario.asks.turn == turn:
            yield "asks for", name_at(scenario.asks.at)
        for call in scenario.expected_tool_calls:
            if call.turn == turn:
                yield "calls", call_text(call)
                yield "gets", call.error.message if call.error else brief(call.result, 300)
        yield from (("answers", literal(it.value)) for it in scenario.answer if it.turn == turn)
    if not scenario.expected_tool_calls:
        yield "calls", "nothing"
    for forbidden in scenario.forbidden_tool_calls:
        broken = forbidden.violates
        why = f"breaks {broken.keyword} at {broken.at}" if broken else forbidden.why
        yield "never", f"{call_text(forbidden)} ({why})"
    for doubt in scenario.doubts:
        yield from (("doubt", doubt_text(doubt)), ("mend", doubt.mend))
