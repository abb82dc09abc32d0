"""What each parameter does to the records."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, cast

from agent_seer.errors import SeerError
from agent_seer.jsondata import child, dotted, name_at, parent
from agent_seer.model.behaviour import ROWS, Behaviour, Duty, DutyKind, Identity
from agent_seer.model.profile import Parameter
from agent_seer.profile.fields import Fields
from agent_seer.profile.headings import Heading, part_of
from agent_seer.profile.relations import PAGING
from agent_seer.profile.usage import Field, Usage, shape
from agent_seer.schema.lists import outer_lists
from agent_seer.words import split_name

#: The units in which a list is told how far to look back.
_SPANS = ("minutes", "hours", "days")
_BOUNDS = {
    *("min", "minimum", "from", "start", "begin", "since", "after", "gt", "gte", "oldest"),
    *("max", "maximum", "to", "end", "until", "before", "lt", "lte", "latest"),
}
_ENDING = re.compile(r"s?|.?(?:e|ed|ing|ers?)|ptions?|gazers?")
_MOMENTS = frozenset(("date", "time", "datetime", "timestamp", "day", "at"))


class _Place(NamedTuple):
    """One parameter, with all that its duty is read from."""

    field: Field
    parameter: Parameter
    identity: Identity | None
    #: The duties that its name suggests.
    named: list[str]
    #: Its name in a record.
    name: str
    is_required: bool


class Duties:
    def __init__(self, behaviours: Mapping[Usage, Behaviour], fields: Fields) -> None:
        self._fields = fields
        #: What reads find each entity's records by, where those have no id.
        self._sought: dict[str | None, set[str]] = defaultdict(set)
        for usage, it in behaviours.items():
            self._sought[it.entity] |= usage.required if it.action == "get" else set()
        #: Those whose fields have names in the spec.
        self._declared = {
            it.entity for it in behaviours.values() if it.action == "get" and not it.assumed_returns
        }

    def of(
        self,
        usage: Usage,
        heading: Heading,
        behaviour: Behaviour,
        parameters: Mapping[str, Parameter],
    ) -> dict[str, Duty]:
        sought, is_declared = self._sought[behaviour.entity], behaviour.entity in self._declared
        reading = _Reading(usage, heading, behaviour, self._fields, sought, is_declared)
        found: dict[str, Duty] = {}
        for field in usage.fields:
            outer = found.get(parent(field.at).removesuffix("/*"))
            is_outer = not parent(field.at) or (outer and outer.kind == "wrapper")
            if field.at in found or field.is_item:
                continue
            duty = reading.duty(field, parameters)
            if is_outer or duty.kind in ("old", "new"):
                found[field.at] = duty
            if duty.kind == "old" and parent(field.at):
                found[child("", field.top)] = Duty("wrapper")
        uses = Counter(it.field for it in found.values() if it.kind == "field")
        for at, it in found.items():  # `branch` and `new_branch` are not one field.
            if it.kind == "field" and uses[it.field] > 1 and name_at(at).lower().startswith("new"):
                found[at] = it._replace(field=f"new_{it.field}")
        kinds = {it.kind for it in found.values()}
        if "old" not in kinds:  # With nothing to replace, a new text is simply set.
            found = {
                at: it._replace(kind="field") if it.kind == "new" else it
                for at, it in found.items()
            }
        return found


class _Reading:
    """The duties in one usage. For each parameter, the first rule that applies decides."""

    def __init__(
        self,
        usage: Usage,
        heading: Heading,
        behaviour: Behaviour,
        fields: Fields,
        sought: set[str],
        is_declared: bool,
    ) -> None:
        self._usage, self._heading, self._behaviour = usage, heading, behaviour
        self._fields, self._lexicon, self._sought = fields, fields.lexicon, sought
        self._entity, self._action = behaviour.entity or "", behaviour.action
        self._is_read, self._is_declared = behaviour.effect == "read", is_declared
        self._is_keyed = behaviour.key in behaviour.identifiers
        result = usage.tool.result_shape(behaviour)
        self._lists = [it for _, it in outer_lists(result)] if result else []
        self._is_listing = self._action == "list" or any(ROWS in it.keywords for it in self._lists)
        words = [it.removeprefix("un") for it in split_name(usage.tool.chosen_name)]
        ties = (it for it in fields.rules["ties"] for word in words if _is_form_of(word, it))
        self._tie = next(ties, "")

    def duty(self, field: Field, parameters: Mapping[str, Parameter]) -> Duty:
        identifiers, items = self._behaviour.identifiers, child(field.at, "*")
        place = _Place(
            field,
            parameters[field.at],
            identifiers.get(field.at) or identifiers.get(items),
            self._fields.matches("duties", field.name),
            self._fields.name(
                field.name, self._entity, field.owner.properties if field.owner else ()
            ),
            field.top in self._usage.required,
        )
        rules: tuple[Callable[[_Place], Duty | None], ...] = (
            self._idle,
            self._naming,
            self._wrapping,
            self._arranging if self._is_read else self._replacing,
            self._finding,
        )
        duty = next(filter(None, (it(place) for it in rules)), None) or self._plain(place)
        rule = self._lexicon.rules.parameter(self._usage.tool.name, field.at)
        own = self._fields.name(rule["field"], self._entity) if "field" in rule else duty.field
        if "duty" in rule:
            self._check(field, rule["duty"])
        if "duty" in rule or "field" in rule:
            return Duty(rule.get("duty", duty.kind), own or place.name, place.parameter.form)
        return duty

    def _check(self, field: Field, kind: str) -> None:
        node, wanted = shape(field.node), ""
        if kind in PAGING and (
            node.type not in ("integer", "number", "string")
            or any(not str(it).isdigit() for it in node.choices)
        ):
            wanted = "a number"
        elif kind == "wrapper" and node.type not in ("object", "array"):
            wanted = "an object"
        if wanted:
            keys = ("tools", self._usage.tool.name, "parameters", dotted(field.at), "duty")
            problem = f"the duty {kind!r} needs {wanted}, and {field.name} takes none"
            raise SeerError(problem, place=self._lexicon.rules.place(*keys))

    def _idle(self, it: _Place) -> Duty | None:
        kind, at = it.parameter.kind, it.field.at
        if it.parameter.is_held or kind.name == "password" or at in self._behaviour.cursors:
            return Duty("held")
        is_switch = at == child("", self._usage.tool.switch)
        return Duty("option") if is_switch else None

    def _naming(self, it: _Place) -> Duty | None:
        """A record that the call names is its subject, one that holds that, or a new value."""
        if it.identity is None:
            return None
        behaviour, lexicon, at = self._behaviour, self._lexicon, it.field.at
        is_many = at not in behaviour.identifiers or "x-separator" in it.field.node.keywords
        words = lexicon.nouns(it.field.name)
        is_other = not lexicon["qualifiers"].isdisjoint(words[:1])
        is_own = it.identity.entity == self._entity and not is_other
        if behaviour.key in (at, f"{at}/*") or (self._action == "list" and is_own and is_many):
            return Duty("key", it.identity.attribute)
        link = self._fields.link(it.field.name, it.identity, self._entity)
        others = [it for it in behaviour.identifiers if it != behaviour.key]
        if (
            self._tie
            and self._action != "act"
            and others[-1:] == [at]
            and behaviour.key not in behaviour.scope
        ):
            link = f"{self._tie}_{link}"
        is_place = at in behaviour.scope or self._usage.position(it.field)
        # The payment method in `change_order_payment` is what changes.
        is_topic = self._action == "update" and self._is_keyed and not is_many
        is_topic &= not set(part_of(self._heading, self._entity)).isdisjoint(words[:-1] or words)
        is_new = is_other or is_topic or not it.is_required
        is_change = is_new and not is_place and self._action in ("update", "act")
        return Duty("field" if is_change else "holder", link)

    def _wrapping(self, it: _Place) -> Duty | None:
        node, lexicon = it.field.node, self._lexicon
        words = lexicon.nouns(it.field.name)
        is_bag = lexicon.wraps(" ".join(words[-1:])) or "shown" in it.named or "filter" in words
        is_whole = is_bag or " ".join(lexicon.bare(words)) == self._entity
        is_batch = node.type == "array" and node.items.properties and self._action == "create"
        is_batch = is_batch and it.is_required
        is_object = shape(node).type == "object" or is_batch
        return Duty("wrapper") if is_object and is_whole and not parent(it.field.at) else None

    def _arranging(self, it: _Place) -> Duty | None:
        node, kind = it.field.node, it.parameter.kind
        is_number = node.type in ("integer", "number") and not it.parameter.form
        choices = {str(choice).lower()[:3] for choice in node.choices}
        if kind.role in (*PAGING, "query") and not node.choices:
            return Duty(cast(DutyKind, kind.role))
        if is_number and it.field.name == "limit":  # Whatever it counts, as "days per page".
            return Duty("limit")
        if choices and choices <= {"asc", "des"}:
            return Duty("direction")
        for name in it.named:
            is_fit = is_number and not kind.unit if name in PAGING else not is_number
            if name in ("limit", "offset", "sort", "shown") and is_fit and not it.parameter.form:
                sort = self._fields.sort_of(it.field.name) if name == "limit" else None
                if not sort or split_name(it.field.name)[-1] in ("count", "size"):
                    return Duty(cast(DutyKind, name))
        bound = next((name for name in it.named if name in ("min", "max")), "")
        unit = kind.unit or it.field.name
        if self._is_listing and is_number and unit in _SPANS and it.parameter.is_past and not bound:
            return Duty("min", [*self._moments(), "date"][0], f"{unit} ago")
        if self._is_listing and (it.parameter.form or (bound and is_number)):
            return Duty(cast(DutyKind, bound or "field"), self._bounded(it), it.parameter.form)
        return None

    def _bounded(self, it: _Place) -> str:
        """The field that `min_price` or `since` limits."""
        words = [word for word in split_name(it.field.name) if word not in _BOUNDS]
        own = self._fields.name("_".join(words), self._entity)
        if not it.parameter.form:
            return own
        telling = [word for word in words if word not in _MOMENTS]
        usual = self._fields.name("_".join(telling), self._entity)
        own = usual if usual.endswith("_at") else own if telling else ""
        moments = [*self._moments()]
        is_free = bool(self._behaviour.assumed_returns) or not moments
        if is_free and not (
            it.parameter.is_past and max(it.parameter.kind.days_in_lists, default=0) <= 0
        ):
            moments = [one for one in moments if one != "created_at"]  # Nothing is made tomorrow.
        return own if own in moments or (own and is_free) else [*moments, "date"][0]

    def _moments(self) -> Iterator[str]:
        """Those of the listed records: their own before the usual."""
        lists = sorted(self._lists, key=lambda it: ROWS not in it.keywords)
        row = shape(lists[0].items) if lists else None
        names = [
            self._fields.name(name, self._entity)
            for name, it in (row.properties.items() if row else ())
            for meaning in [self._fields.meaning(name, it, self._entity, None, "en")]
            if meaning.parameter.form and meaning.role != "deed"
        ]
        is_assumed = self._behaviour.assumed_returns and not self._behaviour.responses
        # Any record is assumed to say when it was made, so a moment of its own says more.
        yield from sorted(
            names, key=lambda it: (it not in _MOMENTS, (it == "created_at") == bool(is_assumed))
        )

    def _replacing(self, it: _Place) -> Duty | None:
        kind = next((name for name in it.named if name in ("old", "new")), "")
        return Duty(cast(DutyKind, kind), self._fields.rules["texts"][0]) if kind else None

    def _finding(self, it: _Place) -> Duty | None:
        """Where no id names the record, a path or what a read goes by does."""
        if (
            self._is_keyed
            or self._is_listing
            or self._action in ("login", "logout")
            or "option" in it.named
        ):
            return None
        if it.parameter.kind.name == "file":
            return Duty("key", "path") if it.is_required or self._is_read else None
        is_needed = it.is_required or it.field.name in self._behaviour.targets
        if self._is_read:
            is_key = is_needed or bool(it.parameter.form)
        elif self._action in ("add", "remove", "delete"):
            is_key = is_needed and it.field.node.type in ("string", "array")
        else:
            is_key = self._action != "create" and it.field.name in self._sought
        return Duty("key", it.name, it.parameter.form) if is_key else None

    def _plain(self, it: _Place) -> Duty:
        is_said = self._action == "act" and self._is_keyed and it.parameter.kind.match == "text"
        is_flag = it.field.node.type == "boolean"
        if ("option" in it.named and (self._is_read or is_flag)) or is_said:
            return Duty("option")
        # The `value` of `set_issue_title` is the title.
        is_topic = self._action == "update" and self._lexicon.wraps(it.field.name)
        is_topic &= not self._is_declared
        part = part_of(self._heading, self._entity) if self._is_keyed else self._heading.noun
        name = self._fields.name("_".join(part), self._entity) if is_topic and part else it.name
        if self._is_keyed and name in ("id", "number"):  # No write changes a record's own.
            name = "_".join(split_name(it.field.name))
        # The `note` of a new note is its text.
        is_own = self._lexicon.nouns(it.field.name) == tuple(self._entity.split()[-1:])
        if is_own and it.parameter.kind.name == "text":
            name = self._fields.rules["texts"][0]
        return Duty("field", name, it.parameter.form)


def _is_form_of(word: str, stem: str) -> bool:
    """ "Starred" and "stargazers" speak of stars, and "start" doesn't."""
    return word.startswith(stem) and _ENDING.fullmatch(word[len(stem) :]) is not None
