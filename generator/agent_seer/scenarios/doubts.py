"""The guesses that a call rests on, each with the rule that would settle it."""

from collections import defaultdict
from collections.abc import Iterator

from agent_seer.files.yaml_text import yaml_key
from agent_seer.jsondata import (
    Json,
    child,
    dotted,
    is_within,
    leaves,
    name_at,
    parent,
    parts,
    starred,
)
from agent_seer.model.graph import Link
from agent_seer.model.profile import Fact, Profile, Rival
from agent_seer.model.scenario import Doubt
from agent_seer.scenarios.skeleton import Step, Taken
from agent_seer.schema import Node

_QUOTED = 100
_MOST_NESTED = 6
_MAKESHIFT = "none of the values that are known for it fits here"


def about_tool(tool: str, why: str, rule: str) -> Doubt:
    return Doubt(tool, why, f"tools: {{{yaml_key(tool)}: {{{rule}}}}}")


def about_link(link: Link) -> Doubt:
    source = f"from: {yaml_key(link.producer)}, field: {yaml_key(link.field)}"
    sink = f"to: {yaml_key(link.consumer)}, param: {yaml_key(link.param_name)}"
    mend = f"links: [{{{source}, {sink}}}]"
    return Doubt(f"{link.consumer}.{link.param_name}", link.guess, mend)


def about_reference(
    link: Link, producer: Profile, consumer: Profile, taken: Taken
) -> Iterator[Doubt]:
    """Is it plain which value of the result the request points to, and that anyone would?"""
    is_named = taken.is_subject and producer.behaviour.responses and taken.pick and taken.pick.label
    is_listed = bool(taken.pick) and (producer.behaviour.action == "list" or bool(is_named))
    is_beside = producer.behaviour.action == "list" and not taken.pick
    # In a map, records stand side by side under keys that mean nothing.
    alike = [
        it.at
        for it in producer.behaviour.provides
        if it.own and name_at(it.at) == name_at(link.field)
    ]
    holders = [
        parent(parent(it)) for it in alike if producer.behaviour.responses and parent(parent(it))
    ]
    is_beside |= holders.count(parent(parent(link.field))) > 1
    if link.field.count("*") > is_listed or is_beside or not (taken.is_subject or producer.noun):
        ends = f"from: {yaml_key(link.producer)}, to: {yaml_key(link.consumer)}"
        ends += f", param: {yaml_key(link.param_name)}"
        why = f"no request can say which {link.field} of {link.producer} is meant"
        yield Doubt(f"{link.consumer}.{link.param_name}", why, f"forbid_links: [{{{ends}}}]")
    elif (
        taken.pick
        and not taken.pick.label
        and not (taken.is_subject and consumer.behaviour.effect == "read")
    ):
        why = "nothing says by what people know its records, so one is picked by its place"
        is_known = producer.behaviour.responses or not producer.behaviour.assumed_returns
        yield _about_use(producer, why, "known_by: ..." if is_known else "response: {...}")
    parameter = consumer.parameter(link.param)
    holder = parent(link.param.removesuffix("/*"))
    is_outer = not holder or consumer.parameter(holder).role.value == "wrapper"
    if not (
        (parameter.noun and is_outer) or parameter.is_held or parameter.label.basis == "stated"
    ):
        why = "nothing says what a request calls the record that it takes"
        yield _about_parameter(consumer, link.param, why, "label: ...")


def about_check(step: Step) -> Iterator[Doubt]:
    """For a call that a policy puts first. A flag in its result may say not to go on."""
    flags = [
        at for at, it in leaves(step.result) if isinstance(it, bool) and "*" not in starred(at)
    ]
    if flags and not (step.tool.behaviour.responses or step.tool.fake):
        why = f"its {name_at(flags[0])} is made up, and a careful agent may stop at it"
        yield _about_use(step.tool, why, "response: {...}")


def about_phrase(tool: Profile) -> Iterator[Doubt]:
    """For a call that is said by its built-in phrase."""
    if tool.own_phrase:
        why = "its phrase prints a value that a request doesn't give; put that part in {% if %}"
        yield _about_use(tool, why, "phrase: ...")
    elif tool.phrase.is_guess:
        yield _about_use(tool, _why(tool.phrase), "phrase: ...")


def _about_use(tool: Profile, why: str, rule: str) -> Doubt:
    own = f"modes: {{{yaml_key(tool.mode)}: {{{rule}}}}}" if tool.mode else rule
    return about_tool(tool.name, why, own)


