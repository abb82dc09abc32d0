"""Puts one call into a clause: "close issue 317 in acme/web as not planned"."""

from dataclasses import dataclass

from agent_seer.jsondata import child
from agent_seer.wording.assurances import assurances
from agent_seer.wording.choices import make_specific
from agent_seer.wording.fitting import fit_arguments
from agent_seer.wording.gathering import gather, paired
from agent_seer.wording.head import Head
from agent_seer.wording.notes import sentences, shared
from agent_seer.wording.paging import Paging
from agent_seer.wording.phrasing import Phrase, Phraser
from agent_seer.wording.speech import Speech
from agent_seer.wording.subject import describe_subject
from agent_seer.wording.templates import PLACES

#: With more phrases than this after its head, a clause reads like a form.
_MOST_IN_CLAUSE = 3
_MOST_OF_A_PLACE = 2
#: A longer name would keep a change's new value waiting.
_MOST_RECORD_WORDS = 11
_LONGEST = 120


@dataclass(frozen=True, eq=False)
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
    make_specific(head)
    describe_subject(head)
    fit_arguments(head, withheld)
    paging = Paging(head)
    phraser = Phraser(head)
    phrases = phraser.phrases()
    if head.new_value:
        said_anew = word("new value", value=head.value(head.new_value), verb=head.verb)
        phrases.insert(0, Phrase("last", said_anew))
    if head.grammar.table("shared_openings"):
        phrases = _uncrowded(phraser, phrases)
    inner = [it for it in phrases if it.place != "note"]
    notes = [it for it in phrases if it.place == "note"]
    # Paging can trail a clause that is the whole request.
    is_short = not (notes or any(it.place in ("that", "aside") for it in inner))
    if is_short and not paging.has_limit and head.grammar.table("shared_openings"):
        inner += [Phrase("aside", it) for it in paging.said(aside=True)]
    else:
        notes += [Phrase("note", it) for it in paging.said(aside=False)]
    notes += [Phrase("note", it) for it in assurances(speech, arguments)]
    if changes := _as_changes(phraser, inner, notes, key):
        text, *said = sentences(speech, changes, opens=True)
    else:
        text, said = _framed(speech, head.text, inner, key), sentences(speech, notes)
        if len(notes) == 1 and _can_follow(head, text, said[0]):
            text, said = word("commands", commands=[text, *said], contrast=False), []
    speech.source_twins()
    if speech.step.tool.switch:
        stating = head.text if head.text in text else text
        speech.stated(child("", speech.step.tool.switch), stating)
    return Clause(text, tuple(said))


def _framed(speech: Speech, head: str, phrases: list[Phrase], key: str) -> str:
    places: dict[str, list[str]] = {place: [] for place in PLACES}
    for phrase in phrases:
        places[phrase.place].append(phrase.text)
    return speech.voice.templates.frame(
        ("clause",), key, head=head, withs=places.pop("with"), sets=places.pop("set"), **places
    )


def _can_follow(head: Head, clause: str, note: str) -> bool:
    """One short command joins the clause of a write: "create a list and make it private"."""
    grammar = head.grammar
    is_plain = grammar.pattern("follow_ons").match(note) and "," not in clause + note
    is_deed = head.behaviour.effect == "write" and not head.says("changes")
    return bool(is_plain) and is_deed and len(clause + note) <= _LONGEST


def _uncrowded(phraser: Phraser, phrases: list[Phrase]) -> list[Phrase]:
    """What the clause has no room for goes into sentences of its own."""
    taken = sum(it.place in ("after", "aside") and it.sort != "format" for it in phrases)
    room = max(_MOST_IN_CLAUSE - taken, 1)
    is_closed = any(it.place == "last" for it in phrases)
    room = 0 if is_closed else min(room, _MOST_OF_A_PLACE)
    withs = [it for it in phrases if it.place == "with"]
    if len(withs) > room:
        telling = phraser.head.grammar.pattern("telling").search
        arguments = [(it, it.argument) for it in withs if it.argument]
        best = [it for it, argument in arguments if telling(argument.term.words)]
        needed = [it for it, argument in arguments if argument.required]
        best = best or needed * (len(needed) <= room)
        # A bare head, such as "create an employee", would say nothing.
        is_bare = room == _MOST_OF_A_PLACE and not phraser.head.entities and len(withs) > room + 1
        withs = (
            best[:room]
            or withs[:is_bare]
            or [it for it, a in arguments if a.term.words == "subject"]
        )
    moved = [it if it.place != "with" or it in withs else phraser.apart(it) for it in phrases]
    conditions = [it for it in moved if it.place == "that"]
    if not conditions:
        return moved
    others, said = [it for it in moved if it not in conditions], [it.text for it in conditions]
    # With "and" both within and between them, conditions would be hard to follow.
    if len({it.partition(" ")[0] for it in said}) == 1:
        said = shared(phraser.speech, conditions)
    has_plural = any(map(phraser.head.grammar.words.is_plural, phraser.head.phrase.split()))
    if len(conditions) <= room and has_plural and not withs:
        return [*others, *(Phrase("that", it) for it in said)]
    return [Phrase("note", phraser.word("only", conditions=said)), *others]


def _as_changes(
    phraser: Phraser, inner: list[Phrase], notes: list[Phrase], key: str
) -> list[Phrase]:
    """An update is better said as its changes. The first of them names the record."""
    head = phraser.head
    # "Rename issue 7" reads better than "change the title of issue 7".
    changes = [it for it in notes if it.names_record]
    first = min(changes, key=_rank_as_first_change, default=None)
    if not first or any(it.place != "after" for it in inner):
        return []
    opening = head.grammar.pattern("plain_update").match(head.phrase)
    if not (opening and head.text.startswith(opening[0])):
        return []
    if opening.groupdict().get("open") and not (inner or head.entities):
        return []
    if field := opening.groupdict().get("field"):
        named = (it for it in changes if head.grammar.roots(field) <= _roots(head, it))
        if not (first := next(named, None)) or head.speech.voice.has_rival(head.speech.step.tool):
            return []
    record = _framed(head.speech, head.text[opening.end() :], inner, key)
    if len(record.split()) > _MOST_RECORD_WORDS or _has_goal(head):
        return []
    return [phraser.about(first, record), *(it for it in notes if it is not first)]


def _has_goal(head: Head) -> bool:
    """The "to" of a new value would then be a second one."""
    return head.grammar.link("destination") in head.phrase.split()


def _roots(head: Head, change: Phrase) -> frozenset[str]:
    """Any flag is a state."""
    assert change.argument is not None
    return head.grammar.roots(change.argument.term.words + " state" * change.is_source)


def _rank_as_first_change(phrase: Phrase) -> tuple[bool, bool, bool, int]:
    assert phrase.argument is not None
    words = phrase.argument.term.label.count(" ")
    return phrase.sort != "name", phrase.is_source, phrase.argument.is_many, words
