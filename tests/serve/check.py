"""Serves each spec's set to the TypeScript MCP SDK. real_client.sh installs that and runs this."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import agent_seer
from agent_seer.evaluation.offering import Names

CLIENT = Path(__file__).with_name("client.cjs")
SERVE = ["-c", "from agent_seer.cli import main; main()", "serve", "--scenario"]
#: For each spec. A server takes a second or two to start.
MOST_SESSIONS = 8


def answered(scenario):
    return {call.tool for call in scenario.expected_tool_calls if not call.error}


def chosen_scenarios(suite):
    """Few that reach many tools, first those whose results the SDK validates."""
    left = set(suite.tools)

    def gain(scenario):
        new = answered(scenario) & left
        return sum(bool(suite.tools[name].returns) for name in new), len(new)

    for _ in range(MOST_SESSIONS):
        best = max(suite.scenarios, key=gain, default=None)
        if best is None or not answered(best) & left:
            return
        left -= answered(best)
        yield best


def session(folder, scenario, calls, names):
    server = {"command": sys.executable, "args": [*SERVE, scenario.id], "cwd": str(folder)}
    made = [{"name": names.alias(call.tool), "arguments": call.arguments} for call in calls]
    plan = json.dumps({"server": server, "calls": made})
    done = subprocess.run(
        ["node", CLIENT], input=plan, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return json.loads(done.stdout)


def faults(spec, folder, taken):
    """`taken` comes to say, for each tool, whether the SDK took a result of it."""
    (folder / "seer.yaml").write_text(json.dumps({"tools": str(spec.resolve())}))
    suite = agent_seer.generate(agent_seer.load_config(folder / "seer.yaml"))
    names = Names(suite.tools)
    taken.update(dict.fromkeys(suite.tools, False))
    samples = {c.tool: c for it in suite.scenarios for c in it.expected_tool_calls if not c.error}
    for name in sorted(suite.tools.keys() - samples.keys()):
        yield f"{name}: no scenario calls it, so it can't be tried"
    for number, scenario in enumerate(chosen_scenarios(suite)):
        route = scenario.expected_tool_calls
        # Calls off the route reach more tools, though one that names an unknown id gets an error.
        calls = [*route, *(() if number else samples.values())]
        seen = session(folder, scenario, calls, names)
        if "refused" in seen:
            yield f"the listing: {seen['refused']}"
            return
        for index, (call, answer) in enumerate(zip(calls, seen["answers"], strict=True)):
            if "refused" in answer:
                yield f"{call.tool}: {answer['refused']}"
            elif index < len(route) and answer["isError"] != bool(call.error):
                yield f"{call.tool}: in {scenario.id}, it answers {answer['content'][0]['text']}"
            elif not answer["isError"]:
                taken[call.tool] = True


def passes(spec):
    taken = {}
    with TemporaryDirectory() as folder:
        try:
            found = list(dict.fromkeys(faults(spec, Path(folder), taken)))
        except agent_seer.SeerError as error:
            found = [str(error)]
    reach = f"the SDK took results of {sum(taken.values())} of {len(taken)} tools"
    print(f"{'FAILED' if found else 'ok'} {spec}: {reach}", flush=True)
    for fault in found:
        print("   ", *fault.split(), flush=True)
    return not found


if __name__ == "__main__":
    outcomes = [passes(Path(spec)) for spec in sys.argv[1:]]
    sys.exit(0 if all(outcomes) else 1)