def about_call(step: Step, *, withheld: str, is_repeated: bool, is_worded: bool) -> Iterator[Doubt]:
    """`is_repeated`: the tool is called for another thing too. `is_worded`: in the user's words."""
    tool = step.tool
    facts: dict[str, Fact[object]] = {"effect: ...": tool.effect}
    facts |= {} if step.vouched.is_enough else {"suffices: true": tool.suffices}
    yield from (_about_use(tool, _why(it), rule) for rule, it in facts.items() if it.is_guess)
    if tool.answers.is_guess and not step.forbidden:
        yield about_tool(tool.name, _why(tool.answers), "fake: ...")
    spelled = {n: it for n, it in step.arguments.items() if not tool.parameter(child("", n)).phrase}
    nested = [at for at, _ in leaves(spelled) if "." in dotted(at)]
    if len(nested) > _MOST_NESTED and not (tool.own_phrase or is_worded):
        why = "with so many values in objects, a request reads like a form"
        yield _about_use(tool, why, "phrase: ...")
    for name, value in step.arguments.items():
        at = child("", name)
        yield from _about_value(step, at, tool.inputs.at(at), value)
    yield from _about_order(step)
    for at in (child("", it) for it in sorted(step.vouched.strays)):
        if tool.parameter(at).fits.rule != "a rule":
            why = "the example that the other values come from doesn't give it"
            yield _about_parameter(tool, at, why, "fits: true")
    for at in step.makeshift:
        is_told = tool.parameter(at).origin.is_guess or tool.parameter(at).is_held
        if not (is_told or any(is_within(at, it) for it in step.taken)):
            yield _about_parameter(tool, at, _MAKESHIFT, "values: [...]")
    given = {it for it in step.arguments if it != tool.switch and child("", it) != withheld}
    for rival in tool.rivals if step.voice != "policy" else ():
        if rival.needs <= given <= rival.takes and _is_as_good(rival, step, is_repeated):
            yield about_tool(tool.name, f"{rival.tool} may do as well", "rivals: []")


def _about_order(step: Step) -> Iterator[Doubt]:
    """Moments are drawn one by one, so two of them may make a range that runs backwards."""
    tool, alike = step.tool, defaultdict(list)
    for at, value in leaves(step.arguments):
        it = tool.parameter(at)
        is_bound = it.role.value == "relation" or it.fits.rule == "a rule" or it.is_held
        if it.form and value is not None and not is_bound:
            alike[parent(at), it.form == "time", it.kind.days].append(at)
    for (holder, *_), places in alike.items():
        starts = {at: child(holder, tool.parameter(at).after) for at in places}
        firsts = [at for at in places if starts[at] not in starts]
        is_drawn = any(
            at not in step.taken and parts(at)[0] not in step.vouched.values for at in firsts
        )
        if firsts[1:] and is_drawn and len(names := [*dict.fromkeys(map(dotted, firsts))]) > 1:
            why = f"nothing says whether {names[0]} comes before {names[1]}"
            ordered = ", ".join(map(yaml_key, names[:2]))
            yield about_tool(tool.name, why, f"constraints: [{{ordered: [{ordered}]}}]")


def _is_as_good(rival: Rival, step: Step, is_repeated: bool) -> bool:
    """A tool for a batch is the right one for several things, and for no single one."""
    lists = [
        len(it)
        for name, it in step.arguments.items()
        if name in rival.needs and isinstance(it, list)
    ]
    return not rival.is_batch or (1 in lists if lists else is_repeated)


def _about_value(step: Step, at: str, node: Node | None, value: Json) -> Iterator[Doubt]:
    node = node.branch_for(value) if node else None
    tool, parameter = step.tool, step.tool.parameter(at, node)
    is_known = at in step.taken or parameter.is_held or value is None or bool(node and node.choices)
    is_known |= (top := parts(at)[0]) in step.vouched.values
    facts: dict[str, Fact[object]] = {} if is_known else {"values: [...]": parameter.origin}
    facts |= {} if top in step.vouched.options else {"fits: true": parameter.fits}
    facts |= {} if step.phrase else {"label: ...": parameter.label}
    yield from (
        _about_parameter(tool, at, _why(it), rule) for rule, it in facts.items() if it.is_guess
    )
    is_whole = parameter.origin.value != "schema" and (
        not isinstance(value, list) or value in parameter.values
    )
    if isinstance(value, dict | list) and not is_whole:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _about_value(
                step, child(at, key), node.below(str(key)) if node else None, item
            )


def _about_parameter(tool: Profile, at: str, why: str, rule: str) -> Doubt:
    if not (name := dotted(at)):
        return about_tool(tool.name, why, "constraints: [...]")
    mend = about_tool(tool.name, why, f"parameters: {{{yaml_key(name)}: {{{rule}}}}}").mend
    return Doubt(f"{tool.name}.{name}", why, mend)


def _why(fact: Fact[object]) -> str:
    words = " ".join(fact.words.split())
    words = words if len(words) <= _QUOTED else f"{words[:_QUOTED]}..."
    return f'{fact.rule}: "{words}"' if words else fact.rule
