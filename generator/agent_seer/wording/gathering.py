"""Finds the arguments of a call that the user has to bring up."""

from collections.abc import Iterator
from dataclasses import replace

from agent_seer.arguments.filling import twin_of
from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, child, is_within, leaves, scalars, values_at
from agent_seer.schema import Node
from agent_seer.wording.argument import Argument
from agent_seer.wording.composites import composed
from agent_seer.wording.joining import joined
from agent_seer.wording.speech import Speech
from agent_seer.wording.terms import Term
from agent_seer.words import split_name

#: An object with more values gets a phrase of its own, so that its name isn't repeated for each.
_MOST_LABELLED = 2
#: The roles of an object that only points at a record, as `parent: {page_id}` does.
_LINKS = ("parent", "from", "to", "assignee", "author", "reviewer", "copied to")


def gather(speech: Speech, earlier: list[Speech], withheld: str) -> list[Argument]:
    """`earlier` holds the speeches of the calls that the user has asked for before."""
    tool = speech.step.tool
    given = {
        name: value
        for name, value in speech.step.arguments.items()
        if name != tool.switch
        and child("", name) != withheld
        and not twin_of(name, speech.step.arguments)
    }
    node = tool.inputs.branch_for(given) if tool.inputs.branches else tool.inputs
    found = _fields(speech, node, "", given, "", True)
    if mode := tool.mode_named(speech.step.arguments.get(tool.switch)):
        needed = {child("", name) for name in mode.required if name not in node.required}
        found = (replace(it, required=True) if it.at in needed else it for it in found)
    recalled = [_recalled(speech, earlier, argument) for argument in found]
    return joined(speech, recalled)


def paired(speech: Speech, twin: Speech, argument: Argument) -> Argument:
    """The argument as it is said for two calls of one tool, which may differ in it."""
    theirs = next(iter(values_at(twin.step.arguments, argument.at)), argument.value)
    if theirs == argument.value:
        return argument
    both = [
        speech.value(argument.at, argument.slot, argument.value),
        twin.value(argument.at, argument.slot, theirs),
    ]
    return replace(argument, joined=speech.voice.templates.listed(both), is_pair=True)


def _fields(
    speech: Speech, node: Node, at: str, fields: dict[str, Json], prefix: str, required: bool
) -> Iterator[Argument]:
    """An object's fields count as arguments, under its name if that tells them from others."""
    for name, value in fields.items():
        place = child(at, name)
        slot = speech.slot(place, node.properties.get(name, node.additional), value)
        needed = name in node.required
        if speech.is_silent(place, slot, value, needed and (not at or len(fields) > 1)):
            continue
        if at and needed and speech.echoes(place, slot, value):
            continue
        items = [(place, slot, value)]
        if isinstance(value, list) and value:
            pairs = ((child(place, index), item) for index, item in enumerate(value))
            items = [(p, speech.slot(p, slot.node.items, item), item) for p, item in pairs]
        _, inner, item = items[0]
        if inner.is_held and inner is not slot and speech.is_silent(place, inner, value, needed):
            continue
        term = speech.term(slot if isinstance(item, (dict, list)) else inner)
        if inner.role == "upload" and inner is not slot:
            slot = replace(slot, concept=inner.concept)
        if prefix:
            term = _within(speech, term, prefix)
        argument = Argument(place, _as_flag(speech, slot, value), slot, term, required and needed)
        if _is_command_line(speech, argument):
            words = (speech.stated(p, word) for p, _, word in items)
            line = speech.voice.templates.word("quoted", text=" ".join(words))
            argument = replace(argument, value=line, joined=line)
        is_whole = slot.is_held or place in speech.step.taken
        is_nested = isinstance(item, dict) and not is_whole
        if is_nested and all(_is_record(it, item) for _, it, item in items):
            yield from _opened(speech, argument, items, node, prefix)
        else:
            yield argument


def _is_command_line(speech: Speech, argument: Argument) -> bool:
    """Is it a list of words that a person would type in one go?"""
    value, names = argument.value, speech.voice.grammar.table("command_lines")
    if not (isinstance(value, list) and value[1:] and argument.term.words in names):
        return False
    is_taken = any(is_within(at, argument.at) for at in speech.step.taken)
    return not is_taken and all(isinstance(it, str) and it and " " not in it for it in value)


