"""Counts the sure calls that three real MCP servers reject, before and after `probe` and `learn`.

    python benchmarks/probing.py FOLDER [--rejected]

Each server is installed under FOLDER, and runs in a scratch folder with a little data. That is put
back after each write. It is tried with no rules, and with rules that only name the data. The set
after learning has another seed, so that its values are not the ones that were learned from.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import agent_seer
from agent_seer.learning.probing import Probed

_REPOSITORY = """
import git, sys
for folder in sys.argv[1:]:
    repo = git.Repo.init(folder, initial_branch="main")
    for number in "123":
        open(f"{folder}/notes.txt", "a").write(number)
        repo.index.add("notes.txt")
        number == "3" or repo.index.commit("Add a note")
"""
_DATABASE = """
import sqlite3
sqlite3.connect("shop.db").executescript("create table orders(id); insert into orders values (1)")
"""
_WORKBOOK = """
import openpyxl
book = openpyxl.Workbook()
book.active.title = "Data"
for row in [("Region", "Month", "Sales"), *(("North", f"M{n}", n) for n in range(4))]:
    book.active.append(row)
book.save("book.xlsx")
"""


class Sandbox(NamedTuple):
    name: str
    requirements: list[str]
    arguments: list[str]
    #: Python that makes its data, in the server's environment. It is given the set's repositories.
    setup: str
    #: The values that name that data, by parameter.
    names: dict[str, list[str]]


SANDBOXES = [
    Sandbox(
        "mcp-server-git",
        ["mcp-server-git==2026.10.19"],
        [],
        _REPOSITORY,
        {"revision": ["HEAD"], "target": ["main"], "files": ["notes.txt"]},
    ),
    Sandbox(
        "mcp-server-sqlite",
        ["mcp-server-sqlite==2025.4.25", "mcp<2"],
        ["--db-path", "shop.db"],
        _DATABASE,
        {"table_name": ["orders"]},
    ),
    Sandbox(
        "excel-mcp-server",
        ["excel-mcp-server==2.2.2"],
        ["stdio", "--allow-dir", "."],
        _WORKBOOK,
        {"path": ["book.xlsx"], "sheet": ["Data"], "range": ["A1:C5"], "cell": ["E2"]},
    ),
]


def installed(sandbox: Sandbox, folder: Path) -> Path:
    programs = folder / sandbox.name / "bin"
    if not (programs / sandbox.name).exists():
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        subprocess.run([programs / "pip", "install", "-q", *sandbox.requirements], check=True)
    return programs


def probed(sandbox: Sandbox, programs: Path, project: Path, rules: list[Path], seed: int) -> Probed:
    """Generates the set, and sends it to the server in a fresh sandbox."""
    command = [str(programs / sandbox.name), *sandbox.arguments]
    with TemporaryDirectory() as scratch, TemporaryDirectory() as data, chdir(scratch):
        config = agent_seer.load_config(
            tools={"mcp": {"command": command, "save": str(project / "tools.json")}},
            rules=[*map(str, rules)],
            seed=seed,
            out=str(project / "set"),
        )
        calls = [it for own in agent_seer.generate(config).scenarios for it in own.calls]
        folders = {it.arguments["repo_path"] for it in calls if "repo_path" in it.arguments}
        if not all(Path(it).resolve().is_relative_to(Path.cwd()) for it in folders):
            raise SystemExit("the set names a repository outside the scratch folder")
        subprocess.run([programs / "python", "-c", sandbox.setup, *folders], check=True, cwd=data)

        def reset() -> None:
            for it in Path().iterdir():
                shutil.rmtree(it) if it.is_dir() else it.unlink()
            shutil.copytree(data, ".", dirs_exist_ok=True)

        reset()
        traces = project / "probed.jsonl"
        return agent_seer.probe(config, command=command, allow=["*"], reset=reset, to=traces)


def report(stage: str, found: Probed, lists: bool) -> None:
    sure = [it for it in found.calls if it.is_sure]
    causes = Counter(it.cause for it in sure if it.cause)
    faulted = causes.pop("arguments", 0)
    every = sum(it.cause == "arguments" for it in found.calls)
    print(
        f"  {stage}: {faulted} of {len(sure)} sure calls ({faulted / max(len(sure), 1):.1%}),"
        f" {every} of all {len(found.calls)}; sure ones for other causes: {dict(causes)}"
    )
    for it in sure if lists else ():
        if it.cause:
            print(f"    {it.cause} {it.scenario} {it.arguments}: {it.error[:200]}")


def measure(sandbox: Sandbox, programs: Path, has_names: bool, lists: bool) -> None:
    print(sandbox.name, "with its data's names" if has_names else "with no rules")
    with TemporaryDirectory() as folder:
        project = Path(folder)
        own, learned = project / "own.json", project / "learned.yaml"
        names = {name: {"values": it} for name, it in sandbox.names.items()}
        own.write_text(json.dumps({"tools": {"*": {"parameters": names}}}))
        rules = [own] * has_names
        report("before", probed(sandbox, programs, project, rules, 0), lists)
        config = agent_seer.load_config(tools=str(project / "tools.json"), rules=[*map(str, rules)])
        agent_seer.learn(config, [project / "probed.jsonl"], to=learned)
        report("after", probed(sandbox, programs, project, [learned, *rules], 1), lists)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rejected", action="store_true", help="list the sure calls that were")
    options = parser.parse_args()
    for each in SANDBOXES:
        where = installed(each, options.folder.resolve())
        for has_names in (False, True):
            measure(each, where, has_names, options.rejected)
