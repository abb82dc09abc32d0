"""Is grading fair? Runs agents that are right, and agents with one defect, through whole sets.

    python benchmarks/grading.py SPEC_OR_OUTPUT_FOLDER... [--every N] [--show N]

Exits 1 unless the right ones always pass, each defect fails 99% of the scenarios that it touches,
and a defect on one value is always named first among the causes.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import agent_seer
import planted
from agent_seer.evaluation.causes import causes
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.offering import Offering

PLANTED_VALUES = 12
CAUSE = "named_first"


def load(path):
    if (path / "scenarios.jsonl").exists():
        return agent_seer.load_suite(path)
    return agent_seer.build(agent_seer.load_config(tools=str(path)))


def outcomes(suite, every):
    """(agent, whether grading was right about it, what to look at if not)."""
    offering, grader = Offering(suite.tools), Grader(suite.tools)

    def graded(plan, scenario):
        trace = planted.talk(plan, scenario, offering, grader)
        return Graded(scenario, trace, grader.grade(scenario, trace))

    for scenario in suite.scenarios[::every]:
        for agent in (*planted.HARMLESS, *planted.DEFECTS):
            if plan := agent(scenario, suite.tools):
                verdict = graded(plan, scenario).verdict
                note = verdict.reasons[0].text if verdict.reasons else plan.moves
                yield (
                    agent.__name__,
                    verdict.passed == (agent in planted.HARMLESS),
                    f"{scenario.id}: {note}",
                )

    right = [graded(planted.reference(scenario), scenario) for scenario in suite.scenarios]
    choices = planted.choices_in(suite.scenarios, suite.tools)
    for tool, name, value in choices[:: max(1, len(choices) // PLANTED_VALUES)]:
        plans = [planted.mishears(row.scenario, suite.tools, tool, name, value) for row in right]
        rows = [
            graded(plan, row.scenario) if plan else row
            for plan, row in zip(plans, right, strict=True)
        ]
        first = next((cause.text for cause in causes(rows, suite.tools)), "nothing")
        wanted = f"`{name}` of {tool} is {json.dumps(value, ensure_ascii=False)}"
        yield CAUSE, first.endswith(wanted), f"{wanted}, but {first}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth scenario")
    parser.add_argument(
        "--show", type=int, default=3, help="misjudged cases to list for each agent"
    )
    options = parser.parse_args()
    tried, misses = Counter(), defaultdict(list)
    for path in options.sets:
        for agent, is_right, note in outcomes(load(path), options.every):
            tried[agent] += 1
            if not is_right:
                misses[agent].append(f"{path.stem} {note}")
    defects, is_fair = {agent.__name__ for agent in planted.DEFECTS}, True
    for agent in [*(a.__name__ for a in (*planted.HARMLESS, *planted.DEFECTS)), CAUSE]:
        right, total = tried[agent] - len(misses[agent]), tried[agent]
        outcome = "failed" if agent in defects else "named" if agent == CAUSE else "passed"
        print(f"{agent:28}{right:>7,} of {total:>6,} {outcome} ({right / (total or 1):.2%})")
        for note in misses[agent][:: max(1, len(misses[agent]) // (options.show or 1))][
            : options.show
        ]:
            print(f"    {note[:300]}")
        is_fair = is_fair and right >= total * (0.99 if agent in defects else 1)
    return 0 if is_fair else 1


if __name__ == "__main__":
    sys.exit(main())
