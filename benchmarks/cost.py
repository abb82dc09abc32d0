"""How near is the estimate? Runs the reference route on loopback, and counts with real tokenizers.

    pip install tiktoken 'tokenizers<1'
    python benchmarks/cost.py SPEC... [--tokenizer NAME]... [--budget N]

A tokenizer is an encoding of tiktoken, a tokenizer.json or a model on Hugging Face. Each request is
counted as the JSON that was sent. Exits 1 if an estimate is off by more than 25%.
"""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import agent_seer
from chat_server import ChatServer
from providers import following, provider

APIS = ("chat", "responses", "anthropic")


def counter(name):
    if "/" not in name:
        import tiktoken

        encoding = tiktoken.get_encoding(name)
        return lambda text: len(encoding.encode_ordinary(text))
    from tokenizers import Tokenizer

    found = Tokenizer.from_file(name) if Path(name).is_file() else Tokenizer.from_pretrained(name)
    return lambda text: len(found.encode(text).ids)


def measured(spec, budget, folder):
    """For each API: the estimate, and the requests that were then sent."""
    config = agent_seer.load_config(tools=str(spec), out=str(folder / "out"))
    model = following(agent_seer.generate(config).scenarios)
    for api in APIS:
        with ChatServer(provider(model, tokens=len, strict=False)) as server:
            config = replace(config, agent={"url": server.url, "model": "m", "api": api})
            told = []
            agent_seer.run(config, results=folder / api, budget=budget, starting=told.append)
        bodies = (it.body for it in server.requests)
        yield api, told[0], [json.dumps(it, ensure_ascii=False, separators=",:") for it in bodies]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", nargs="+", type=Path)
    parser.add_argument("--tokenizer", action="append")
    parser.add_argument("--budget", type=int, default=20)
    options = parser.parse_args()
    counters = {name: counter(name) for name in options.tokenizer or ["o200k_base"]}
    ratios = {name: [] for name in counters}
    for spec in options.specs:
        with TemporaryDirectory() as folder:
            for api, expected, sent in measured(spec, options.budget, Path(folder)):
                for name, count in counters.items():
                    ratios[name].append(expected.input_tokens / sum(map(count, sent)))
                shown = " ".join(f"{it[-1]:.2f}" for it in ratios.values())
                print(f"{spec.stem:22} {api:10} {expected.requests}/{len(sent)} requests  {shown}")
    for name, found in ratios.items():
        print(f"{name}: estimate / tokens sent is {min(found):.2f} to {max(found):.2f}")
    return any(abs(it - 1) > 0.25 for found in ratios.values() for it in found)


if __name__ == "__main__":
    sys.exit(main())
