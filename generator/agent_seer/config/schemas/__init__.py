"""What seer.yaml and rule files may hold, as types, and the JSON Schemas that editors get.

The text below a key is the description that an editor shows.
"""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from agent_seer.jsondata import JsonObject


def config_schema() -> JsonObject:
    from agent_seer.config.schemas.settings import Settings

    schema = _schema(Settings, "seer.yaml")
    del schema["required"]  # `--tools` may stand in for the key.
    return schema


def rules_schema() -> JsonObject:
    from agent_seer.config.schemas.rules import RuleFile

    return _schema(RuleFile, "Agent Seer rules")


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _schema(shape: Any, title: str) -> JsonObject:
    schema = TypeAdapter(shape).json_schema(schema_generator=_Untitled)
    for part in (schema, *schema["$defs"].values()):
        del part["title"]
    return {"$schema": _Untitled.schema_dialect, "title": title, **schema}
