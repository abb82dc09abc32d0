"""Makes one argument of several that people say together."""

from dataclasses import replace

from agent_seer.wording.argument import Argument
from agent_seer.wording.composites import composed
from agent_seer.wording.speech import Speech
from agent_seer.wording.terms import Term


def joined(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    for join in (_with_owner, _with_description, _with_sort, composed, _with_one_value):
        arguments = join(speech, arguments)
    return arguments


def _with_owner(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """An owner and a repository are one name."""
    named = [a for a in arguments if isinstance(a.value, str) and a.at not in speech.step.taken]
    owners = {tuple(a.term.words.split()[:-1]): a for a in named if a.slot.role == "owner"}
    homes = speech.voice.grammar.table("repository_homes")
    for home in (a for a in named if a.required and a.term.words in homes and not a.slot.is_opaque):
        owners.setdefault((), home)
    for repository in filter(_is_short_repository, named):
        if owner := owners.pop(tuple(repository.term.words.partition("repo")[0].split()), None):
            name = "/".join(speech.stated(a.at, a.value) for a in (owner, repository))
            whole = replace(repository, joined=name, known=owner.known and repository.known)
            arguments = [whole if a is repository else a for a in arguments if a is not owner]
    return arguments


def _is_short_repository(argument: Argument) -> bool:
    slot, term = argument.slot, argument.term
    is_one = slot.role == "repository" or (term.entity == "repository" and not slot.is_opaque)
    return is_one and "/" not in argument.value and term.role != "name"


def _with_description(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """An element's selector goes in brackets after what a person calls it."""
    for selector in [it for it in arguments if it.slot.role == "selector" and not it.joined]:
        stem = selector.term.words.split()[:-1]
        names = [[*stem, it] for it in speech.voice.grammar.table("element_names")]
        name = next((it for it in arguments if it.term.words.split() in names), selector)
        if name is not selector and name.is_plain and not speech.step.taken:
            what, where = (speech.value(it.at, it.slot, it.value) for it in (name, selector))
            text = speech.voice.templates.word("described", what=what, value=where)
            mentions = (*name.term.mentions, *selector.term.mentions)
            whole = replace(selector, joined=text, term=replace(selector.term, mentions=mentions))
            arguments = [whole if it is selector else it for it in arguments if it is not name]
    return arguments


def _with_sort(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """An `owner_type` says what sort of record the `owner_id` names: "team 7 as the owner"."""
    if not speech.voice.grammar.verbs:
        return arguments
    for sort in [it for it in arguments if it.term.role == "whose type" and it.slot.node.choices]:
        part = sort.term.words.removesuffix(" type")
        record = next((it for it in arguments if it.term.words in (part, f"{part} id")), None)
        if record and (whole := _of_sort(speech, record, sort, part)):
            arguments = [whole if it is record else it for it in arguments if it is not sort]
    return arguments


def _of_sort(speech: Speech, record: Argument, sort: Argument, part: str) -> Argument | None:
    grammar = speech.voice.grammar
    if not record.is_plain or speech.is_taken(record.at) or record.known or record.joined:
        return None
    noun = speech.value(sort.at, sort.slot, sort.value)
    if noun not in grammar.table("sorts_of_party"):
        return None
    text = f"{noun} {speech.value(record.at, record.slot, record.value)}"
    if record.slot.role == "owner":
        # It is said as the place of the work, which a person can't be.
        is_place = " ".join(grammar.expanded(noun)) in grammar.table("containers")
        return replace(record, joined=text) if is_place else None
    term = Term(part, part, "typed record", part, "", False, (), thing=part)
    return replace(record, joined=text, term=term)


def _with_one_value(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    """Two fields of one sort that hold the same text are said together."""
    seen: dict[tuple[str, str], Argument] = {}
    for it in arguments:
        if not isinstance(it.value, str) or it.term.role or it.term.entity or it.joined:
            continue
        first = seen.setdefault((it.value, it.slot.concept.name), it)
        if first is not it and not (speech.is_taken(it.at) or speech.is_taken(first.at)):
            speech.value(it.at, it.slot, it.value)
            label = speech.voice.templates.word("both", labels=[first.term.label, it.term.label])
            both = replace(first, term=replace(first.term, label=label, mentions=()))
            return [both if other is first else other for other in arguments if other is not it]
    return arguments
