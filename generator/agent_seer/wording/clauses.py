"""Puts one call into a clause: "close issue 317 in acme/web as not planned"."""

from dataclasses import dataclass

from agent_seer.arguments.filling import twin_of
from agent_seer.jsondata import child, is_within
from agent_seer.wording.fitting import fit_arguments
from agent_seer.wording.gathering import gather, paired
from agent_seer.wording.head import Head
from agent_seer.wording.notes import sentences, shared
from agent_seer.wording.paging import paging_notes
from agent_seer.wording.phrasing import Phrase, Phraser
from agent_seer.wording.speech import Speech
from agent_seer.wording.subject import describe_subject
from agent_seer.wording.templates import PLACES

#: With more phrases than this after its head, a clause reads like a form.
_MOST_IN_CLAUSE = 3
_MOST_OF_A_PLACE = 2
#: A longer name would keep a change's new value waiting.
_LONGEST_RECORD = 50


@dataclass(frozen=True)
class Clause:
    text: str
    #: Further wishes, each of which can stand as a sentence.
    notes: tuple[str, ...] = ()


def write_clause(
    speech: Speech, earlier: list[Speech], withheld: str, key: str, twin: Speech | None
) -> Clause:
    """`twin` is a second call of the same tool, which the clause asks for too."""
    word = speech.voice.templates.word
    arguments = gather(speech, earlier, withheld)
    if twin:
        arguments = [paired(speech, twin, argument) for argument in arguments]
    head = Head(speech, arguments, key)
    describe_subject(head)
    fit_arguments(head, withheld)
    paging = paging_notes(head)
    phraser = Phraser(head)
    phrases = phraser.phrases()
    if head.new_value:
        phrases.insert(0, Phrase("last", word("new value", value=head.value(head.new_value))))
    if head.grammar.table("shared_openings"):
        phrases = _uncrowded(phraser, phrases)
    inner = [it for it in phrases if it.place != "note"]
    notes = [it for it in phrases if it.place == "note"]
    change = _as_change(phraser, inner, notes, key)
    text = change or _framed(speech, head.text, inner, key)
    notes += [Phrase("note", it) for it in paging]
    if _needs_confirming(speech):
        notes.append(Phrase("note", word("confirmation")))
    said = sentences(speech, notes, further=bool(change))
    _source_repeated_fields(speech)
    if speech.step.tool.switch:
        stating = head.text if head.text in text else text
        speech.stated(child("", speech.step.tool.switch), stating)
    return Clause(text, said)


def _framed(speech: Speech, head: str, phrases: list[Phrase], key: str) -> str:
    places = {place: [it.text for it in phrases if it.place == place] for place in PLACES}
    return speech.voice.templates.frame(
        ("clause",), key, head=head, withs=places.pop("with"), sets=places.pop("set"), **places
    )


def _uncrowded(phraser: Phraser, phrases: list[Phrase]) -> list[Phrase]:
    """What the clause has no room for goes into sentences of its own."""
    room = max(_MOST_IN_CLAUSE - sum(it.place in ("after", "aside") for it in phrases), 1)
    is_closed = any(it.place == "last" for it in phrases)
    room = 0 if is_closed else min(room, _MOST_OF_A_PLACE)
    withs = [it for it in phrases if it.place == "with"]
    if len(withs) > room:
        needed = [it for it in withs if it.argument and it.argument.required]
        # A bare head, such as "create an employee", would say nothing.
        is_bare = room == _MOST_OF_A_PLACE and not phraser.head.entities and len(withs) > room + 1
        withs = needed if 0 < len(needed) <= room else withs[:is_bare]
    moved = [it if it.place != "with" or it in withs else phraser.apart(it) for it in phrases]
    conditions = [it for it in moved if it.place == "that"]
    if not conditions:
        return moved
    others, said = [it for it in moved if it not in conditions], shared(phraser.speech, conditions)
    if len(conditions) <= room and not withs:
        return [*others, *(Phrase("that", it) for it in said)]
    return [Phrase("note", phraser.word("only", conditions=said)), *others]


def _as_change(phraser: Phraser, inner: list[Phrase], notes: list[Phrase], key: str) -> str:
    """An update with little to change is better said as that change: "rename issue 7 to ..."."""
    head = phraser.head
    first = next((it for it in notes if it.names_record), None)
    if not first or len(notes) > _MOST_OF_A_PLACE or any(it.place != "after" for it in inner):
        return ""
    opening = head.grammar.pattern("plain_update").match(head.phrase)
    if not (opening and head.text.startswith(opening[0])):
        return ""
    record = _framed(head.speech, head.text[opening.end() :], inner, key)
    if len(record) > _LONGEST_RECORD:
        return ""
    notes.remove(first)
    return phraser.about(first, record)


def _source_repeated_fields(speech: Speech) -> None:
    """A body field that repeats a parameter is stated with it."""
    for name in speech.step.arguments:
        if original := twin_of(name, speech.step.arguments):
            theirs = (it for at, it in speech.sources.items() if is_within(at, child("", original)))
            speech.sources[child("", name)] = next(theirs)


def _needs_confirming(speech: Speech) -> bool:
    """Would a careful agent, having read the tool, stop to ask whether it may go on?"""
    tool = speech.step.tool
    if speech.behaviour.effect == "read":
        return False
    asks = speech.voice.grammar.in_specs("asks_to_confirm")
    declined = any(v is False and asks.search(name) for name, v in speech.step.arguments.items())
    return not declined and any(map(asks.search, (tool.description, *tool.inputs.required)))
