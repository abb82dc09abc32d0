"""Times scoring and the runner, as whole processes of several versions of `seer-gen`."""

import gc
import json
import sys
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from processes import medians

import planted
from agent_seer.evaluation.offering import Offering
from chat_server import ChatServer, calling

TRACES, DELAY, CONCURRENCY = 20_000, 0.5, 32


def timed(folder, versions, runs, what, *arguments):
    """Each version's timing, and how many traces it passed."""
    commands = {
        f"{what}, {name}": [command, *arguments, "--results", name]
        for name, command in versions.items()
    }
    timings = medians(commands, folder, runs).values()
    results = (json.loads((folder / it / "results.json").read_bytes()) for it in versions)
    return timings, [it["statuses"].get("passed", 0) for it in results]


def scoring(folder, suite, versions, runs):
    """Three traces in four are right, and the fourth has a wrong value."""
    offering, lines = Offering(suite.tools), []
    for index, scenario in enumerate(suite.scenarios):
        wrong = index % 4 == 0 and planted.wrong_value(scenario, suite.tools)
        lines.append(
            planted.play(wrong or planted.reference(scenario), scenario, offering).to_line()
        )
    (folder / "recorded.jsonl").write_text("".join(islice(cycle(lines), TRACES)), "utf-8")
    command = ("score", "recorded.jsonl", "--out", "seer-out")
    timings, passed = timed(folder, versions, runs, f"{TRACES:,} traces", *command)
    print(f"  passed: {passed}")
    return timings


def told(messages):
    return [message["content"] for message in messages if message["role"] != "assistant"]


def following(suite, delay):
    """A model that takes the reference route, one call an answer.

    Several scenarios may open with one task. It follows the first that fits all it has been told.
    """
    offering, opening_with = Offering(suite.tools), defaultdict(list)
    for scenario in suite.scenarios:
        plan = planted.reference(scenario)
        expected = told(planted.play(plan, scenario, offering).messages)
        opening_with[scenario.task].append((expected, plan))

    def script(request):
        time.sleep(delay)
        roles = [message["role"] for message in request.messages]
        so_far = told(request.messages)
        rivals = opening_with[request.messages[roles.index("user")]["content"]]
        plan = next(plan for expected, plan in rivals if expected[: len(so_far)] == so_far)
        turn, made = roles.count("user") - 1, roles.count("tool")
        if made < len(plan.moves) and (move := plan.moves[made]).turn == turn:
            return calling((offering.names.alias(move.tool), move.arguments))
        return plan.replies[turn]

    return script


class Tally(list):
    """Counts the requests, which are too large to keep."""

    def append(self, _):
        super().append(None)


def running(folder, suite, versions, runs):
    """Each version's timing, and the seconds that the endpoint's delay alone would take."""
    with ChatServer(following(suite, DELAY)) as server:
        server.requests = Tally()
        # The endpoint should add no delay of its own by looking through the suite for garbage.
        gc.freeze()
        gc.set_threshold(200_000)
        settings = {"tools": "seer-out/tools.json", "agent": {"url": server.url, "model": "m"}}
        (folder / "seer.yaml").write_text(json.dumps(settings))
        command = ("run", "--concurrency", str(CONCURRENCY))
        timings, passed = timed(folder, versions, runs, "a run", *command)
    requests = len(server.requests) / (len(versions) * runs)
    print(f"  {requests:,.0f} requests with all {len(suite.tools)} tools; passed: {passed}")
    if set(passed) != {len(suite.scenarios)}:
        sys.exit("the reference route did not pass every scenario")
    return *timings, requests * DELAY / CONCURRENCY
