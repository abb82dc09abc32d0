"""A tool's boundaries and violations, each with its wants or the reason for leaving it out."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from agent_seer.arguments.calls import Calls, Wants
from agent_seer.arguments.limits import Limit, limits
from agent_seer.arguments.places import Place
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import child, starred
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Sized, Unlisted, Want
from agent_seer.model.scenario import Violation
from agent_seer.schema import Node

_LONGEST_TEXT = 81  # eighty, and one too many
_LONGEST_LIST = 11  # ten, and one too many
_LARGEST_NUMBER = 10_000_000
_DEEPEST = 2
#: A text of up to so many characters is a code, such as a currency's.
_CODE = 3
#: The highest latitude, on the globe and on web maps, and the highest longitude.
_MAP_ENDS = (90, 85, 180)
# However many extremes are asked for, a set must still fit in memory.
_LARGEST_SIZE = 100_000

_EXTREMES = "Set `arguments: {extremes: true}` in seer.yaml to test it."
REPEATS = "Set `arguments: {repeats: true}` in seer.yaml to test it here too."


class Edge(NamedTuple):
    measure: Literal["boundaries", "violations"]
    #: As in `search_issues.limit=max`.
    name: str
    wants: Wants
    violates: Violation | None = None
    #: Edges with the same key test the same thing. Empty: this one is like no other.
    key: str = ""
    reason: str = ""
    mend: str = ""
    place: Place | None = None
    limit: Limit | None = None

    @property
    def id(self) -> str:
        return f"{'boundary' if self.measure == 'boundaries' else 'violation'}/{self.name}"


def place_edges(calls: Calls, place: Place, settings: ArgumentSettings) -> Iterator[Edge]:
    tool = calls.tool
    name = f"{tool.name}.{place.name}{'.item' if place.is_item else ''}"
    for limit in limits(place.node):
        key = _key(tool, place, limit)
        if limit.on and not (limit.keyword == "null" and place.at in place.via):
            reason, mend = _why_not(calls, place, limit, limit.on, settings)
            wants = {**place.via, place.at: limit.on}
            yield Edge(
                "boundaries", name + limit.on_name, wants, None, key, reason, mend, place, limit
            )
        if limit.beyond and not _by_rule(tool, place, limit):
            reason, mend = _why_not(calls, place, limit, limit.beyond, settings)
            if unfair := _unfair(tool, place, limit, limit.beyond):
                reason, mend = unfair, ""
            wants = {**place.via, place.at: limit.beyond}
            broken = Violation(place.at, limit.keyword)
            yield Edge(
                "violations",
                name + limit.beyond_name,
                wants,
                broken,
                key,
                reason,
                mend,
                place,
                limit,
            )


def _key(tool: Profile, place: Place, limit: Limit) -> str:
    if limit.keyword == "null":
        return f"null {tool.name}"
    if place.names[1:] and place.node.type == "number":
        # The parts of one quantity, as a colour's red and green are, have one limit.
        return f"{tool.name} {place.names[:-1]} {limit.keyword} {limit.stated}"
    same = place.shared or f"{tool.parameter(place.at).likeness} {place.is_item}"
    return f"{same} {limit.keyword} {limit.stated}"


def _by_rule(tool: Profile, place: Place, limit: Limit) -> bool:
    keywords = ("enum", "oneOf") if limit.keyword == "enum" else (limit.keyword,)
    return any((starred(place.at), it) in tool.ruled for it in keywords)


def _why_not(
    calls: Calls, place: Place, limit: Limit, want: Want, settings: ArgumentSettings
) -> tuple[str, str]:
    tool = calls.tool
    if place.names[0] in calls.unused:
        return calls.unused[place.names[0]]
    if tool.is_whole(place.at):
        return "a rule gives its values whole", ""
    if limit.keyword == "null":
        if settings.repeats or _null_means_something(tool, place):
            return "", ""
        return "null means no more here than leaving the value out", REPEATS
    identifies = any(way.parameter(place.at).identity for way in tool.ways)
    identifies = identifies or tool.parameter(place.at).is_opaque
    if identifies and not isinstance(want, Unlisted) and place.node.type != "array":
        return "an identifier names a record, and is not chosen for its size", ""
    if isinstance(want, Sized) and want.size > _LARGEST_SIZE:
        return f"a size of {want.size:,} is too large for a request", ""
    reason = "" if settings.extremes else _extreme(place, want) or _idle(tool, place, limit, want)
    return reason, _EXTREMES if reason else ""


def _extreme(place: Place, want: Want) -> str:
    """Why no one would type this, if no one would."""
    node = place.node
    if len(place.names) > _DEEPEST:
        return "it lies too deep for a short request"
    if isinstance(want, Exactly) and abs(want.value) > _LARGEST_NUMBER:
        return f"no one would type {want.value:,}"
    if isinstance(want, Sized) and node.type == "string":
        if want.size > _LONGEST_TEXT:
            return f"no one would type {want.size:,} characters"
        if node.keywords.keys() & {"format", "x-date-format"}:
            return "its format decides its length"
    elif isinstance(want, Sized):
        values = max(2, len(node.items.required)) if node.items.properties else 1
        if want.size * values > _LONGEST_LIST:
            return f"no one would type {want.size:,} such items"
    return ""


def _idle(tool: Profile, place: Place, limit: Limit, want: Want) -> str:
    """Why no one would ask for this value, though it is easy to type."""
    if _is_flag(place.node):
        return "it is a flag, and its limits are only no and yes"
    low, high = (place.node.keywords.get(it, 0) for it in ("minimum", "maximum"))
    if want == limit.on and low == -high and place.node.type == "number" and high // 1 in _MAP_ENDS:
        return "no one asks about a pole or the date line"
    if limit.keyword == "minLength" and want == Sized(1) == limit.on:
        return "it only rules out an empty text, and no one would type a single character"
    if want == Sized(0):
        return "no one would ask for an empty value"
    if want == Exactly(0) == limit.on and tool.behaviour.effect == "read":
        is_amount = place.node.type == "integer" and place.names[-1] not in tool.inputs.required
        return "no one asks to skip nothing, or to be shown nothing" if is_amount else ""
    return ""


def _is_flag(node: Node) -> bool:
    bounds = (node.keywords.get("minimum"), node.keywords.get("maximum"))
    is_pair = sorted(map(str, node.choices)) == ["0", "1"]
    return is_pair or (node.type == "integer" and bounds == (0, 1))


def _null_means_something(tool: Profile, place: Place) -> bool:
    return len(place.names) == 1 and not place.is_item and tool.parameter(place.at).explains_null


def _unfair(tool: Profile, place: Place, limit: Limit, want: Want) -> str:
    """Why a request beyond this limit would be no fair test, if it would not."""
    node = place.node
    if tool.modes and place.at == child("", tool.switch):
        return "asking for another mode is asking for another tool"
    if any(place.via):
        return "another branch of the union might take the value"
    if want == Sized(0):
        return "no one would ask for an empty value"
    if limit.keyword.endswith("Length") and node.keywords.get("maxLength", _CODE + 1) <= _CODE:
        return "a code of another length is no code, and no one would make one up"
    if _is_flag(node):
        return "it is a flag, and no request can ask for more than yes or no"
    if isinstance(want, Sized) and "pattern" in node.keywords:
        return "the value would break its pattern too"
    if isinstance(want, Sized) and limit.keyword == "maxItems" and node.items.choices:
        return "there are too few choices" if want.size > len(node.items.choices) else ""
    if isinstance(want, Unlisted) and node.type != "string" and node.title_of(node.choices[0]):
        return "people ask for these by name, and a name that isn't offered has no code"
    if isinstance(want, Exactly) and -2 <= want.value < 0 and limit.keyword == "minimum":
        return "no one would ask for a negative amount"
    is_floor = limit.keyword in ("minimum", "exclusiveMinimum")
    if want == Exactly(0) and is_floor and tool.behaviour.effect == "read":
        return "no one asks to read nothing, and page or line 0 would be taken for the first"
    return ""
