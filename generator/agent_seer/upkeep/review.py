"""A person's decisions about scenarios, applied each time that the set is generated."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from agent_seer.config.settings import ReviewSettings
from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import place_of, read_data
from agent_seer.jsondata import Json, digest, listed
from agent_seer.model.notice import WORDING_REFUSED, Notice
from agent_seer.model.scenario import Scenario
from agent_seer.validation.excerpts import Excerpt
from agent_seer.validation.rewrites import Rewrites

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
    """A name for what a reviewer judges. A model's rewording doesn't change it."""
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


class Reviewed(NamedTuple):
    kept: tuple[Scenario, ...]
    #: The rejected scenarios, each with why.
    lost: list[tuple[Scenario, str]]
    #: What could not be applied.
    notices: list[Notice]
    #: By id, those that a person has accepted or worded, as they were before.
    settled: dict[str, Scenario]


def apply_reviews(
    scenarios: Iterable[Scenario], rewrites: Rewrites, settings: ReviewSettings
) -> Reviewed:
    """A person who accepts or rewrites a scenario has settled its doubts."""
    decided: dict[str, dict[str, Review]] = {}
    for entry in read_reviews(settings.file):
        if entry.decision:
            decided.setdefault(entry.id, {})[entry.fingerprint] = entry
    kept, lost, notices, settled = [], [], [], {}
    for scenario in scenarios:
        reviews = decided.pop(scenario.id, None)
        review = reviews.get(fingerprint(scenario)) if reviews else None
        if reviews and not review:
            mend = "Run `seer-gen review` and decide again."
            notices.append(Notice("review lapsed", scenario.id, "the scenario has changed", mend))
        if review and review.decision == "reject":
            lost.append((scenario, ": ".join(filter(None, ["rejected in review", review.note]))))
            continue
        if review:
            new, problem = _worded(scenario, review.wording, rewrites)
            if problem:
                notices.append(refused_wording(scenario.id, problem, settings))
            else:
                settled[scenario.id], scenario = scenario, replace(new, doubts=())
        kept.append(scenario)
    mend = f"Delete its entry from {settings.file.name}."
    notices += [Notice("review lapsed", name, "the scenario is gone", mend) for name in decided]
    return Reviewed(tuple(kept), lost, notices, settled)


def _worded(
    scenario: Scenario, wording: tuple[str, ...], rewrites: Rewrites
) -> tuple[Scenario, str]:
    """The scenario in a person's words, and what is wrong with them, if anything."""
    if not wording:
        return scenario, ""
    if len(wording) > len(scenario.messages):
        return (
            scenario,
            f"it has {len(wording)} messages, and the scenario {len(scenario.messages)}",
        )
    said = "\n".join((*wording, *scenario.messages[len(wording) :]))
    if scenario.wanted and not Excerpt(scenario.wanted).found_in(said):
        # Like a user's template, a reviewer may leave the question out.
        scenario = replace(scenario, answer=(), wanted="")
    found = (rewrites.objection(scenario, turn, text) for turn, text in enumerate(wording))
    problems = (": ".join(filter(None, (f"it {it.reason}", it.detail))) for it in found if it)
    return rewrites.applied(scenario, dict(enumerate(wording))), "; ".join(problems)


def refused_wording(id: str, problem: str, settings: ReviewSettings) -> Notice:
    mend = f"The generated wording stays until you mend the entry in {settings.file.name}."
    return Notice(WORDING_REFUSED, id, problem, mend)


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
