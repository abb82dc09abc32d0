"""The types that the others are made of."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, GetPydanticSchema, with_config
from typing_extensions import TypedDict

from agent_seer.files.slips import BadValue
from agent_seer.jsondata import Json, JsonObject


@with_config(ConfigDict(extra="forbid", use_attribute_docstrings=True))
class Closed(TypedDict):
    """A mapping in which an unknown key is a slip."""


@with_config(ConfigDict(extra="allow", use_attribute_docstrings=True))
class Open(TypedDict):
    """A mapping that may have other keys."""


def about(description: str) -> Any:
    """For a key that is inherited or is a Python keyword, whose docstring wouldn't be read."""
    return Field(description=description)


def check(raises: Callable[[Any], object], **keywords: Json) -> GetPydanticSchema:
    """A function that may raise `BadValue`, and the keywords that tell editors the same."""

    def passed(value: Json) -> Json:
        raises(value)
        return value

    return GetPydanticSchema(
        AfterValidator(passed).__get_pydantic_core_schema__,
        lambda schema, handler: {**handler(schema), **keywords},
    )


def matching(pattern: str, problem: str, mend: str = "") -> GetPydanticSchema:
    def raises(text: str) -> None:
        if not re.search(pattern, text):
            raise BadValue(problem, mend)

    return check(raises, pattern=pattern)


def one_of(*keys: str) -> GetPydanticSchema:
    def raises(mapping: JsonObject) -> None:
        given = [key for key in keys if key in mapping]
        if not given:
            raise BadValue(f"needs {' or '.join(map(repr, keys))}")
        if len(given) > 1:
            raise BadValue(
                "has keys that exclude each other", f"Give one of {' and '.join(given)}."
            )

    return check(raises, oneOf=[{"required": [key]} for key in keys])


def _filled(value: Json) -> None:
    if not value:
        raise BadValue("can't be empty")


def _compiles(pattern: str) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise BadValue(f"is no regular expression: {error}") from None


def _replaces(replacements: dict[str, str]) -> None:
    for old, new in replacements.items():
        try:
            re.sub(old, new, "")
        except (re.error, IndexError) as error:
            raise BadValue(f"has {new!r}, which can't replace {old!r}: {error}", key=old) from None


HAS_ITEMS = check(_filled, minItems=1)
HAS_KEYS = check(_filled, minProperties=1)

Text = Annotated[str, check(_filled, minLength=1)]
Words = list[Text]
Regex = Annotated[str, check(_compiles, format="regex")]
#: Patterns, each with what replaces it.
Replacements = Annotated[dict[Regex, str], check(_replaces)]
Count = Annotated[int, Field(ge=0)]
