"""Stages a producer's result, so that it holds the value that a link carries."""

from dataclasses import replace

from agent_seer.jsondata import (
    Json,
    child,
    choose,
    find,
    is_within,
    leaves,
    name_at,
    parent,
    parts,
)
from agent_seer.model.behaviour import Identity
from agent_seer.model.graph import Link
from agent_seer.model.recipe import Recipe
from agent_seer.scenarios.draft import Context, Draft, mode_of, names_in, pinned
from agent_seer.scenarios.picking import pick_item, query_parameter, telling_fields
from agent_seer.scenarios.skeleton import Taken, Unbuildable
from agent_seer.words import split_name
from agent_seer.world.layout import plain
from agent_seer.world.results import Staging, fit

#: The item that is meant, and two decoys.
_ROWS = 3


def indexed(pattern: str, index: int = 0) -> str:
    """A real pointer: this item of the outermost list, and the first of any list within it."""
    return pattern.replace("*", str(index), 1).replace("*", "0")


def identity_of(context: Context, link: Link) -> Identity:
    """What a link's value names, in the producer's words where it has any."""
    for provided in context.tools[link.producer].behaviour_in(link.producer_mode).provides:
        if provided.at == link.field:
            return Identity(provided.entity, provided.attribute)
    identifiers = context.tools[link.consumer].behaviour_in(link.consumer_mode).identifiers
    noun = " ".join(context.slots.words.stems(name_at(link.param)))
    return identifiers.get(link.param) or Identity(noun, "id")


