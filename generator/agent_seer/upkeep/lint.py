"""What in the specifications limits the scenarios, ranked by what it costs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import JsonObject, dotted
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.lint_checks import CHECKS, Context, Flaw
from agent_seer.upkeep.places import filled_places


@dataclass(frozen=True)
class Finding:
    """A flaw, and every tool that has it."""

    check: str
    tools: tuple[str, ...]
    #: A dotted name, or "" for the tools themselves.
    parameter: str
    problem: str
    mend: str
    #: How many use the flawed part or rest on the doubt, and that times the check's weight.
    scenarios: int
    cost: float

    def to_json(self) -> JsonObject:
        return asdict(self)


def findings(suite: Suite, rules: Rules) -> tuple[Finding, ...]:
    """The costliest first."""
    context = Context(suite, rules)
    ignored = _ignored(rules)
    tools: dict[tuple[str, Flaw], list[str]] = defaultdict(list)
    for name, tool in suite.tools.items():
        for check, flaws_of in CHECKS.items():
            for flaw in dict.fromkeys(flaws_of(tool, context)):
                subjects = (name, f"{name}.{flaw.parameter}")
                if not any(fnmatchcase(it, glob) for glob in ignored[check] for it in subjects):
                    tools[check, flaw].append(name)
    users = _users(suite.scenarios)
    found = []
    for (check, flaw), names in tools.items():
        touched = {user for name in names for user in users.get((name, flaw.parameter), ())}
        count = len(touched) if flaw.scenarios is None else flaw.scenarios * len(names)
        cost = round(count * context.known.get("weights", {}).get(check, 1), 2)
        found.append(Finding(check, tuple(names), *flaw[:3], count, cost))
    return tuple(sorted(found, key=lambda finding: -finding.cost))


def _ignored(rules: Rules) -> dict[str, list[str]]:
    globs: dict[str, list[str]] = {check: [] for check in CHECKS}
    entries: Sequence[str] = rules.section("lint").get("ignore", ())
    for entry in entries:
        check, _, glob = entry.partition(":")
        if check not in CHECKS:
            place = rules.place("lint", "ignore")
            raise SeerError(f"unknown check {check!r}", place=place, mend=suggest(check, CHECKS))
        globs[check].append(glob.strip() or "*")
    return globs


def _users(scenarios: Iterable[Scenario]) -> dict[tuple[str, str], set[str]]:
    """The ids of the scenarios that use each tool, and each parameter of it."""
    users = defaultdict(set)
    for scenario in scenarios:
        for call in scenario.calls:
            for at in filled_places(call.arguments):
                users[call.tool, dotted(at)].add(scenario.id)
    return users
