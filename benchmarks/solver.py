"""Fills each schema of the JSON Schema Test Suite as the one required parameter of a tool.

    solver.py FOLDER    FOLDER holds the suite's draft2020-12/ and draft7/

It counts the schemas that have a valid instance and no remote reference, and checks each value
with plain jsonschema against the suite's own schema. Exits 1 below 95%, or on a wrong value.
"""

import json
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator, Draft202012Validator

from agent_seer.arguments.space import spaces
from agent_seer.config.loading import load_config
from agent_seer.config.rules import load_rules
from agent_seer.config.settings import DEFAULT_NOW
from agent_seer.errors import SeerError
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.parameters import Parameters
from agent_seer.profile.prose import constrain
from agent_seer.profile.reading import read_profiles
from agent_seer.specs.loading import load_tools
from agent_seer.values.drawing import Values
from agent_seer.values.filling import Unfillable, fill

DRAFTS = {"draft2020-12": Draft202012Validator, "draft7": Draft7Validator}
REMOTE = re.compile(r'localhost:1234|"\$(?:ref|dynamicRef)": "https?://json-schema\.org')
RULES = load_rules()
VALUES = Values(Parameters(Lexicon(RULES)).concepts.__getitem__, DEFAULT_NOW)


def cases(folder: Path) -> Iterator[tuple[str, str, Any]]:
    for draft in DRAFTS:
        for file in sorted((folder / draft).glob("*.json")):
            for case in json.loads(file.read_text(encoding="utf-8")):
                solvable = any(test["valid"] for test in case["tests"])
                if solvable and not REMOTE.search(json.dumps(case["schema"])):
                    yield draft, f"{draft}/{file.stem}: {case['description']}", case["schema"]


def filled(draft: str, schema: Any, spec: Path) -> Any:
    dialect = {"$schema": DRAFTS[draft].META_SCHEMA["$id"]}
    if isinstance(schema, dict):
        # As a resource of its own, the schema's references still lead where they did.
        schema = {"$id": "https://example.com/wrapped", **dialect, **schema}
    wrapper = {**dialect, "type": "object", "properties": {"value": schema}, "required": ["value"]}
    spec.write_text(json.dumps([{"name": "take", "inputSchema": wrapper}]), encoding="utf-8")
    config = load_config(tools=str(spec))
    tools = constrain(load_tools(config, RULES)[0], RULES)
    space = spaces(read_profiles(tools, RULES), config.arguments)["take"]
    for row in space.rows:
        # As in generation, a call that fails the product's own validation is dropped.
        with suppress(Unfillable):
            arguments = fill(VALUES, space.tool, row, "key").arguments
            if space.tool.inputs.accepts(arguments):
                return arguments["value"]
    raise Unfillable("no row could be filled")


def exact(value: Any) -> Any:
    """With binary floats, jsonschema finds that 19.99 is no multiple of 0.01."""
    return json.loads(json.dumps(value), parse_float=_decimal)


def _decimal(text: str) -> Decimal | int:
    number = Decimal(text)
    return int(number) if number == number.to_integral_value() else number


def outcome(draft: str, schema: Any, spec: Path) -> tuple[str, str]:
    try:
        value = filled(draft, schema, spec)
    except (SeerError, Unfillable) as error:
        return "unsolved", str(error)
    try:
        return "valid" if DRAFTS[draft](exact(schema)).is_valid(exact(value)) else "INVALID", repr(
            value
        )
    except re.error:
        return "unchecked", f"{value!r}; Python can't read the pattern"


def main(folder: Path) -> int:
    counts: Counter[str] = Counter()
    slowest = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        for draft, name, schema in cases(folder):
            start = time.perf_counter()
            verdict, detail = outcome(draft, schema, Path(scratch) / "tools.json")
            slowest = max(slowest, time.perf_counter() - start)
            counts[verdict] += 1
            if verdict != "valid":
                print(f"{verdict}: {name}: {detail}", flush=True)
    share = counts["valid"] / counts.total()
    print(f"{dict(counts)}: {share:.1%} valid; the slowest took {slowest:.1f} s")
    return int(share < 0.95 or counts["INVALID"] > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
