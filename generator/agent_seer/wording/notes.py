"""Joins a call's further wishes into sentences: "make it bold and italic, but don't wrap it"."""

from collections import defaultdict

from agent_seer.wording.phrasing import Phrase
from agent_seer.wording.speech import Speech

_MOST_SHARING = 3
_LONGEST_PAIR = 80


def sentences(speech: Speech, notes: list[Phrase], *, further: bool) -> tuple[str, ...]:
    """`further` says that the clause has asked for the first of several changes."""
    grammar, word = speech.voice.grammar, speech.voice.templates.word
    joined: list[str] = []
    is_open = False
    for text in dict.fromkeys(shared(speech, notes)):
        is_command = grammar.pattern("commands").match(text) is not None
        is_negative = grammar.pattern("negative").match(text) is not None
        if is_open and is_command and len(joined[-1] + text) <= _LONGEST_PAIR:
            joined[-1] = word("two notes", first=joined[-1], second=text, contrast=is_negative)
            is_open = False
        else:
            joined.append(word("also", note=text) if further and not joined else text)
            # After "don't", it would be unclear whether the next command is forbidden too.
            is_open = is_command and not is_negative
    return tuple(joined)


def shared(speech: Speech, notes: list[Phrase]) -> list[str]:
    """Notes that open alike say their opening once."""
    openings = speech.voice.grammar.pattern("shared_openings")
    alike: dict[str | Phrase, list[Phrase]] = defaultdict(list)
    for note in notes:
        opening = openings.match(note.text)
        is_list = note.argument is not None and (note.argument.is_many or note.argument.parts)
        alike[opening[0] if opening and not is_list else note].append(note)
    texts = []
    for key, group in alike.items():
        count = -(-len(group) // _MOST_SHARING)
        for index in range(count):
            some = group[index * len(group) // count : (index + 1) * len(group) // count]
            texts.append(_merged(speech, key, some) if isinstance(key, str) else key.text)
    return texts


def _merged(speech: Speech, opening: str, notes: list[Phrase]) -> str:
    endings = list(dict.fromkeys(note.text.removeprefix(opening) for note in notes))
    if len(endings) == 1:
        return notes[0].text
    text = speech.voice.templates.word("shared", opening=opening, endings=endings)
    for note in notes:
        if note.is_source and note.argument:
            speech.restate(note.argument.at, text)
    return text
