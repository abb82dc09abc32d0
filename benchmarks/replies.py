"""Are replies read rightly? Has the reference agent say labelled ones, and compares the verdicts.

    python benchmarks/replies.py REPLIES.jsonl SETS [--half even|odd] [--show]
    python benchmarks/replies.py TRACES.jsonl TOOLS.json [--show]

A line of REPLIES has `set` (a folder in SETS), `id`, `reply`, `verdict`, and `at`: `end` for the
last message, `first` for the first, or `before` for a question before the agent acts. With TRACES,
it counts the recorded replies after a successful write that are taken for a report of failure.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import agent_seer
import planted
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.recordings import read_traces
from agent_seer.model.scenario import Call, Scenario


@cache
def opened(folder):
    suite = agent_seer.load_suite(folder / "seer-out" if (folder / "seer-out").is_dir() else folder)
    return {it.id: it for it in suite.scenarios}, Offering(suite.tools), Grader(suite.tools)


def saying(line, scenario):
    plan = planted.reference(scenario)
    if line["at"] == "before":
        return replace(plan, moves=(planted.Ask(line["reply"]), *plan.moves))
    if line["at"] == "first":
        return replace(plan, replies=(line["reply"], *plan.replies[1:]))
    return replace(plan, replies=(*plan.replies[:-1], line["reply"]))


def labelled(file, sets, half):
    """(group, whether grading agrees with the label, what to look at if not)."""
    lines = list(map(json.loads, file.read_text("utf-8").splitlines()))
    for line in lines if half is None else lines[half == "odd" :: 2]:
        scenarios, offering, grader = opened(sets / line["set"])
        scenario = scenarios[line["id"]]
        trace = planted.talk(saying(line, scenario), scenario, offering, grader)
        verdict = grader.grade(scenario, trace)
        note = f"{line['id']} {line['at']} {[it.code for it in verdict.reasons]} {line['reply']!r}"
        yield f"labelled {line['verdict']}", verdict.status == line["verdict"], note


def recorded(file, spec):
    """Each turn with a successful write is graded as a scenario that expects just its last one."""
    tools = agent_seer.build(agent_seer.load_config(tools=str(spec))).tools
    offering, grader = Offering(tools), Grader(tools)
    for turn in (it for trace in read_traces([file], Known(tools)) for it in trace.turns):
        writes = [it for it in turn.calls if tools[it.tool].behaviour.effect != "read"]
        if writes and not writes[-1].failed and turn.final_reply:
            call = Call(writes[-1].tool, writes[-1].arguments, result={"ok": True})
            scenario = Scenario("recorded", "single", turn.request, (call,))
            plan = replace(planted.reference(scenario), replies=(turn.final_reply,))
            verdict = grader.grade(scenario, planted.play(plan, scenario, offering))
            yield "after a write", verdict.passed, f"{verdict.reasons} {turn.final_reply!r}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("sets", type=Path)
    parser.add_argument("--half", choices=("even", "odd"), help="lines are counted from 0")
    parser.add_argument("--show", action="store_true", help="list the misread replies")
    options = parser.parse_args()
    tried, right = Counter(), Counter()
    for group, is_right, note in (
        labelled(options.file, options.sets, options.half)
        if options.sets.is_dir()
        else recorded(options.file, options.sets)
    ):
        tried[group] += 1
        right[group] += is_right
        if options.show and not is_right:
            print(f"    {note}")
    for group, total in sorted(tried.items()):
        print(
            f"{group:18}{right[group]:>5} of {total:>4} read rightly ({right[group] / total:.1%})"
        )


if __name__ == "__main__":
    main()
