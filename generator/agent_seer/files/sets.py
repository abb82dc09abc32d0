"""Reads a scenario set: our own lines, or the plain shape that people write."""

import json
from collections.abc import Container
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.files.checking import checked_record
from agent_seer.files.reading import read_records
from agent_seer.files.stored import StoredCall, StoredScenario
from agent_seer.files.writing import recover
from agent_seer.jsondata import Json, JsonObject, digest
from agent_seer.model.forms import FORMAT
from agent_seer.model.scenario import Scenario
from agent_seer.schema.scalars import as_number


def check_format(version: Json, place: str, newest: int = FORMAT) -> None:
    if as_number(version) not in (FORMAT, newest):
        problem = f"the format is {version!r}, and this version of Agent Seer reads format {newest}"
        raise SeerError(problem, place=place, mend="Upgrade it, or generate the set again.")


def read_scenarios(path: str | Path, *, may_be_empty: bool = False) -> tuple[Scenario, ...]:
    """The scenarios of a file, or of an output folder, in the order that they stand in."""
    return tuple(scenario for _, _, scenario in read_entries(path, may_be_empty=may_be_empty))


def read_entries(
    path: str | Path, *, may_be_empty: bool = False
) -> list[tuple[str, Json, Scenario]]:
    """For each record: its place, the record as it was written, and its scenario."""
    file = Path(path)
    if file.is_dir():
        recover(file)
        file /= "scenarios.jsonl"
    records = _unwrapped(read_records(file), file)
    if not records and not may_be_empty:
        raise SeerError("there are no scenarios in it", place=str(file))
    places: dict[str, str] = {}
    entries = []
    for place, record in records:
        scenario = _scenario(record, place, places)
        if scenario.id in places:
            problem = (
                f"the id {scenario.id!r} is also that of the scenario at {places[scenario.id]}"
            )
            raise SeerError(problem, place=place, mend="Rename or remove one.")
        places[scenario.id] = place
        entries.append((place, record, scenario))
    return entries


def _unwrapped(records: list[tuple[str, Json]], file: Path) -> list[tuple[str, Json]]:
    """The records of `{"scenarios": [...]}`."""
    only = records[0][1] if len(records) == 1 else None
    if isinstance(only, dict) and "task" not in only and isinstance(only.get("scenarios"), list):
        check_format(only.get("format", FORMAT), str(file))
        return [(f"{file}, scenario {n}", it) for n, it in enumerate(only["scenarios"], 1)]
    return records


def _scenario(record: Json, place: str, taken: Container[str]) -> Scenario:
    if isinstance(record, dict):
        check_format(record.get("format", FORMAT), place)
        record = _from_plain(record)
    data = checked_record(record, StoredScenario, place, "the scenario")
    _check_meaning(data, place)
    calls = len(data["expected_tool_calls"])
    data.setdefault("kind", "chain" if calls > 1 else "single" if calls else "no_tool")
    if not data.get("id"):
        first = digest(data["task"], 12)
        ids = chain([first], (f"{first}-{number}" for number in count(2)))
        data["id"] = next(free for free in ids if free not in taken)
    return Scenario.from_json(data)


def _from_plain(record: JsonObject) -> JsonObject:
    """People write `env` as a mapping, leave out empty arguments, and capitalise a difficulty."""
    plain = {key: value for key, value in record.items() if value is not None}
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
    is_bare = arguments is None and call.keys() <= StoredCall.__annotations__.keys()
    return {**call, "arguments": {}} if is_bare else call


def _check_meaning(data: JsonObject, place: str) -> None:
    try:
        if data.get("now"):
            datetime.fromisoformat(data["now"])
    except ValueError:
        raise SeerError(f"now is no ISO 8601 time: {data['now']!r}", place=place) from None
