"""Decides what a request says of each argument, and in which part of a clause."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from agent_seer.jsondata import Json, child, find, leaves, parts
from agent_seer.model.profile import Piece
from agent_seer.scenarios.doubts import about_phrase
from agent_seer.scenarios.skeleton import Skeleton, Step
from agent_seer.schema import Node
from agent_seer.wording.request import (
    Argument,
    Clause,
    Fields,
    Items,
    Key,
    Literal,
    Modifier,
    Part,
    Reference,
    Request,
    Value,
    changed,
    first_item,
    leaves_of,
)
from agent_seer.wording.speaking import Speaker


def plan(skeleton: Skeleton, speaker: Speaker) -> Request:
    every = [
        [_value(skeleton, index, child("", name), it) for name, it in step.arguments.items()]
        for index, step in enumerate(skeleton.steps)
    ]
    given = (it for values in every for it in values if not isinstance(it, Reference))
    held = tuple(it.argument for it in given if it.argument.parameter.is_held)
    whole = _whole_clause(skeleton, every, speaker)
    clauses, withheld = [whole] if whole else [], None
    for index, (step, values) in enumerate(zip(skeleton.steps, every, strict=True)):
        if step.voice == "next_page":
            clauses[-1] = clauses[-1]._replace(remarks=("next page",))
        if step.voice in ("asked", "precondition") and not whole:
            at = skeleton.withheld if step is skeleton.steps[-1] else ""
            withheld = next((it for it in values if it.argument.at == at), None)
            values = [it for it in values if it is not withheld]
            unsaid = {it.argument.key for it in values if _goes_unsaid(it, step, clauses)}
            known = {it.argument.key for it in values if _was_named(it, step, clauses)}
            clauses.append(_clause(index, step, values, unsaid, known, speaker, at))
    doubts = (
        it for clause in clauses if clause.is_built_in for it in about_phrase(clause.step.tool)
    )
    return Request(tuple(clauses), held, withheld, tuple(_asides(skeleton, every)), tuple(doubts))


def _asides(skeleton: Skeleton, every: list[list[Value]]) -> Iterator[tuple[Step, Value]]:
    told = [
        it for step in skeleton.steps if step.voice != "policy" for it in step.arguments.values()
    ]
    for step, values in zip(skeleton.steps, every, strict=True):
        for value in values if step.voice == "policy" else ():
            is_said = value.argument.value in told or isinstance(value, Reference)
            if not (is_said or _goes_unsaid(value, step, [])):
                yield step, value


def _whole_clause(skeleton: Skeleton, every: list[list[Value]], speaker: Speaker) -> Clause | None:
    """One for all the calls, in a workflow's own words. Of each name it reads the first value."""
    if not skeleton.phrase:
        return None
    steps, named = skeleton.steps, dict[str, Value]()
    own = [
        it
        for step, values in zip(steps, every, strict=True)
        if step.voice != "policy"
        for it in values
    ]
    for value in own:
        named.setdefault(value.argument.at, value)
    root = _root(len(steps) - 1, steps[-1], [*named.values()])
    vouched = {(n, at) for n, at in _vouched(own, steps) if parts(at)[0] in steps[n].vouched.fixed}
    found = speaker.of_calls(skeleton.phrase, steps, root, "", vouched)
    if not found:
        return None
    said = [it.argument.value for it in leaves_of(root) if it.argument.key in found.spans]
    spans, modifiers = dict(found.spans), []
    for value in own:
        step, leaves = steps[value.argument.call], [*leaves_of(value)]
        spans |= {
            it.argument.key: found.text
            for it in leaves
            if it.argument.key in vouched
            and it.argument.key not in spans
            and isinstance(it, Literal)
            and it.is_choice
        }
        known = (
            it
            for it in leaves
            if isinstance(it, Reference)
            or it.argument.key in spans
            or (it.argument.value in said and not isinstance(it.argument.value, bool))
        )
        rest = changed(value, {it.argument.key: None for it in known})
        if rest and not _goes_unsaid(value, step, [], says_the_mode=False):
            modifiers += [
                Modifier(_roles(it, step, has_record=True), it) for it in _unwrapped([rest])
            ]
            said += [it.argument.value for it in leaves]
    whole = (Part(Piece(found.text)),)
    return Clause(len(steps) - 1, steps[-1], "", whole, tuple(modifiers), spans=spans)


def _root(call: int, step: Step, values: Sequence[Value]) -> Fields:
    return Fields(Argument(call, "", step.tool.unknown, None), tuple(("", it) for it in values))


def _vouched(values: Sequence[Value], steps: Sequence[Step]) -> set[Key]:
    keys = (it.argument.key for value in values for it in leaves_of(value))
    return {(call, at) for call, at in keys if parts(at)[0] in steps[call].vouched.values}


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
    return Literal(
        argument, bool(node and node.choices) or argument.parameter.choices.basis == "stated"
    )


def _goes_unsaid(
    value: Value, step: Step, earlier: list[Clause], *, says_the_mode: bool = True
) -> bool:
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
        or (at == child("", step.tool.switch) and bool(step.tool.mode) and says_the_mode)
    )


