"""What traffic shows of results: their shapes, and the links that start from them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, JsonObject, canonical, find, leaves, name_at, starred
from agent_seer.learning.arguments import evidence
from agent_seer.learning.disguise import Disguise
from agent_seer.learning.forms import moment_form, sort_of
from agent_seer.learning.lessons import Lesson
from agent_seer.learning.messages import GAP, message, report
from agent_seer.learning.privacy import Privacy
from agent_seer.learning.traffic import ENOUGH, Flow, Seen
from agent_seer.model.profile import Profile
from agent_seer.upkeep.text import counted

_ROWS = 3


class Results:
    def __init__(self, rules: Rules, privacy: Privacy, disguise: Disguise) -> None:
        self._rules, self._privacy, self._disguise = rules, privacy, disguise
        #: By tool, the result that was learned.
        self._samples: dict[str, Json] = {}
        #: By entity and field, so that all the tools of one entity show one and the same record.
        self._fields: dict[tuple[str, str], Json] = {}

    def lessons(self, calls: Sequence[Seen]) -> Iterator[Lesson]:
        """`calls` are those of one tool in one mode. One result is enough to show a shape."""
        tool, given = (
            calls[0].tool,
            [it for it in calls if not it.cause and it.result not in (None, "", [], {})],
        )
        rule = self._rules.tool(tool.name, tool.mode)
        if not given or tool.behaviour.action == "compute" or {"response", "fake"} & rule.keys():
            return
        self._disguise.begin(tool.language, tool.behaviour.entity or "")
        keys = ("tools", tool.name, *(("modes", tool.mode) if tool.mode else ()))
        given = [it._replace(result=_unwrapped(it.result, tool)) for it in given]
        [(sort, _)] = Counter(type(it.result) for it in given).most_common(1)
        given = [it for it in given if type(it.result) is sort]
        sample, shown_as = self._structure(given) if sort in (dict, list) else self._text(given)
        note = f"the shape of {evidence(given)}" if sample else f"{evidence(given)} gave free text"
        self._samples.setdefault(tool.name, sample)
        yield Lesson((*keys, "response"), sample or None, note, bool(sample))
        if shown_as and not (tool.mode or tool.outputs):
            yield Lesson((*keys, "shown_as"), shown_as, "as the agent saw it")

    def _structure(self, calls: Sequence[Seen]) -> tuple[Json, str]:
        """The fullest of those with the commonest keys. A list has records of several calls."""
        tool, results = calls[0].tool, [it.result for it in calls]
        shown_as = "yaml" if all(it.is_yaml for it in calls) else ""
        if isinstance(results[0], list):
            rows = {canonical(row): row for it in results for row in it}
            if all(isinstance(it, dict) for it in rows.values()):
                # Several would be taken for the answers to as many calls.
                count = _ROWS if tool.behaviour.action == "list" else 1
                return self._disguise.of([*rows.values()][:count]), shown_as
        keys = Counter(frozenset(it) for it in results if isinstance(it, dict))
        best = max(
            results,
            key=lambda it: (
                keys and keys[frozenset(it)],
                len({starred(at) for at, _ in leaves(it)}),
            ),
        )
        sample = self._disguise.of(best, tool.behaviour.entity or "")
        if isinstance(sample, dict) and tool.behaviour.action != "list" and tool.behaviour.entity:
            for name, it in sample.items():
                if not (isinstance(it, bool) or self._privacy.is_vocabulary(name, it)):
                    known = self._fields.setdefault((tool.behaviour.entity, name), it)
                    sample[name] = known if type(known) is type(it) else it
        return (sample | _echoes(calls) if isinstance(sample, dict) else sample), shown_as

    def _text(self, calls: Sequence[Seen]) -> tuple[Json, str]:
        tool, texts = calls[0].tool, [str(it.result) for it in calls]
        sorts = {*map(sort_of, texts)}
        keys = [it.at for it in tool.behaviour.provides if it.own and it.at.count("/") == 1]
        if sorts == {"code"} and keys and not (tool.outputs or tool.mode):
            return {name_at(keys[0]): self._disguise.of(texts[0], "id")}, "text"
        if sorts == {"moment"} and "tells the time" in tool.traits:
            form = {"date": "%Y-%m-%d", "date-time": "%Y-%m-%dT%H:%M:%S"}.get(
                it := moment_form(texts), it
            )
            return f'{{{{ now.strftime("{form}") }}}}' if "%" in form else None, ""
        if tool.behaviour.effect != "read":
            said = Counter(
                message(str(it.result), it.arguments, self._privacy)
                for it in calls
                if "\n" not in str(it.result).strip()
            )
            if text := max(said, key=lambda it: (bool(it), GAP not in it, said[it]), default=""):
                return text, ""
        # A fixed text can't follow a list's filters.
        is_list = tool.behaviour.action == "list"
        longest = max(calls, key=lambda it: len(str(it.result)))
        return not is_list and report(
            str(longest.result), longest.arguments, self._privacy, self._disguise
        ), ""

    def links(self, flows: Mapping[Flow, set[int]]) -> Iterator[Lesson]:
        """Only from a field that the learned result has: any other key may be someone's data."""
        found: dict[tuple[str, str, str], tuple[JsonObject, set[int]]] = {}
        for flow, seen in sorted(flows.items(), key=lambda it: (-len(it[1]), it[0])):
            sample = self._samples.get(flow.producer)
            field = flow.field or next((at for at, _ in leaves(sample or {})), "")
            link = {"from": flow.producer, "field": field, "to": flow.consumer, "param": flow.param}
            if field and find(sample, field):
                found.setdefault((flow.producer, flow.consumer, flow.param), (link, seen))
        for link, seen in found.values():
            note = f"in {counted(len(seen), 'conversation')}"
            yield Lesson(("links",), link, note, len(seen) >= ENOUGH, is_item=True)


def _unwrapped(result: Json, tool: Profile) -> Json:
    """An output schema may only wrap a text."""
    is_wrapper = tool.outputs and len(tool.outputs.properties) == 1 and isinstance(result, dict)
    inner = [*result.values()] if is_wrapper else []
    return inner[0] if len(inner) == 1 and isinstance(inner[0], str) else result


def _echoes(calls: Sequence[Seen]) -> JsonObject:
    """A tool that seems to make a record may give back the one that it was told of."""
    behaviour, first = calls[0].tool.behaviour, calls[0]
    keys = [name_at(it.at) for it in behaviour.provides if it.own]
    named = [at[1:] for at in behaviour.identifiers if at[1:].isidentifier()]
    return {
        field: f"{{{{ arguments.{name} }}}}"
        for field in (first.result if behaviour.action == "create" else ())
        for name in named
        if field.strip("_") == "id" or field in keys
        if all(name in it.arguments and it.result.get(field) == it.arguments[name] for it in calls)
    }
