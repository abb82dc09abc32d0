"""The JSON Schemas of seer.yaml and of rule files, assembled from a file for each key."""

import json
from pathlib import Path

from agent_seer.jsondata import JsonObject

_HERE = Path(__file__).parent
_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def config_schema() -> JsonObject:
    keys = {**_read(_HERE / "settings.json"), **_keys_in("config")}
    return {"$schema": _DIALECT, "title": "seer.yaml", **_closed(keys)}


def rules_schema() -> JsonObject:
    parameters = {
        "description": "Rules for parameters, by dotted name without indexes (address.city).",
        "type": "object",
        "additionalProperties": _closed(_keys_in("parameter")),
    }
    tools = {
        "description": "Rules for tools, by name or glob.",
        "type": "object",
        "additionalProperties": _closed({**_keys_in("tool"), "parameters": parameters}),
    }
    sections = {**_keys_in("rules"), "tools": tools}
    sections["grammar"]["additionalProperties"]["properties"] |= _read(_HERE / "labels.json")
    return {"$schema": _DIALECT, "title": "Agent Seer rules", **_closed(sections)}


def _closed(properties: JsonObject) -> JsonObject:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _keys_in(folder: str) -> JsonObject:
    return {file.stem: _read(file) for file in sorted((_HERE / folder).glob("*.json"))}


def _read(file: Path) -> JsonObject:
    return dict(json.loads(file.read_text(encoding="utf-8")))
