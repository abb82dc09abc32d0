"""The state that a call presumes of its record, and the one that it leaves it in."""

from collections.abc import Mapping
from difflib import get_close_matches
from itertools import pairwise

from agent_seer.errors import SeerError
from agent_seer.jsondata import parent
from agent_seer.model.behaviour import Behaviour
from agent_seer.profile.fields import Fields
from agent_seer.profile.headings import Heading
from agent_seer.profile.usage import Usage
from agent_seer.words import split_name


class States:
    def __init__(self, behaviours: Mapping[Usage, Behaviour], fields: Fields) -> None:
        self._behaviours, self._fields, self._lexicon = behaviours, fields, fields.lexicon
        known = fields.rules
        self._words = {*known["open_states"], *known["later_states"], *known["outcomes"].values()}

    def of(
        self, usage: Usage, heading: Heading, behaviour: Behaviour
    ) -> tuple[str | int, str | int]:
        """`cancel_pending_order` presumes "pending", and leaves "cancelled"."""
        entity, action = (behaviour.entity or "").split(), behaviour.action
        adjectives = self._words - {"new", *entity} if action != "create" else set()
        pairs = pairwise(heading.words)
        named = (
            it
            for it, noun in pairs
            if it in adjectives and [*self._lexicon.nouns(noun)] == entity[-1:]
        )
        verbs: tuple[str, ...] = split_name(usage.mode.value) if usage.mode else (heading.verb,)
        if action == "act" and not usage.mode:  # Its verb may be none that the rules know as one.
            verbs = (*heading.family, *verbs, *heading.words[:1])
        verbs = verbs if action in ("act", "update", "delete", "remove") else ()
        tables = (self._fields.rules["presumed"], self._fields.rules["outcomes"])
        presumes, leaves = (next((it[v] for v in verbs if v in it), "") for it in tables)
        return (
            self._ruled(usage, behaviour, "presumes", next(named, presumes)),
            self._ruled(usage, behaviour, "leaves", leaves),
        )

    def _ruled(self, usage: Usage, behaviour: Behaviour, key: str, otherwise: str) -> str | int:
        rules, name = self._lexicon.rules, usage.tool.name
        if (state := rules.tool(name, usage.mode_name).get(key)) is None:
            return otherwise
        problem, mend = "", ""
        known = self._named_states(behaviour.entity)
        if key == "leaves" and behaviour.effect == "read" and not usage.tool.modes:
            problem, mend = f"{name} only reads", "If it writes, say so with `effect`."
        elif str(state).lower() not in known and (
            near := get_close_matches(str(state).lower(), known, 1, 0.85)
        ):
            problem, mend = f"the spec has no state {state!r}", f"Did you mean {near[0]!r}?"
        if problem:
            raise SeerError(
                problem, place=rules.place(*rules.keys(name, usage.mode_name, key)), mend=mend
            )
        return state if isinstance(state, int) else str(state)

    def _named_states(self, entity: str | None) -> list[str]:
        """Those that the entity's tools take or give."""
        found: set[str] = set()
        for usage, it in self._behaviours.items():
            if it.entity != entity:
                continue
            result = usage.tool.result_shape(it)
            records = (
                [result.at(parent(one.at)) for one in it.provides if one.own] if result else []
            )
            for node in filter(None, [usage.tool.inputs, *records]):
                states = (node.properties.get(name) for name in self._fields.rules["states"])
                found.update(str(one).lower() for state in states if state for one in state.choices)
        return sorted(found)
