"""Times whole `seer-gen` processes beside Schemathesis, then scoring and the runner.

Usage: python benchmarks/speed.py [SHARED] --peer PYTHON [--runs N] [--skip-large]
SHARED holds corpus/specs and tools/schemathesis_cases.py; the default is ../shared.
PYTHON is an interpreter that has Schemathesis.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from memory import Watch

HERE = Path(__file__).resolve().parent
SEER = str(Path(sys.executable).with_name("seer-gen"))
IMPORTS = "import yaml, click, jinja2, jsonschema, networkx"


class Timing(NamedTuple):
    seconds: float
    #: Of all its processes together.
    cpu_seconds: float
    #: The peak of all its processes together. Unless they were watched, that of the largest.
    megabytes: float


def once(command: list[str], folder: Path, *, watched: bool = False) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    watch = Watch(process.pid) if watched else None
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    # Samples can miss a short peak, which the largest process's own record holds.
    megabytes = max(watch.peak_megabytes() if watch else 0, usage.ru_maxrss / 1024)
    return Timing(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def medians(commands: dict[str, list[str]], folder: Path, runs: int) -> dict[str, Timing]:
    """The commands take turns, so that a change in the machine's load touches them alike.

    Memory is watched in a first round, which is not timed and builds Hypothesis's Unicode cache.
    """
    memory = {name: once(it, folder, watched=True).megabytes for name, it in commands.items()}
    rounds = [{name: once(it, folder) for name, it in commands.items()} for _ in range(runs)]
    return {
        name: Timing(
            statistics.median(it[name].seconds for it in rounds),
            statistics.median(it[name].cpu_seconds for it in rounds),
            memory[name],
        )
        for name in commands
    }


def linked_tools(count: int) -> list[dict[str, object]]:
    """Five tools for each made-up entity, and each entity belongs to another."""
    syllables = ["".join(pair) for pair in product("bdgklmnprtvz", "aeiou")]
    nouns = ["".join(three) + "n" for three in islice(product(syllables, repeat=3), 0, None, 37)]
    text = {"type": "string"}
    state = {"enum": ["open", "closed", "draft"]}
    limit = {"type": "integer", "minimum": 1, "maximum": 50}
    tools: list[dict[str, object]] = []
    for index, noun in enumerate(nouns[: count // 5]):
        key, owner = f"{noun}_id", f"{nouns[index // 2] if index else 'account'}_id"
        for name, required, optional in (
            (f"list_{noun}s", {owner: text}, {"state": state, "limit": limit}),
            (f"get_{noun}", {key: text}, {}),
            (f"create_{noun}", {owner: text, "title": text}, {"private": {"type": "boolean"}}),
            (f"update_{noun}", {key: text}, {"title": text, "state": state}),
            (f"delete_{noun}", {key: text}, {}),
        ):
            schema = {"type": "object", "properties": required | optional, "required": [*required]}
            description = name.replace("_", " " if name.startswith("list") else " a ").capitalize()
            tools.append({"name": name, "description": f"{description}.", "inputSchema": schema})
    return tools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", nargs="?", type=Path, default=HERE.parent.parent / "shared")
    parser.add_argument("--peer", type=Path, required=True, help="a Python with Schemathesis")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-large", action="store_true", help="leave out 10,000 tools")
    options = parser.parse_args()
    specs = options.shared.resolve() / "corpus" / "specs"
    peer = options.shared.resolve() / "tools" / "schemathesis_cases.py"
    # As `pip install` does, and has done for the peer. An editable install may have no bytecode.
    compileall.compile_dir(str(files("agent_seer")), quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        commands = {
            "Schemathesis, GitHub": [
                str(options.peer.absolute()),
                str(peer),
                str(specs / "mcp-github.json"),
            ],
            "GitHub": [SEER, "--tools", str(specs / "mcp-github.json")],
            "Gitea": [SEER, "--tools", str(specs / "swagger-gitea.json")],
            "Discord": [SEER, "--tools", str(specs / "openapi-discord.json")],
            "imports alone": [sys.executable, "-c", IMPORTS],
            "--help": [SEER, "--help"],
        }
        timings = medians(commands, folder, options.runs)
        for count in (1000,) if options.skip_large else (1000, 10000):
            (folder / "linked.json").write_text(json.dumps({"tools": linked_tools(count)}))
            timings[f"{count:,} tools"] = once(
                [SEER, "--tools", "linked.json"], folder, watched=True
            )
    against = {"--help": "imports alone", "10,000 tools": "1,000 tools"}
    against |= dict.fromkeys(("GitHub", "Gitea", "Discord"), "Schemathesis, GitHub")
    for name, timing in timings.items():
        other = against.get(name)
        ratio = f"{timing.seconds / timings[other].seconds:6.2f} x {other}" if other else ""
        times = f"{timing.seconds:8.2f} s{timing.cpu_seconds:8.2f} s CPU"
        print(f"{name:22}{times}{timing.megabytes:7.0f} MB  {ratio}", flush=True)
    evaluation = [sys.executable, str(HERE / "evaluation.py"), str(specs / "mcp-github.json")]
    sys.exit(subprocess.run(evaluation, check=False).returncode)


if __name__ == "__main__":
    main()