class Production:
    """One link's producing call."""

    def __init__(self, draft: Draft, link: Link, recipe: Recipe) -> None:
        context = self._context = draft.context
        self._draft, self._link, self._recipe = draft, link, recipe
        self._key = f"{draft.key}/{link.id}"
        self._tool = context.tools[link.producer]
        self._behaviour = self._tool.behaviour_in(mode_of(self._tool, recipe))
        shape = self._tool.result_shape(self._behaviour)
        if shape is None or shape.at(link.field) is None:
            raise Unbuildable(f"the result of {link.producer} has no field {link.field}")
        self._shape = shape
        self._entities = context.materials.layout(self._behaviour).entities
        self._consumer = context.tools[link.consumer].behaviour_in(link.consumer_mode)
        self._taker = context.slot(context.tools[link.consumer], link.consumer_mode, link.param)
        self._entity = identity_of(context, link).entity
        self._is_list = "*" in link.field and self._behaviour.action != "create"
        #: The pointer of the outermost list's items; empty if the field lies in no list.
        self._item = link.field[: link.field.find("*") + 1]
        self._telling = self._telling_fields() if self._is_list else ("", "")
        self._index = choose(range(_ROWS), self._key) if self._is_list else 0
        self._about = self._item_entity() if self._is_list else self._behaviour.entity

    def call(self, taken: dict[str, Taken], *, goal: bool) -> tuple[Json, Taken]:
        """Make the call. Gives the value, and how the user can point to it."""
        self._check_sense()
        draft, field = self._draft, self._link.field
        recipe, facts = self._searching()
        facts |= self._unlike_earlier() | self._expected_state()
        companions = self._companions()
        shown = tuple(filter(None, (field, *self._telling, *companions.values())))
        shown += tuple(f"{at}/*" for at in companions.values())
        staging = Staging(facts, shown, {field: self._taker}, _ROWS)
        arguments = draft.fill(self._tool, recipe)
        goal = goal or self._behaviour.effect != "read"
        call = draft.call(self._tool, arguments, staging, taken=taken, goal=goal)
        result = draft.steps[call].result
        item, index = Taken(call, self._item, self._about or self._entity), 0
        if self._is_list:
            telling = self._telling if facts or self._has_apt_label() else ("", "")
            index, pick = pick_item(result, field, telling, self._list_noun(), self._index)
            if pick.by == "position":
                self._check_position(asked=goal)
            item = replace(item, pick=pick)
        found = find(result, indexed(field, index))
        value = fit(found[0][1], self._taker.node) if found else None
        if value is None:
            raise Unbuildable(f"{self._link.param} doesn't accept what {self._tool.name} gives")
        self._note_neighbours(item, index)
        for param, at in companions.items():
            draft.pins.update((param, it) for _, it in find(result, indexed(at, index)) if it)
        return value, self._pointing(replace(item, at=found[0][0], entity=self._entity))

    @property
    def _is_named(self) -> bool:
        """Is the linked value the very name by which people know the record?"""
        return identity_of(self._context, self._link).attribute in ("name", "path")

    def _telling_fields(self) -> tuple[str, str]:
        """No one knows a label by its description, or asks for the newest branch."""
        label, created = telling_fields(self._context, self._shape, self._link.field)
        if not self._is_named or self._entities.get(self._item, self._entity) != self._entity:
            return label, created
        phrases = self._context.slots.rules.section("spec_phrases")
        is_title = not {*phrases["telling_labels"]}.isdisjoint(split_name(name_at(label))[-1:])
        is_dated = self._entity.rpartition(" ")[2] in phrases["dated_entities"]
        return label if is_title else "", created if is_dated else ""

    def _has_apt_label(self) -> bool:
        """A name that would do for anything suits what users name, but no country or sensor.

        Only a read of the item itself is sure to do without one.
        """
        label, context = self._telling[0], self._context
        node = self._shape.at(label) if label else None
        is_picked = any(it.pick for step in self._draft.steps for it in step.taken.values())
        if not node or is_picked or self._consumer.effect != "read" or self._about != self._entity:
            return True
        slot = context.slots.field(name_at(label), node, self._entity, None, self._draft.language)
        is_general = slot.concept.suits_anything and not slot.examples
        return not is_general or any(entity == self._entity for entity, _ in context.written)

    def _check_position(self, *, asked: bool) -> None:
        """ "The first one" is said of a list that the user has seen, or only wants a look at."""
        if self._about != self._entity and self._link.field != self._item:
            raise Unbuildable(f"nothing but its place tells which {self._about} is meant")
        picks = (it.pick for step in self._draft.steps for it in step.taken.values())
        if any(pick and pick.by == "position" for pick in picks):
            raise Unbuildable("no one wants the first of one list within the first of another")
        if not asked and self._consumer.effect != "read" and self._is_named:
            raise Unbuildable(f"the user would name the {self._entity}, with no lookup")

    def _check_sense(self) -> None:
        link = self._link
        is_optional = parts(link.param)[0] not in self._context.tools[link.consumer].inputs.required
        if is_optional and "default" in split_name(link.field):
            raise Unbuildable("it would pass a default, which an agent may rightly leave out")
        if self._lies_beside_the_list():
            raise Unbuildable(
                f"the {self._entity} stands beside the list, and is none of its items"
            )
        if self._is_list and self._taker.is_held:
            raise Unbuildable(
                f"no request can say which {self._entity} is meant, as it is a secret"
            )
        is_own_part = self._consumer.entity == self._about != self._entity
        if self._is_list and is_own_part and self._consumer.action == "update":
            raise Unbuildable(f"it would give the {self._about} the {self._entity} that it has")
        consumer = self._context.tools[link.consumer]
        same_answer = consumer.returns is not None and consumer.returns == self._tool.returns
        if (
            same_answer
            and self._behaviour.action == self._consumer.action == "get"
            and self._about == self._entity
        ):
            raise Unbuildable("the first call gives all that the second would")
        inside = consumer.operation.partition(f"{{{name_at(link.param)}}}")[2]
        if (
            self._behaviour.action == "create"
            and "{" in inside
            and not consumer.operation.startswith("PUT")
        ):
            raise Unbuildable(f"a new {self._entity} holds no record that the user could name")
        is_pointed_to = self._is_list and self._about != self._entity
        if (
            is_pointed_to
            and self._about in self._context.slots.rules.section("spec_phrases")["heaps"]
        ):
            raise Unbuildable(f"nothing says what sort of record points to the {self._entity}")
        is_mentioned = is_pointed_to and not any(self._telling)
        if is_mentioned and self._consumer.action == "delete":
            raise Unbuildable(
                f"no one would delete whichever {self._entity} a list happens to name"
            )

    def _lies_beside_the_list(self) -> bool:
        """The `region` of `{"region": ..., "data": [...]}` only repeats what was asked for."""
        has_list = any(it.type == "array" for it in self._shape.properties.values())
        is_outside = not parent(self._link.field) and not self._item
        is_record = self._link.field in {it.at for it in self._behaviour.provides}
        return self._behaviour.action == "list" and has_list and is_outside and is_record

    def _list_name(self) -> str:
        return " ".join(self._context.slots.words.stems(name_at(self._item)))

    def _item_entity(self) -> str:
        label, field = self._telling[0], self._link.field
        is_part = field != self._item and parent(field) not in self._entities
        known = self._entities.get(parent(label) if label else self._item)
        return known or (self._list_name() if is_part else self._entity)

    def _list_noun(self) -> str:
        """A result may hold two lists of one entity, such as inline and attached policies."""
        name, entity = self._list_name(), self._about or self._entity
        stems = self._context.slots.words.stems
        lists = sum(" ".join(stems(it)).endswith(entity) for it in self._shape.properties)
        return name if name.endswith(f" {entity}") and lists != 1 else entity

    def _searching(self) -> tuple[Recipe, dict[str, Json]]:
        """A search is for the very label of the item that is meant."""
        context, tool, recipe, label = self._context, self._tool, self._recipe, self._telling[0]
        names = names_in(tool, recipe)
        # A filter on the label itself would otherwise rule out the item that is picked.
        filters = [child("", it) for it in names if label and plain(it) == plain(name_at(label))]
        query = query_parameter(context, tool, mode_of(tool, recipe), names) or "".join(filters[:1])
        if query and label and (node := self._shape.at(label)):
            language = self._draft.language
            slot = context.slots.field(name_at(label), node, self._about or "", None, language)
            # Drawn as the item's other fields will be, so that they are of one person.
            row = self._draft.world.records.key_at(self._about or "", self._index)
            for text in context.filler.values.draw(slot, child(row, name_at(label))):
                return pinned(recipe, {query: text}), {indexed(label, self._index): text}
        return recipe, {}

    def _unlike_earlier(self) -> dict[str, Json]:
        """Two lookups that feed one call, as its origin and destination, find different things."""
        node = self._shape.at(self._link.field)
        seen = [value for step in self._draft.steps for _, value in leaves([step.result])]
        if self._item or not seen or node is None or self._taker.is_opaque:
            return {}
        offers = self._context.filler.values.draw(self._taker, self._key)
        fresh = next((it for it in offers if it not in seen and node.accepts(it)), None)
        return {} if fresh is None else {self._link.field: fresh}

    def _expected_state(self) -> dict[str, Json]:
        """The record that goes on to `cancel_pending_order` is a pending one."""
        known = self._context.slots.rules.section("spec_phrases")["state_words"]
        states = [word for word in split_name(self._link.consumer) if word in known]
        record = parent(self._link.field.removesuffix("/*"))
        holder = self._shape.at(record) if states else None
        return {
            indexed(child(record, name), self._index): states[0]
            for name, node in (holder.properties.items() if holder else ())
            if name in self._context.materials.vocabulary.states and node.accepts(states[0])
        }

    def _companions(self) -> dict[str, str]:
        """What is removed must be there: the link's neighbours in the call, and in the result."""
        link = self._link
        taking = self._context.tools[link.consumer].inputs.at(parent(link.param))
        giving = self._shape.at(parent(link.field))
        if not (taking and giving and parent(link.param)) or self._consumer.action not in (
            "delete",
            "remove",
        ):
            return {}
        names = [
            it for it in taking.required if it in giving.properties and it != name_at(link.param)
        ]
        return {
            indexed(child(parent(link.param), it)): child(parent(link.field), it) for it in names
        }

    def _pointing(self, taken: Taken) -> Taken:
        """Say whether the value names the record found, or something that it holds."""
        if self._about == self._entity or len(self._behaviour.provides) == 1:
            return taken
        field = self._link.field
        holder = parent(field) if self._entities.get(parent(field)) == self._entity else field
        return replace(taken, is_subject=False, via=name_at(holder))

    def _note_neighbours(self, item: Taken, index: int) -> None:
        """Keep the result's other records, which the consumer's other arguments must match."""
        result = self._draft.steps[item.call].result
        linked = self._consumer.identifiers.get(self._link.param)
        # A second record of the linked sort is another one, unless the link carries only its token.
        taken_sort = None if self._taker.is_held else linked.entity if linked else self._entity
        scope = {self._consumer.identifiers.get(at) for at in self._consumer.scope}
        for provided in self._behaviour.provides:
            identity = Identity(provided.entity, provided.attribute)
            is_inside = is_within(provided.at, item.at)
            is_own = provided.entity == item.entity and parent(provided.at) == item.at
            is_near = is_inside and (is_own or identity in scope)
            is_sibling = provided.attribute == "id" and not (item.at and is_inside)
            is_linked = provided.at == self._link.field or provided.entity == taken_sort
            if (is_near or is_sibling) and not is_linked:
                for at, value in find(result, indexed(provided.at, index if is_near else 0)):
                    own = replace(item, at=at) if is_own else None
                    self._draft.found.setdefault(identity, (value, own))
