"""Times whole `seer-gen` processes beside Schemathesis and the released version.

`make benchmark` fetches what it needs, and runs it. Exits 1 if a target is missed.
"""

import argparse
import compileall
import json
import sys
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from made_up import linked_tools, wide_tool
from processes import medians, once

import agent_seer
from evaluation import running, scoring

SEER = Path(sys.executable).with_name("seer-gen")
IMPORTS = "import yaml, click, jinja2, jsonschema, networkx"
PEER = "Schemathesis, GitHub"
#: What is measured, its figure, and the most that it may be.
Figure = tuple[str, float, float]


def real_specs(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    specs, peer = options.shared / "corpus/specs", options.shared / "tools/schemathesis_cases.py"
    commands = {
        PEER: [options.peer, peer, specs / "mcp-github.json"],
        "GitHub": [SEER, "--tools", specs / "mcp-github.json"],
        "Gitea": [SEER, "--tools", specs / "swagger-gitea.json"],
        "Discord": [SEER, "--tools", specs / "openapi-discord.json"],
        "Stripe": [SEER, "--tools", options.stripe, "--out", "stripe"],
        "Stripe, workers: 2": [SEER, "--tools", options.stripe, "--config", "two.yaml"],
        "imports alone": [sys.executable, "-c", IMPORTS],
        "--help": [SEER, "--help"],
    }
    (folder / "two.yaml").write_text("workers: 2")
    for name in (PEER, "Discord"):  # Hypothesis builds its Unicode cache once on a machine.
        once(commands[name], folder)
    timings = medians(commands, folder, options.runs)
    cpu = {name: it.cpu_seconds for name, it in timings.items()}
    yield "GitHub / Schemathesis, CPU", cpu["GitHub"] / cpu[PEER], 1
    yield "Stripe / Schemathesis, CPU", cpu["Stripe"] / cpu[PEER], 6
    yield "Stripe, MB", timings["Stripe"].megabytes, 700
    yield "Stripe's tools.json, MB", (folder / "stripe/tools.json").stat().st_size / 2**20, 10
    yield "--help / imports alone, CPU", cpu["--help"] / cpu["imports alone"], 0.5


def one_scenario(folder: Path, options: argparse.Namespace) -> None:
    """Of the set that `real_specs` has written."""
    lines = (folder / "stripe/scenarios.jsonl").read_text("utf-8").splitlines()
    first = next(it["id"] for it in map(json.loads, lines) if not it.get("doubts"))
    (folder / "idle.py").write_text("def agent(messages, tools):\n    return 'No.'\n")
    settings = {"tools": str(options.stripe), "out": "stripe", "agent": {"python": "idle:agent"}}
    (folder / "idle.yaml").write_text(json.dumps(settings))
    command = [SEER, "run", "--config", "idle.yaml", "--id", first]
    medians({"Stripe, running one scenario": command}, folder, options.runs)


def growth(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    def tenfold(make, count: int, what: str, runs: int):
        commands = {}
        for size in (count, 10 * count):
            (folder / f"{size}.json").write_text(json.dumps({"tools": make(size)}))
            commands[f"{size:,} {what}"] = [SEER, "--tools", f"{size}.json"]
        return medians(commands, folder, runs).values()

    few, many = tenfold(wide_tool, 90, "options", options.runs)
    yield "900 options / 90, CPU", many.cpu_seconds / few.cpu_seconds, 15
    if not options.skip_large:
        few, many = tenfold(linked_tools, 1000, "tools", 1)
        yield "10,000 tools / 1,000, CPU", many.cpu_seconds / few.cpu_seconds, 12
        yield "10,000 tools, MB", many.megabytes, 2048


def grading(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    """Both versions get the set that the released one writes, which is the one that both read."""
    spec = options.shared / "corpus/specs/mcp-github.json"
    once([options.released, "--tools", spec], folder)
    suite = agent_seer.load_suite(folder / "seer-out")
    versions = {"released": options.released, "this version": SEER}
    old, new = scoring(folder, suite, versions, options.runs)
    yield "scoring / released, CPU", new.cpu_seconds / old.cpu_seconds, 1
    old, new, delay = running(folder, suite, versions, options.runs)
    yield "running / released, CPU", new.cpu_seconds / old.cpu_seconds, 1
    yield "running / released, time", new.seconds / old.seconds, 1
    yield "running / the endpoint's delay", new.seconds / delay, 1.2


def main() -> int:
    def path(text: str) -> Path:
        return Path(text).absolute()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=path, default="../shared", help="holds corpus and tools")
    parser.add_argument("--peer", type=path, required=True, help="a Python with Schemathesis")
    parser.add_argument("--released", type=path, required=True, help="the released seer-gen")
    parser.add_argument("--stripe", type=path, required=True, help="Stripe's OpenAPI document")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--skip-large", action="store_true", help="leave out 10,000 tools")
    options = parser.parse_args()
    # As `pip install` has done for the others. An editable install may have no bytecode.
    compileall.compile_dir(str(files("agent_seer")), quiet=1)
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as other:
        figures = [*real_specs(Path(scratch), options)]
        one_scenario(Path(scratch), options)
        figures += [*growth(Path(scratch), options), *grading(Path(other), options)]
    print()
    for name, figure, most in figures:
        print(f"{name:34}{figure:10.2f}  at most {most:<6}{'' if figure <= most else 'MISSED'}")
    return any(figure > most for _, figure, most in figures)


if __name__ == "__main__":
    sys.exit(main())
