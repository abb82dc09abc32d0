"""Scores inferred links against known ones.

    python benchmarks/links.py CORPUS [--misses]

CORPUS holds specs/ and chains/NAME.edges.json, each with `spec`, `complete`, `edges` (`from`,
`to`, `param`) and perhaps `acceptable`. Only links into required parameters are scored, and
precision only where the known links are complete.
"""

import argparse
import json
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from agent_seer.config.loading import load_config
from agent_seer.config.rules import load_rules
from agent_seer.graph.behaviour import describe
from agent_seer.graph.building import build_graph
from agent_seer.jsondata import parts
from agent_seer.specs.loading import load_tools
from agent_seer.specs.prose import constrain

Edge = tuple[str, str, str]


class Score(NamedTuple):
    spec: str
    recall: float
    precision: float | None
    missed: list[Edge]
    wrong: list[Edge]


def inferred(spec: Path) -> set[Edge]:
    config, rules = load_config(tools=str(spec)), load_rules()
    tools = describe(constrain(load_tools(config, rules)[0], rules), rules)
    label = {name: tool.operation or name for name, tool in tools.items()}
    return {
        (label[link.producer], label[link.consumer], parts(link.param)[0])
        for link in build_graph(tools, rules, config.graph).links
        if parts(link.param)[0] in tools[link.consumer].inputs.required
    }


def scores(corpus: Path) -> list[Score]:
    scored = []
    for file in sorted((corpus / "chains").glob("*.edges.json")):
        known = json.loads(file.read_text(encoding="utf-8"))
        found = inferred(corpus / "specs" / known["spec"])
        true, weak = (
            {(edge["from"], edge["to"], edge["param"]) for edge in known.get(key, [])}
            for key in ("edges", "acceptable")
        )
        wrong = sorted(found - true - weak) if known["complete"] else []
        precision = 1 - len(wrong) / len(found) if known["complete"] and found else None
        recall = len(found & true) / len(true)
        scored.append(Score(known["spec"], recall, precision, sorted(true - found), wrong))
    return scored


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores inferred links against known ones.")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--misses", action="store_true", help="list missed and wrong links")
    options = parser.parse_args()
    scored = scores(options.corpus)
    if not scored:
        parser.error(f"no chains/*.edges.json under {options.corpus}")
    print(f"{'spec':28} recall  precision")
    for score in scored:
        precision = "-" if score.precision is None else f"{score.precision:.2f}"
        print(f"{score.spec:28} {score.recall:.2f}    {precision}")
        for kind, edges in (("missed", score.missed), ("wrong", score.wrong)) * options.misses:
            for producer, consumer, parameter in edges:
                print(f"    {kind}: {producer} > {consumer} ({parameter})")
    precisions = [score.precision for score in scored if score.precision is not None]
    recall = mean(score.recall for score in scored)
    print(f"{'mean':28} {recall:.2f}    {f'{mean(precisions):.2f}' if precisions else '-'}")


if __name__ == "__main__":
    main()
