"""A person's decisions about scenarios, applied each time that the set is generated."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from agent_seer.config.settings import ReviewSettings
from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import place_of, read_data
from agent_seer.jsondata import Json, digest, listed
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.validation.checks import faults

_KEYS = ("id", "fingerprint", "decision", "note", "wording")
_DECISIONS = ("accept", "reject")


@dataclass(frozen=True)
class Review:
    """An entry of the review file. It is open while it has no decision."""

    id: str
    fingerprint: str
    decision: str
    note: str
    #: New text for the user's messages, from the first on.
    wording: tuple[str, ...]


def fingerprint(scenario: Scenario) -> str:
    """A name for what a reviewer judges. Rewording, by a model or a person, doesn't change it."""
    judged = [
        scenario.template_task or scenario.task,
        scenario.template_replies or scenario.replies,
        scenario.env,
        [[call.tool, call.arguments, call.turn] for call in scenario.expected_tool_calls],
        [[call.tool, call.arguments] for call in scenario.forbidden_tool_calls],
        scenario.answer,
        scenario.asks,
    ]
    # The letter keeps YAML from reading it as a number.
    return f"r{digest(judged, 10)}"


def apply_reviews(
    scenarios: Iterable[Scenario], tools: Mapping[str, Tool], settings: ReviewSettings
) -> tuple[tuple[Scenario, ...], list[tuple[Scenario, str]], list[Notice]]:
    """The scenarios that stay, the rejected ones with why, and what could not be applied.

    A person who accepts or rewrites a scenario has settled its doubts.
    """
    decided: dict[str, dict[str, Review]] = {}
    for entry in read_reviews(settings.file):
        if entry.decision:
            decided.setdefault(entry.id, {})[entry.fingerprint] = entry
    kept, lost, notices = [], [], []
    for scenario in scenarios:
        reviews = decided.pop(scenario.id, None)
        review = reviews.get(fingerprint(scenario)) if reviews else None
        if reviews and not review:
            mend = "Run `seer-gen review` and decide again."
            notices.append(Notice("review lapsed", scenario.id, "the scenario has changed", mend))
        if review and review.decision == "reject":
            lost.append((scenario, ": ".join(filter(None, ["rejected in review", review.note]))))
            continue
        if review and review.wording:
            scenario, refusals = _reworded(scenario, review.wording, tools, settings.file)
            notices += refusals
        elif review:
            scenario = replace(scenario, doubts=())
        kept.append(scenario)
    mend = f"Delete its entry from {settings.file.name}."
    notices += [Notice("review lapsed", name, "the scenario is gone", mend) for name in decided]
    return tuple(kept), lost, notices


def _reworded(
    scenario: Scenario, wording: tuple[str, ...], tools: Mapping[str, Tool], file: Path
) -> tuple[Scenario, list[Notice]]:
    task, *replies = (*wording, *scenario.messages[len(wording) :])
    new = replace(
        scenario,
        task=task,
        replies=tuple(replies),
        template_task=scenario.task,
        template_replies=scenario.replies,
        doubts=(),
    )
    if len(wording) > len(scenario.messages):
        found = [f"it has {len(wording)} messages, and the scenario {len(scenario.messages)}"]
    else:
        found = faults(new, tools)
    if not found:
        return new, []
    mend = f"The generated wording stays until you mend the entry in {file.name}."
    return scenario, [Notice("review wording refused", scenario.id, "; ".join(found), mend)]


def read_reviews(file: Path) -> list[Review]:
    """The entries of a review file; none if there is no file."""
    entries = read_data(file) if file.exists() else None
    if entries is None:
        return []
    if not isinstance(entries, list):
        mend = "Start each entry with `- id:`, as `seer-gen review` writes it."
        raise SeerError("a review file must be a list", place=str(file), mend=mend)
    return [_review(entry, file, index) for index, entry in enumerate(entries)]


def _review(entry: Json, file: Path, index: int) -> Review:
    def refuse(problem: str, mend: str, *keys: str) -> SeerError:
        return SeerError(problem, place=place_of(file, [index, *keys]), mend=mend)

    if not isinstance(entry, dict) or not (entry.get("id") and entry.get("fingerprint")):
        raise refuse("an entry needs `id` and `fingerprint`", "Restore them, or delete the entry.")
    for key in entry:
        if key not in _KEYS:
            raise refuse(f"unknown key {key!r}", suggest(key, _KEYS), key)
    decision = "" if entry.get("decision") is None else str(entry["decision"]).strip().lower()
    if decision and decision not in _DECISIONS:
        raise refuse(f"unknown decision {decision!r}", "Write accept or reject.", "decision")
    given = entry.get("wording") or []
    wording = listed(given)
    if not all(isinstance(text, str) and text.strip() for text in wording):
        mend = "Write `wording: >-`, and the text on the next line, indented."
        raise refuse("the wording must be text, or a list of texts", mend, "wording")
    return Review(
        id=str(entry["id"]),
        fingerprint=str(entry["fingerprint"]),
        decision=decision or ("accept" if wording else ""),
        note=str(entry.get("note") or "").strip(),
        wording=tuple(text.strip() for text in wording),
    )