def _as_flag(speech: Speech, slot: Slot, value: Json) -> Json:
    """A choice of 0 or 1, or of "no" or "yes", is said as a flag is."""
    if value in ("true", "false") and not slot.node.choices and slot.name.lower() != "value":
        return value == "true"
    if not slot.node.choices and value in ("yes", "no", "1", "0"):
        is_asked = speech.voice.grammar.expanded(slot.name)[:1] in (["is"], ["has"])
        if is_asked or (value.isalpha() and {"yes", "no"} <= {*split_name(slot.description)}):
            return value in ("yes", "1")
    if slot.node.type == "integer" and value in (0, 1) and not slot.node.choices:
        is_bit = [*map(slot.node.keywords.get, ("minimum", "maximum"))] == [0, 1]
        if is_bit or speech.voice.grammar.spec_says("numeric_flag", slot.description):
            return value == 1
    if value not in slot.node.choices or slot.node.title_of(value):
        return value
    spelled = {str(it).strip().lower() for it in slot.node.choices}
    said, truths = str(value).strip().lower(), speech.voice.grammar.table("truths").items()
    # Beside a yes and a no there may be an "only", but a 0 and a 1 must be all.
    pairs = (it for it in truths if spelled == {*it} or (spelled > {*it} and it[0].isalpha()))
    on, off = next(pairs, ("", ""))
    is_flag = on and speech.term(slot).role not in ("state", "kind") and not slot.is_opaque
    return said == on if is_flag and said in (on, off) else value


def _within(speech: Speech, term: Term, holder: str) -> Term:
    word = speech.voice.templates.word
    holder = holder.replace('"', "")
    label, thing = (word("part", whole=holder, label=it) for it in (term.label, term.thing))
    return replace(
        term, label=label, thing=thing, holder=holder, role="", is_reference=False, mentions=()
    )


def _is_record(slot: Slot, value: Json) -> bool:
    return isinstance(value, dict) and bool(value) and value.keys() <= slot.node.properties.keys()


def _opened(
    speech: Speech, whole: Argument, items: list[tuple[str, Slot, Json]], holder: Node, prefix: str
) -> Iterator[Argument]:
    """The fields of an object or of a list's only object; or the whole, with them as its parts."""
    grammar, term = speech.voice.grammar, whole.term
    (at, slot, item), *others = items
    noun = grammar.words.singular(term.words.split()[-1])
    is_subject = noun in (speech.behaviour.entity or "").split()[-1:]
    is_subject = is_subject or speech.voice.actions.object_of(speech.step.tool) == noun
    is_subject = is_subject or (not others and [noun, "id"] in map(grammar.expanded, item))
    is_wrapper = term.role == "wrapper" and (
        item is whole.value or whole.required or noun == "body"
    )
    is_wrapper |= item is whole.value and bool(grammar.pattern("envelopes").fullmatch(term.words))
    is_subject = is_subject or (whole.required and _is_only_object(speech, whole, holder))
    shared = item.keys() & holder.properties.keys() if whole.slot.name != "body" else ()
    collides = any(it not in slot.node.required or not _is_echo(speech, it, item) for it in shared)
    flags = {name: it for name, it in item.items() if isinstance(it, bool)}
    size = len(scalars(item))
    is_small = size <= _MOST_LABELLED
    if others:
        is_subject = is_subject or noun == "body"
        yield _as_one_list(
            speech, replace(_with_parts(speech, whole, items), is_subject=is_subject)
        )
    elif term.role == "sort" and is_small:
        for it in _fields(speech, slot.node, at, item, "", whole.required):
            is_field = it.term.role != "direction" and isinstance(it.value, str)
            yield replace(it, term=replace(it.term, role="sort")) if is_field else it
    elif term.role in _LINKS and size == 1:
        for it in _fields(speech, slot.node, at, item, "", whole.required):
            yield replace(
                it, term=replace(it.term, role=term.role, is_reference=False, mentions=())
            )
    elif (is_wrapper or is_subject) and not collides:
        prefix = prefix or ("" if is_subject else _qualifier(speech, term))
        yield from _fields(speech, slot.node, at, item, prefix, whole.required)
    elif item is whole.value and (is_small or len(item) == 1 or len(flags) == len(item)):
        yield from _fields(speech, slot.node, at, item, term.label, whole.required)
    elif item is whole.value and flags:
        rest = {name: it for name, it in item.items() if name not in flags}
        yield from _opened(speech, replace(whole, value=rest), [(at, slot, rest)], holder, prefix)
        yield from _fields(speech, slot.node, at, flags, term.label, whole.required)
    else:
        whole = _with_parts(speech, whole, items)
        [fields] = whole.parts
        # One span, one condition or one record says all that the object around it would.
        is_all = len(fields) == 1 and (
            fields[0].term.role in ("span", "condition", "spot")
            or noun in (fields[0].term.entity.rpartition(" ")[2], fields[0].term.label)
        )
        if is_all:
            mentions = (*fields[0].term.mentions, *term.mentions)
            whole = replace(fields[0], term=replace(fields[0].term, mentions=mentions))
        yield whole


