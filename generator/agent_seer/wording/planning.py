"""Decides what a request says of each argument, and in which part of a clause."""

from collections.abc import Callable, Iterable, Iterator

from agent_seer.jsondata import Json, child, find, leaves, parts
from agent_seer.model.profile import Phrase, Template
from agent_seer.scenarios.skeleton import Skeleton, Step
from agent_seer.schema import Node
from agent_seer.wording.request import (
    Argument,
    Clause,
    Fields,
    Items,
    Literal,
    Modifier,
    Part,
    Reference,
    Request,
    Value,
    first_of,
)

Variables = Callable[[Template], frozenset[str]]


def plan(skeleton: Skeleton, variables: Variables) -> Request:
    """`variables` gives the names that a rule's template reads."""
    clauses: list[Clause] = []
    held: list[Argument] = []
    withheld = None
    for index, step in enumerate(skeleton.steps):
        values = {
            name: _value(skeleton, index, child("", name), it)
            for name, it in step.arguments.items()
        }
        held += (
            it.argument
            for it in values.values()
            if it.argument.parameter.is_held and not isinstance(it, Reference)
        )
        if step.voice == "next_page":
            clauses[-1] = clauses[-1]._replace(remarks=("next page",))
        if step.voice in ("asked", "precondition"):
            spoken = (it for it in values.values() if not _goes_unsaid(it, step, clauses))
            said = {it.argument.at: it for it in _unwrapped(spoken)}
            if skeleton.withheld and step is skeleton.steps[-1]:
                withheld = said.pop(skeleton.withheld)
            clauses.append(_clause(index, step, said, variables))
    return Request(tuple(clauses), tuple(held), withheld)


def _value(skeleton: Skeleton, call: int, at: str, value: Json, node: Node | None = None) -> Value:
    step = skeleton.steps[call]
    node = node or step.tool.inputs.at(at)
    node = node.branch_for(value) if node else None
    argument = Argument(call, at, step.tool.parameter(at, node), value)
    if taken := step.taken.get(at):
        return Reference(argument, taken, skeleton.steps[taken.call])

    def below(key: str, item: Json) -> Value:
        return _value(skeleton, call, child(at, key), item, node.below(key) if node else None)

    if isinstance(value, list) and value:
        return Items(argument, tuple(below(str(n), item) for n, item in enumerate(value)))
    if isinstance(value, dict) and value:
        inner = {key: below(key, item) for key, item in value.items()}
        return Fields(
            argument,
            tuple((it.argument.parameter.label.value or key, it) for key, it in inner.items()),
        )
    return Literal(argument, bool(node and node.choices))


def _goes_unsaid(value: Value, step: Step, earlier: list[Clause]) -> bool:
    """What the agent holds, what the phrase itself says, and a place that was named already."""
    _, at, parameter, given = value.argument
    node = step.tool.inputs.at(at)
    is_constant = node is not None and node.choices == (given,) and step.tool.needs(at[1:])
    is_named = at in step.tool.behaviour.scope and any(
        given in it.step.arguments.values() for it in earlier
    )
    return (
        parameter.is_held
        or is_constant
        or is_named
        or (at == child("", step.tool.switch) and bool(step.tool.mode))
    )


def _clause(call: int, step: Step, values: dict[str, Value], variables: Variables) -> Clause:
    """`values` are those to say, by pointer."""
    phrase = step.tool.phrase.value
    if own := step.tool.own_phrase:
        named = {name for it in own.pieces if it.template for name in variables(it.template)}
        given = (child("", it) in values for it in named if it in step.tool.inputs.properties)
        phrase = own if all(given) else phrase
    found = tuple(_parts(phrase, step, values, variables))
    inside = [it for part in found for it in part.values.values()]
    has_record = any(first_of(it).argument.parameter.identity for it in inside)
    modifiers = []
    for value in (it for it in values.values() if not any(it is other for other in inside)):
        roles = _roles(value, step, has_record)
        if any(isinstance(it, Reference) for it in inside) and roles[1:2] in (
            ("name",),
            ("title",),
        ):
            roles = ("plain",)  # "Named" would seem to go on about the record that is pointed to.
        has_record |= roles[0] == "target"
        modifiers.append(Modifier(roles, value))
    is_over = (
        step.violates
        and step.violates.keyword in ("maximum", "exclusiveMaximum")
        and step.tool.behaviour.effect == "read"
    )
    known = [step.tool.parameter(at) for at, _ in leaves(step.arguments)]
    has_zone = any(it.kind.name == "time zone" for it in known)
    has_zone &= any(it.form not in ("", "date") for it in known)
    holds = {"recheck": step.is_recheck, "exactly": is_over, "own clock": has_zone}
    remarks = tuple(key for key, it in holds.items() if it)
    return Clause(call, step, phrase.verb, found, tuple(modifiers), remarks)


def _parts(
    phrase: Phrase, step: Step, values: dict[str, Value], variables: Variables
) -> Iterator[Part]:
    for piece in phrase.pieces:
        filler = values.get(piece.hole)
        if piece.template:
            places = {name: child("", name) for name in sorted(variables(piece.template))}
            yield Part(piece, {name: values[at] for name, at in places.items() if at in values})
        elif filler and not filler.argument.parameter.phrase:
            yield Part(piece, {piece.hole: filler})
        elif not (piece.hole and piece.lead):
            yield Part(piece, {})
        elif (
            piece.text
            and not filler
            and find(step.arguments, piece.hole)
            and piece.hole not in step.tool.behaviour.scope
        ):
            yield Part(piece, {})  # What is withheld is still spoken of: "add it to an order".


def _unwrapped(values: Iterable[Value]) -> Iterator[Value]:
    """The fields of an object that only wraps them are said as the call's own."""
    for value in values:
        if isinstance(value, Fields) and value.argument.parameter.role.value == "wrapper":
            yield from (it for _, it in value.fields)
        else:
            yield value


def _roles(value: Value, step: Step, has_record: bool) -> tuple[str, ...]:
    behaviour, (_, at, parameter, given) = step.tool.behaviour, value.argument
    role = parameter.role.value
    is_change = behaviour.action == "update" and at != behaviour.key and at not in behaviour.scope
    is_change &= not (parameter.identity and step.tool.needs(parts(at)[0]))
    is_change &= behaviour.key in behaviour.identifiers and step.tool.phrase.value.verb != "set"
    if isinstance(first_of(value), Fields) and parameter.role.basis != "stated":
        return ("parts" if isinstance(value, Items) else "part",)
    if parameter.role.basis == "stated":
        return (f"{role} in {behaviour.action}", role, "plain")
    if parameter.noun and not is_change:
        if at in behaviour.scope:
            return ("owner" if parameter.identity == ("owner", "name") else "scope",)
        if not has_record and (
            behaviour.effect == "read" or step.tool.needs(parts(at)[0]) or at == behaviour.key
        ):
            return ("target",)
    if isinstance(first_of(value), Reference):
        return ("taken",)
    plain = "change" if is_change else "flag" if isinstance(given, bool) else "plain"
    return (f"{role} in {behaviour.action}", role, plain) if given is not None else (plain,)