def _was_named(value: Value, step: Step, earlier: list[Clause]) -> bool:
    """Is it what holds the call's record, and was it named for the call before?"""
    _, at, _, given = value.argument
    duty = step.tool.behaviour.duties.get(at)
    is_holder = at in step.tool.behaviour.scope or (
        duty and duty.kind == "holder" and step.tool.needs(at[1:])
    )
    is_same = any(it.step.arguments.get(at[1:]) == given for it in earlier[-1:])
    return bool(is_holder and is_same and isinstance(value, Literal))


def _clause(
    call: int,
    step: Step,
    values: list[Value],
    unsaid: set[Key],
    known: set[Key],
    speaker: Speaker,
    withheld: str,
) -> Clause:
    """By the first phrase that fits: its example's, its tool's, or the built-in one.

    A rule's phrase leaves the `known` values out, if it can.
    """
    root = _root(call, step, values)
    brief = [_root(call, step, [it for it in values if it.argument.key not in known])] * bool(known)
    templates = ((step.phrase, _vouched(values, [step] * (call + 1))), (step.tool.own_phrase, ()))
    for (template, vouched), given in product(templates, (*brief, root)):
        if template and (own := speaker.of_calls(template, [step], given, withheld, vouched)):
            unsaid |= known if given is not root else set()
            # One phrase for all of a tool's modes must tell them apart.
            unsaid -= set() if "modes" in template.keys else {(call, child("", step.tool.switch))}
            stated = dict.fromkeys(own.spans)
            rest = (changed(it, stated) for it in values if it.argument.key not in unsaid)
            inside = [it for it in leaves_of(root) if it.argument.key in stated]
            modifiers = _modifiers(step, _unwrapped(filter(None, rest)), inside)
            return Clause(
                call, step, "", (Part(Piece(own.text)),), modifiers, _remarks(step), own.spans
            )
    said = {
        it.argument.at: it
        for it in _unwrapped(it for it in values if it.argument.key not in unsaid)
    }
    found = tuple(_parts(step, said))
    filled = [it.value for it in found if it.value]
    modifiers = _modifiers(
        step, (it for it in said.values() if not any(it is other for other in filled)), filled
    )
    verb = step.tool.phrase.value.verb
    return Clause(call, step, verb, found, modifiers, _remarks(step), is_built_in=True)


def _modifiers(
    step: Step, values: Iterable[Value], inside: Sequence[Value]
) -> tuple[Modifier, ...]:
    """`inside` are the values that the phrase has said."""
    has_record = any(first_item(it).argument.parameter.identity for it in inside)
    modifiers = []
    for value in values:
        roles = _roles(value, step, has_record)
        if any(isinstance(it, Reference) for it in inside) and roles[1:2] in (
            ("name",),
            ("title",),
        ):
            roles = ("plain",)  # "Named" would seem to go on about the record that is pointed to.
        has_record |= roles[0] == "target"
        modifiers.append(Modifier(roles, value))
    return tuple(modifiers)


def _remarks(step: Step) -> tuple[str, ...]:
    is_over = (
        step.violates
        and step.violates.keyword in ("maximum", "exclusiveMaximum")
        and step.tool.behaviour.effect == "read"
    )
    known = [step.tool.parameter(at) for at, _ in leaves(step.arguments)]
    has_zone = any(it.kind.name == "time zone" for it in known)
    has_zone &= any(it.form not in ("", "date") for it in known)
    holds = {"recheck": step.is_recheck, "exactly": is_over, "own clock": has_zone}
    return tuple(key for key, it in holds.items() if it)


def _parts(step: Step, values: dict[str, Value]) -> Iterator[Part]:
    for piece in step.tool.phrase.value.pieces:
        filler = values.get(piece.hole)
        if filler and not filler.argument.parameter.phrase:
            yield Part(piece, filler)
        elif not (piece.hole and piece.lead):
            yield Part(piece)
        elif (
            piece.text
            and not filler
            and find(step.arguments, piece.hole)
            and piece.hole not in step.tool.behaviour.scope
        ):
            yield Part(piece)  # What is withheld is still spoken of: "add it to an order".


def _unwrapped(values: Iterable[Value]) -> Iterator[Value]:
    """The fields of an object that only wraps them are said as the call's own."""
    for value in values:
        if (
            isinstance(value, Fields)
            and value.argument.parameter.role.value == "wrapper"
            and not value.argument.parameter.phrase
        ):
            yield from (it for _, it in value.fields)
        else:
            yield value


def _roles(value: Value, step: Step, has_record: bool) -> tuple[str, ...]:
    behaviour, (_, at, parameter, given) = step.tool.behaviour, value.argument
    role = parameter.role.value
    is_change = behaviour.action == "update" and at != behaviour.key and at not in behaviour.scope
    is_change &= not (parameter.identity and step.tool.needs(parts(at)[0]))
    is_change &= behaviour.key in behaviour.identifiers and step.tool.phrase.value.verb != "set"
    if isinstance(first_item(value), Fields) and parameter.role.basis != "stated":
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
    if isinstance(first_item(value), Reference):
        return ("taken",)
    plain = "change" if is_change else "flag" if isinstance(given, bool) else "plain"
    return (f"{role} in {behaviour.action}", role, plain) if given is not None else (plain,)