def _is_only_object(speech: Speech, whole: Argument, holder: Node) -> bool:
    """A tool's one object holds what is written, if the tool is named for it."""
    grammar, tool = speech.voice.grammar, speech.step.tool
    if speech.behaviour.action not in ("create", "update") or isinstance(whole.value, list):
        return False
    is_alone = sum(bool(it.properties) for it in holder.properties.values()) == 1
    return is_alone and not grammar.roots(whole.term.words).isdisjoint(
        grammar.roots(tool.chosen_name)
    )


def _is_echo(speech: Speech, name: str, item: dict[str, Json]) -> bool:
    return bool(speech.step.arguments.get(name) == item[name])


def _qualifier(speech: Speech, wrapper: Term) -> str:
    """The `screenshotOptions` of a crawl hold the "screenshot quality", and not just a quality."""
    grammar = speech.voice.grammar
    found = grammar.pattern("qualified_wrappers").fullmatch(wrapper.words)
    own = grammar.roots(speech.step.tool.chosen_name)
    return found[1] if found and not grammar.roots(found[1]) & own else ""


def _with_parts(speech: Speech, whole: Argument, items: list[tuple[str, Slot, Json]]) -> Argument:
    parts = (_fields(speech, it.node, at, value, "", whole.required) for at, it, value in items)
    return replace(whole, parts=tuple(tuple(composed(speech, [*it])) for it in parts))


def _as_one_list(speech: Speech, whole: Argument) -> Argument:
    """Objects that each hold one value of the same sort are a list of those values."""
    fields = [field for part in whole.parts for field in part]
    first, templates = fields[0].term if fields else whole.term, speech.voice.templates
    is_flat = len(fields) == len(whole.parts) and all(
        it.is_plain and it.term.label == first.label and not (it.is_many or speech.is_taken(it.at))
        for it in fields
    )
    if not is_flat or first.role in ("name", "title", "text", "pair", "condition", "span"):
        return whole
    said = [
        templates.word("bracketed", text=it.joined)
        if it.joined
        else speech.value(it.at, it.slot, it.value)
        for it in fields
    ]
    is_told = first.words == "id" or first.label == whole.term.label
    holder = speech.voice.grammar.words.singular(whole.term.label)
    term = whole.term if is_told else first if whole.is_subject else _within(speech, first, holder)
    return replace(fields[0], joined=templates.listed(said), is_pair=True, term=term)


def _recalled(speech: Speech, earlier: list[Speech], argument: Argument) -> Argument:
    """A place is said once, and a record that was named before becomes "that issue"."""
    is_place = argument.slot.role in ("owner", "repository")
    if taken := speech.step.taken.get(argument.at):
        if taken.is_repeated:
            speech.value(argument.at, argument.slot, argument.value)
        return replace(argument, known="record") if taken.is_repeated else argument
    if argument.required and argument.slot.node.choices:
        return _chosen_before(speech, earlier, argument)
    if not (is_place or argument.term.is_reference):
        return argument
    for other in earlier:
        given = [(child("", name), value) for name, value in other.step.arguments.items()]
        given += [it for it in leaves(other.step.arguments) if it[0] in other.behaviour.identifiers]
        for theirs, value in given:
            same = other.behaviour.identifiers.get(theirs) == argument.slot.identity
            if value == argument.value and (same or is_place) and theirs in other.sources:
                speech.repeat(argument.at, value, other.sources, theirs)
                return replace(argument, known="place" if is_place else "record")
    return argument


def _chosen_before(speech: Speech, earlier: list[Speech], choice: Argument) -> Argument:
    """A setting that an earlier call needed too, such as a provider, holds for the whole task."""
    name, is_setting = choice.slot.name, choice.term.role in ("by manner", "format")
    for other in earlier if is_setting else ():
        if other.step.arguments.get(name) == choice.value and choice.at in other.sources:
            speech.repeat(choice.at, choice.value, other.sources, choice.at)
            return replace(choice, known="place")
    return choice
