"""Reads a scenario set: our own lines, or the plain shape that people write."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.files.reading import read_records
from agent_seer.files.shapes import Anything, Named, Record, shaped
from agent_seer.jsondata import Json, JsonObject, digest
from agent_seer.model.forms import FORMAT
from agent_seer.model.scenario import DIFFICULTIES, KINDS, Scenario
from agent_seer.schema.scalars import as_number

_SOURCE = Record({"from": ("user", "env", "result", "spec")}, {"text": str, "call": int, "at": str})
_CALLED = {"tool": str, "arguments": Named(Anything)}
_CALL = Record(
    _CALLED,
    {
        "sources": Named(_SOURCE),
        "result": Anything,
        "error": Record({"message": str, "transient": bool}),
        "turn": int,
        "match": Named(("exact", "text", "keywords", "instant", "set", "any")),
        "after": [int],
        "goal": bool,
    },
)
_FORBIDDEN = Record(
    {**_CALLED, "why": ("violation", "condition", "unavailable")},
    {"sources": Named(_SOURCE), "violates": Record({"at": str, "keyword": str})},
)
_SCENARIO = Record(
    {"task": str, "expected_tool_calls": [_CALL]},
    {
        **dict.fromkeys(("id", "language", "now", "env", "template_task"), str),
        **{key: [str] for key in ("replies", "template_replies", "hidden_tools")},
        "kind": KINDS,
        "difficulty": DIFFICULTIES,
        "forbidden_tool_calls": [_FORBIDDEN],
        "state": Named([Named(Anything)]),
        "answer": [Record({"turn": int, "value": Anything})],
        "asks": Record({"turn": int, "tool": str, "at": str}),
    },
)


def check_format(version: Json, place: str) -> None:
    if as_number(version) != FORMAT:
        problem = f"the format is {version!r}, and this version of Agent Seer reads format {FORMAT}"
        raise SeerError(problem, place=place, mend="Upgrade it, or generate the set again.")


def read_scenarios(path: str | Path, *, may_be_empty: bool = False) -> tuple[Scenario, ...]:
    """The scenarios of a file, or of an output folder, in the order that they stand in."""
    file = Path(path) / "scenarios.jsonl" if Path(path).is_dir() else path
    records = read_records(file)
    if len(records) == 1 and isinstance(records[0][1], dict) and "task" not in records[0][1]:
        place, wrapper = records[0]
        if isinstance(inner := wrapper.get("scenarios"), list):
            records = [(f"{file}, scenario {n}", it) for n, it in enumerate(inner, 1)]
    if not records and not may_be_empty:
        raise SeerError("there are no scenarios in it", place=str(file))
    found: dict[str, tuple[str, Scenario]] = {}
    for place, record in records:
        scenario = _scenario(record, place, found)
        first, same = found.setdefault(scenario.id, (place, scenario))
        if same is not scenario and same != scenario:
            problem = f"two scenarios have the id {scenario.id!r}; the first is at {first}"
            raise SeerError(problem, place=place, mend="Rename or remove one.")
    return tuple(scenario for _, scenario in found.values())


def _scenario(record: Json, place: str, earlier: dict[str, tuple[str, Scenario]]) -> Scenario:
    if isinstance(record, dict):
        check_format(record.get("format", FORMAT), place)
        record = _from_plain(record)
    data = shaped(record, _SCENARIO, place, "the scenario")
    _check_meaning(data, place)
    count = len(data["expected_tool_calls"])
    data.setdefault("kind", "chain" if count > 1 else "single" if count else "no_tool")
    if not data.get("id"):
        data["id"] = digest(data["task"], 12)
        if data["id"] in earlier:  # The same words in another setting.
            data["id"] += f"-{digest(data)}"
    return Scenario.from_json(data)


def _from_plain(record: JsonObject) -> JsonObject:
    """People write `env` as a mapping, leave out empty arguments, and capitalise a difficulty."""
    plain = dict(record)
    if isinstance(plain.get("env"), dict | list):
        plain["env"] = json.dumps(plain["env"], ensure_ascii=False) if plain["env"] else ""
    if isinstance(plain.get("difficulty"), str):
        plain["difficulty"] = plain["difficulty"].strip().lower() or None
    if isinstance(plain.get("expected_tool_calls"), list):
        plain["expected_tool_calls"] = list(map(_with_arguments, plain["expected_tool_calls"]))
    return plain


def _with_arguments(call: Json) -> Json:
    if not isinstance(call, dict):
        return call
    arguments = call.get("arguments")
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            return {**call, "arguments": json.loads(arguments)}
    # With a key that isn't known, the arguments may stand under another name.
    is_bare = arguments is None and call.keys() <= {*_CALL.required, *_CALL.optional}
    return {**call, "arguments": {}} if is_bare else call


def _check_meaning(data: JsonObject, place: str) -> None:
    try:
        if data.get("now"):
            datetime.fromisoformat(data["now"])
    except ValueError:
        raise SeerError(f"now is no ISO 8601 time: {data['now']!r}", place=place) from None
