"""How fast are scoring and the runner? Both are timed as whole `seer-gen` processes.

    python benchmarks/evaluation.py SPEC [--traces 20000] [--delay 0.5] [--concurrency 32]

Exits 1 if scoring does under 2,000 traces a second, or if a run takes over 1.2 times as long as
its endpoint's delay alone would, or fails a scenario.
"""

import argparse
import gc
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import agent_seer
import planted
from agent_seer.evaluation.offering import Offering
from chat_server import ChatServer, calling

LEAST_RATE, MOST_OVERHEAD = 2000, 1.2


def timed(folder, *arguments):
    command = [
        sys.executable,
        "-c",
        "from agent_seer.cli import main; main()",
        *map(str, arguments),
    ]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    return seconds, json.loads((folder / "seer-results/results.json").read_text("utf-8"))[
        "statuses"
    ]


def scoring_rate(folder, suite, count):
    """Three traces in four are right, and the fourth has a wrong value."""
    offering, lines = Offering(suite.tools), []
    for index, scenario in enumerate(it for it in suite.scenarios if not it.doubts):
        wrong = index % 4 == 0 and planted.wrong_value(scenario, suite.tools)
        lines.append(
            planted.play(wrong or planted.reference(scenario), scenario, offering).to_line()
        )
    (folder / "recorded.jsonl").write_text("".join(islice(cycle(lines), count)), "utf-8")
    seconds, statuses = timed(folder, "score", "recorded.jsonl")
    print(
        f"score: {count:,} traces in {seconds:.2f} s, {count / seconds:,.0f} a second; {statuses}"
    )
    return count / seconds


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


def runner_overhead(folder, suite, spec, delay, concurrency):
    with ChatServer(following(suite, delay)) as server:
        server.requests = Tally()
        # The endpoint should add no delay of its own by looking through the suite for garbage.
        gc.freeze()
        gc.set_threshold(200_000)
        settings = {"tools": spec, "agent": {"url": server.url, "model": "m"}}
        (folder / "seer.yaml").write_text(json.dumps(settings))
        seconds, statuses = timed(folder, "run", "--concurrency", concurrency)
    least = len(server.requests) * delay / concurrency
    print(
        f"run: {len(server.requests):,} requests of {delay} s with all {len(suite.tools)} tools, "
        f"{concurrency} at once, in {seconds:.1f} s: {seconds / least:.2f} times the delay; "
        f"{statuses}"
    )
    if statuses.get("passed") != sum(not it.doubts for it in suite.scenarios):
        sys.exit("the reference route did not pass every sure scenario")
    return seconds / least


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("spec", type=Path)
    parser.add_argument("--traces", type=int, default=20_000)
    parser.add_argument("--delay", type=float, default=0.5)
    parser.add_argument("--concurrency", type=int, default=32)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, spec = Path(name), str(options.spec.absolute())
        (folder / "seer.yaml").write_text(json.dumps({"tools": spec}))
        suite = agent_seer.generate(agent_seer.load_config(folder / "seer.yaml"))
        rate = scoring_rate(folder, suite, options.traces)
        overhead = runner_overhead(folder, suite, spec, options.delay, options.concurrency)
    return 0 if rate >= LEAST_RATE and overhead <= MOST_OVERHEAD else 1


if __name__ == "__main__":
    sys.exit(main())
