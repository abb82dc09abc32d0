"""Joins a call's further wishes into sentences: "make it bold and italic, but don't wrap it"."""

from collections import defaultdict
from itertools import takewhile

from agent_seer.wording.phrasing import Phrase
from agent_seer.wording.speech import Speech

_MOST_SHARING = 4
_LONGEST_RUN = 130


def sentences(speech: Speech, notes: list[Phrase], *, opens: bool = False) -> list[str]:
    """Commands first, then what mustn't be done, then statements.

    With `opens`, the first note is the request itself.
    """
    if not notes:
        return []
    grammar, word = speech.voice.grammar, speech.voice.templates.word
    is_negative, is_command = grammar.pattern("negative").match, grammar.pattern("commands").match
    texts = list(dict.fromkeys(shared(speech, notes)))
    texts[opens:] = sorted(
        texts[opens:], key=lambda it: (not is_command(it), bool(is_negative(it)))
    )
    runs: list[list[str]] = []
    for text in texts:
        # After "don't", it would be unclear whether the next command is forbidden too.
        is_open = runs and is_command(text) and not is_negative(runs[-1][-1])
        # "Can you" goes with no prohibition.
        is_open = is_open and not (opens and len(runs) == 1 and is_negative(text))
        if is_open and len("".join([*runs[-1], text])) <= _LONGEST_RUN:
            runs[-1].append(text)
        else:
            runs.append([text])
    said = [word("commands", commands=it, contrast=bool(is_negative(it[-1]))) for it in runs]
    verbs = [run[0].partition(" ")[0] for run in runs]
    if said[1:] and is_command(said[1]) and (opens or verbs[0] == verbs[1]):
        said[1] = word("also", note=said[1])
    return said


def shared(speech: Speech, notes: list[Phrase]) -> list[str]:
    """Notes that open alike say their opening once."""
    openings = speech.voice.grammar.pattern("shared_openings")
    alike: dict[str | Phrase, list[Phrase]] = defaultdict(list)
    for note in notes:
        opening = openings.match(note.text)
        is_object = note.argument is not None and note.argument.parts
        alike[opening[0] if opening and not is_object else note].append(note)
    texts = []
    for key, group in alike.items():
        # What is long or a list itself goes last, where it can't swallow the next.
        kept = not all(it.is_source for it in group)
        group[kept:] = sorted(
            group[kept:],
            key=lambda it: (" and " in it.text, it.is_source and it.text.count(" ") > 4),
        )
        count = -(-len(group) // _MOST_SHARING)
        for index in range(count):
            some = group[index * len(group) // count : (index + 1) * len(group) // count]
            texts.append(_merged(speech, key, some) if isinstance(key, str) else key.text)
    return texts


def _merged(speech: Speech, opening: str, notes: list[Phrase]) -> str:
    endings = list(dict.fromkeys(note.text.removeprefix(opening) for note in notes))
    if len(endings) == 1:
        return notes[0].text
    closing = _common_closing(endings)
    # After values, only the words for their part are surely none of them.
    is_part = speech.voice.grammar.pattern("shared_closings").fullmatch(closing)
    closing = closing if is_part or all(it.is_source for it in notes) else ""
    closing = "" if '"' in closing else closing  # It would leave a quotation open.
    endings = [it.removesuffix(closing) for it in endings]
    text = speech.voice.templates.word("shared", opening=opening, endings=endings) + closing
    for note in notes:
        if note.is_source and note.argument:
            speech.restate(note.argument.at, text)
    return text


def _common_closing(texts: list[str]) -> str:
    """The last words that all share, if there are enough of them to be worth saying once."""
    columns = zip(*(text.split(" ")[:0:-1] for text in texts), strict=False)
    words = [it[0] for it in takewhile(lambda it: len({*it}) == 1, columns)]
    return " " + " ".join(reversed(words)) if len(words) > 1 else ""
