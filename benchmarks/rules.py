"""Counts the specs in which each built-in concept, role and pattern decides a fact.

    python benchmarks/rules.py SPEC... [--fewer 3]

It lists those that fewer specs need, which don't earn their place.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from agent_seer.config.loading import load_config
from agent_seer.config.rules import Rules, load_rules
from agent_seer.profile.prose import constrain
from agent_seer.profile.reading import read_profiles
from agent_seer.profile.usage import Usage
from agent_seer.specs.loading import load_tools
from agent_seer.words import split_name


def patterns(rules: Rules) -> Iterator[tuple[str, str]]:
    for cue, sources in rules.section("spec_phrases").items():
        yield from ((f"spec_phrases.{cue}[{n}]", it) for n, it in enumerate(sources))


def used(spec: Path, rules: Rules) -> set[str]:
    tools = constrain(load_tools(load_config(tools=str(spec)), rules)[0], rules)
    ways = (way for it in read_profiles(tools, rules).values() for way in it.ways)
    parameters = [
        it for way in ways for shapes in way.parameters.values() for it in shapes.values()
    ]
    texts = set()
    for tool in tools.values():
        for it in (tool, *Usage(tool).fields):
            texts |= {" ".join(split_name(it.name)), it.description}
    return {
        *(f"values.{it.kind.name}" for it in parameters),
        *(f"roles.{it.role.value}" for it in parameters),
        *(key for key, it in patterns(rules) if any(re.search(it, t, re.I | re.A) for t in texts)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Lists the built-in rules that few specs need.")
    parser.add_argument("specs", type=Path, nargs="+")
    parser.add_argument("--fewer", type=int, default=3)
    options, rules = parser.parse_args(), load_rules()
    counts = Counter(key for spec in options.specs for key in used(spec, rules))
    keys = [f"{section}.{it}" for section in ("values", "roles") for it in rules.section(section)]
    keys += dict(patterns(rules))
    rare = [key for key in keys if counts[key] < options.fewer]
    print(*(f"{counts[key]} {key}" for key in rare), sep="\n")
    print(f"{len(rare)} of {len(keys)} are needed by fewer than {options.fewer} specs")


if __name__ == "__main__":
    main()
