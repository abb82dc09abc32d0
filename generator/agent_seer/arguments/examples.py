"""Reads the example values that a spec gives, and sets its placeholders aside."""

import re
from collections.abc import Iterator

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, listed
from agent_seer.schema import Node

# An example that comes later than this is of some detail, not of the whole value.
_EXAMPLES_WITHIN = 220


class Examples:
    def __init__(self, rules: Rules) -> None:
        examples = rules.section("examples")
        self._introduced = re.compile("|".join(examples["introduced_by"]), re.I)
        self._placeholder = re.compile("|".join(examples["placeholders"]), re.I)

    def quoted_in(self, description: str, *, anywhere: bool) -> Iterator[str]:
        """The examples that a description gives after "e.g." or the like, or just quotes."""
        found = self._introduced.search(description[:_EXAMPLES_WITHIN])
        if not found:
            yield from (
                re.findall(r"(?<!\w)['\"]([\w-]+)['\"](?!\w)", description) if anywhere else ()
            )
            return
        rest = re.split(r"\.\s|\.$|[)）。\n]", description[found.end() :], maxsplit=1)[0]
        if quoted := re.findall(r"(?<!\w)(['\"`“])(.+?)(?:\1|”)(?!\w)", rest):
            yield from (text.strip('"') for _, text in quoted)
        else:
            parts = (part.strip() for part in re.split(r", | or |、|或|等", rest.split("，")[0]))
            yield from (part for part in parts if len(part.split()) == 1 and part != "etc")

    def usable(self, examples: list[Json], node: Node) -> tuple[Json, ...]:
        usable: list[Json] = []
        for example in examples:
            for value in listed(example):
                if node.type in ("integer", "number") and re.fullmatch(r"\d{1,15}", str(value)):
                    value = int(value)
                real = value is not None and not self._placeholder.search(str(value))
                if real and not isinstance(value, dict | list) and value not in usable:
                    usable.append(value)
        return tuple(value for value in usable if node.accepts(value))
