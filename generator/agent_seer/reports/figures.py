"""A run's figures as text. The terminal and the page both show this, so they can't differ."""

from typing import NamedTuple

from agent_seer.evaluation.metrics import DIGITS
from agent_seer.evaluation.results import Results
from agent_seer.jsondata import JsonObject
from agent_seer.upkeep.text import percent

_UNITS = {
    "task_success": "scenarios",
    "tool_selection": "calls",
    "argument_validity": "calls",
    "path_efficiency": "steps",
    "unneeded_questions": "traces",
    "coverage": "paths",
}
RATIOS = ("path_efficiency", "unneeded_questions")
_IDLE = {"by_declining": "declines", "by_asking": "asks", "by_claiming": "claims success"}
NO_PATTERN = (
    "No pattern was found: the failures don't cluster on a value, a tool or a kind "
    "more than they would by chance."
)


class Shown(NamedTuple):
    value: str
    interval: str
    counts: str


def shown(name: str, figure: JsonObject) -> Shown:
    """`figure` is as in results.json."""
    part, whole, interval = figure["part"], figure["whole"], figure["interval"]
    text = "{:.2f}".format if name in RATIOS else percent
    return Shown(
        text(part / whole) if whole else "-",
        " to ".join(map(text, interval or ())),
        f"{part:,} / {whole:,} {_UNITS[name]}",
    )


def chance(p_value: float) -> str:
    return f"p = {p_value:g}" if p_value else f"p < {10**-DIGITS:g}"


def idle_shares(group: JsonObject, whole: int) -> dict[str, str]:
    """What an agent that only declines, asks or claims success would pass, the most first."""
    keys = sorted(_IDLE, key=lambda key: -group[key])
    return {_IDLE[key]: percent(round(group[key] * whole), whole) for key in keys}


def side_figures(results: Results) -> dict[str, str]:
    """A sentence under each label that has one."""
    summary, lines = results.summary, {}
    if whole := results.figures["task_success"].whole:
        (best, share), *others = idle_shares(summary, whole).items()
        rest = "; ".join(f"only {does}: {it}" for does, it in others)
        lines["Doing nothing"] = f"An agent that only {best} would pass {share} ({rest})."
    if len(results.pass_k) > 1:
        each = ", ".join(f"pass^{k} {percent(it)}" for k, it in results.pass_k.items())
        lines["Repeats"] = "A scenario adds the share of its tries that passed to task success."
        lines["Consistency"] = f"Of the scenarios tried k times, all k pass: {each}."
    if any((tokens := summary["tokens"]).values()):
        lines["Cost"] = f"Tokens: {tokens['input']:,} in, {tokens['output']:,} out."
    return lines
