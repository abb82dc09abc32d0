"""Can an agent believe the simulated results?

    python benchmarks/world.py SPEC_OR_OUTPUT_FOLDER... [--steps N] [--show N]

Counts what an agent that reads before it writes finds against its task, the sure reads that are
empty or have a checked answer, and the laws that random calls break. Exits 1 on a finding or a
broken law, above 2% of empty reads, or under 30% with an answer.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import agent_seer
import looking
from laws import Walk

WALK = 25


def load(path):
    if (path / "scenarios.jsonl").exists():
        return agent_seer.load_suite(path)
    return agent_seer.build(agent_seer.load_config(tools=str(path)))


def measure(suite, steps, counts, notes):
    for scenario in suite.scenarios:
        for write, read, against in looking.findings(scenario, suite.tools):
            counts["looks"] += 1
            if against:
                notes["findings"].append(f"{scenario.id}: before {write}, {read}: {against}")
        calls = [it for it in scenario.expected_tool_calls if it.goal and not it.error]
        reads = [
            it for it in calls if suite.tools[it.tool].behaviour_of(it.arguments).effect == "read"
        ]
        if reads and not scenario.doubts:
            counts["sure reads"] += 1
            counts["with an answer"] += bool(scenario.answer)
            notes["empty"] += [scenario.id] * any(map(looking.is_empty, reads))
    for seed in range(steps // WALK):
        walk, chance = Walk(suite, seed), random.Random(seed)
        try:
            for _ in range(WALK):
                walk.step(chance.randrange(10**6), chance.randrange(10**6))
        except AssertionError as broken:
            notes["broken laws"].append(str(broken))
        counts.update(walk.held)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--steps", type=int, default=1000, help="random calls for each set")
    parser.add_argument("--show", type=int, default=5, help="cases to list of each sort")
    options = parser.parse_args()
    counts, notes = Counter(), {"findings": [], "empty": [], "broken laws": []}
    for path in options.sets:
        measure(load(path), options.steps, counts, notes)
    for name, count in counts.items():
        print(f"{name:40}{count:>8,}")
    for name, cases in notes.items():
        print(f"{name:40}{len(cases):>8,}")
        for case in cases[:: max(1, len(cases) // (options.show or 1))][: options.show]:
            print(f"    {case[:400]}")
    reads = counts["sure reads"]
    is_full = len(notes["empty"]) <= 0.02 * reads and counts["with an answer"] >= 0.3 * reads
    return 0 if is_full and not (notes["findings"] or notes["broken laws"]) else 1


if __name__ == "__main__":
    sys.exit(main())
