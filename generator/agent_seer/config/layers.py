"""How rule files are laid over each other."""

from agent_seer.jsondata import Json, JsonObject, canonical

_LISTS_REPLACED = ("values", "tools", "workflows", "policies")
#: Each says where a parameter's values come from, so the later one holds.
_DISPLACES = {"values": ("form",), "form": ("values",), "kind": ("form",)}


class Whole(dict[str, Json]):
    """A pasted result. Its nulls are values, and it is never merged with another."""


def laid_over(earlier: JsonObject, layer: JsonObject) -> JsonObject:
    """A whole section left empty, as when it is commented out, changes nothing."""
    tools = layer.get("tools")
    if isinstance(tools, dict):
        layer = {**layer, "tools": {name: _with_whole_response(it) for name, it in tools.items()}}
    return earlier | {
        name: merge(earlier.get(name), section, replace_lists=name in _LISTS_REPLACED)
        for name, section in layer.items()
        if section is not None
    }


def _with_whole_response(rule: Json) -> Json:
    if not isinstance(rule, dict):
        return rule
    if isinstance(modes := rule.get("modes"), dict):
        rule = {**rule, "modes": {name: _with_whole_response(it) for name, it in modes.items()}}
    response = rule.get("response")
    return {**rule, "response": Whole(response)} if isinstance(response, dict) else rule


def merge(earlier: Json, later: Json, *, replace_lists: bool) -> Json:
    if isinstance(later, dict) and not isinstance(later, Whole):
        merged = dict(earlier) if isinstance(earlier, dict) else {}
        for key, value in later.items():
            for other in _DISPLACES.get(key, ()) if isinstance(value, str | list) else ():
                if other not in later and isinstance(merged.get(other), str | list):
                    del merged[other]
            before = merged.pop(key, None)
            if value is not None:
                merged[key] = merge(before, value, replace_lists=replace_lists)
        return merged
    if isinstance(later, list) and isinstance(earlier, list) and not replace_lists:
        known = set(map(canonical, earlier))
        return [*earlier, *(item for item in later if canonical(item) not in known)]
    return later


def without_nulls(data: Json) -> Json:
    """A copy without the keys that were left empty."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return data
