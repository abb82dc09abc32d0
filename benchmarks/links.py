"""Scores inferred links against known ones.

    python benchmarks/links.py CORPUS [--misses]

CORPUS holds specs/ and chains/NAME.edges.json, each with `spec`, `complete`, `edges` (`from`,
`to`, `param`) and perhaps `acceptable`. Only links into required parameters are scored, and
precision only where the known links are complete. A guessed link gives a doubtful scenario, so it
counts towards recall, and not in precision.
"""

import argparse
import json
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from agent_seer.config.loading import load_config
from agent_seer.config.rules import load_rules
from agent_seer.graph.building import build_graph
from agent_seer.jsondata import parts
from agent_seer.profile.prose import constrain
from agent_seer.profile.reading import read_profiles
from agent_seer.specs.loading import load_tools

Edge = tuple[str, str, str]


class Score(NamedTuple):
    spec: str
    recall: float
    precision: float | None
    missed: list[Edge]
    wrong: list[Edge]


def inferred(spec: Path) -> dict[Edge, bool]:
    """Each link, and whether it is a guess."""
    config, rules = load_config(tools=str(spec)), load_rules()
    tools = constrain(load_tools(config, rules)[0], rules)
    label = {name: tool.operation or name for name, tool in tools.items()}
    links = build_graph(read_profiles(tools, rules), rules, config.graph).links
    return {
        (label[link.producer], label[link.consumer], parts(link.param)[0]): bool(link.guess)
        for link in sorted(links, key=lambda it: not it.guess)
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
        sure = {edge for edge, is_guess in found.items() if not is_guess}
        wrong = sorted(sure - true - weak) if known["complete"] else []
        precision = 1 - len(wrong) / len(sure) if known["complete"] and sure else None
        recall = len(true & found.keys()) / len(true)
        scored.append(Score(known["spec"], recall, precision, sorted(true - found.keys()), wrong))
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
