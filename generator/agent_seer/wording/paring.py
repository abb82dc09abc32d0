"""Pares a description's phrase down to what the tool's name and parameters bear out."""

from typing import NamedTuple

from agent_seer.wording.grammar import Grammar


class Clues(NamedTuple):
    """The roots of the words that a tool uses outside its description."""

    #: The name's last noun, as it is written.
    thing: str
    #: In its name and its title.
    named: frozenset[str]
    #: In its parameters, whose values may come to stand in their place.
    given: frozenset[str]


def pared(phrase: str, clues: Clues, grammar: Grammar) -> str:
    """Of "send a simple text message to all who follow you", keep "send a text message"."""
    if grammar.pattern("has_clause").search(phrase):
        return phrase
    first, *others = grammar.parts(phrase)
    verb, _, thing = first.partition(" ")
    thing = _without_vague_end(thing, clues, grammar)
    kept = f"{verb} {_without_padding(thing, clues, grammar)}".strip()
    dropped, known = "", clues.named | clues.given
    for link, rest in zip(others[::2], others[1::2], strict=True):
        words = rest.strip()
        # In "the slowest or busiest queries", both words qualify the one noun.
        last = kept.rpartition(" ")[2]
        is_open = not grammar.roots(last) & known or grammar.pattern("narrowing").fullmatch(last)
        is_paired = link in grammar.table("conjunctions") and is_open
        is_command = (
            link in grammar.table("conjunctions") and words.partition(" ")[0] in grammar.verbs
        )
        if not (is_paired or is_command or grammar.pattern("relatives").fullmatch(link)):
            words = _without_padding(_without_vague_end(words, clues, grammar), clues, grammar)
        # With "the end" gone from "to the end of my queue", its "to" passes to the queue.
        inherits = dropped in grammar.prepositions and link == "of"
        is_repeat = bool(dropped or words.isalpha()) and grammar.roots(words) <= grammar.roots(kept)
        is_orphan = bool(dropped) and link in grammar.table("conjunctions")
        if grammar.pattern("needed_parts").search(f"{kept} | {link} {words}".strip()):
            part = f"{link} {words}"
        elif is_orphan or (words and is_repeat) or _is_purpose(link, rest, clues, grammar):
            part = ""
        else:
            part = _part(kept, dropped if inherits else link, words, clues, grammar)
        kept, dropped = f"{kept} {part}".strip(), "" if part else dropped or link
    return _without_dangling_end(kept, clues, grammar)


def _without_dangling_end(phrase: str, clues: Clues, grammar: Grammar) -> str:
    end = grammar.pattern("dangling").search(phrase)
    if not end or grammar.roots(end[0]) & clues.named:
        return phrase
    start = phrase[: end.start()]
    is_clause = any(map(grammar.pattern("relatives").fullmatch, start.split()))
    return start if grammar.roots(start.partition(" ")[2]) and not is_clause else phrase


def _without_vague_end(words: str, clues: Clues, grammar: Grammar) -> str:
    """For `get_service`, "a service instance" is just a service."""
    *start, noun, last = "", "", *words.split()
    one = grammar.words.singular(last.lower())
    idle = grammar.table("idle_nouns")
    if not (one in grammar.table("vague_nouns") or one in idle or last in idle):
        return words
    is_many = one != last.lower() and last not in idle
    many = grammar.words.plural(noun)
    short = many if is_many else noun
    is_named = grammar.roots(noun) & clues.named and not grammar.roots(last) & clues.named
    is_enough = short.lower() == clues.thing or (is_named and not is_many and many != clues.thing)
    is_enough = is_enough and grammar.words.is_countable(noun)
    return " ".join([*start, short]).strip() if is_enough else words


def _is_purpose(link: str, rest: str, clues: Clues, grammar: Grammar) -> bool:
    """As in "map a site to discover its pages"."""
    verb, _, thing = rest.strip().partition(" ")
    is_known = grammar.roots(verb) & (clues.named | clues.given)
    is_infinitive = link in grammar.table("infinitive_marks") and verb in grammar.verbs
    return is_infinitive and bool(thing) and not is_known


def _part(kept: str, link: str, words: str, clues: Clues, grammar: Grammar) -> str:
    """What stays of a link and the words after it."""
    whole = f"{link} {words}".strip()
    said = grammar.roots(kept.partition(" ")[2])
    unsaid = clues.named - grammar.roots(kept)
    if " " not in kept or grammar.roots(link) & unsaid:
        return whole
    is_given = bool(grammar.roots(words.rpartition(" ")[2]) & clues.given)
    if not said & clues.named:
        # The name doesn't say what the phrase does, so only a plain aside can be spared.
        is_aside = grammar.pattern("asides").match(whole) and not grammar.roots(words) & unsaid
        return "" if is_aside and not is_given else whole
    if not grammar.roots(words) & unsaid:
        if not is_given or grammar.pattern("idle_parts").match(whole):
            return ""
        # "an app owned by the calling app" would offer the app's id two places.
        if " " in link and grammar.roots(words.rpartition(" ")[2]) <= said:
            return ""
        if link in grammar.table("conjunctions"):
            return whole if link == "or" and grammar.prepositions & {*kept.split()} else ""
    # "documents that link to a document" can't do with a plain "for".
    is_plain = is_given and not grammar.roots(words.rpartition(" ")[2]) <= said
    return f"{grammar.rewritten(link, 'plain_links')} {words}" if is_plain else whole


def _without_padding(words: str, clues: Clues, grammar: Grammar) -> str:
    """Drop the words before a known noun, but for one that is a noun itself or picks a record."""
    determiner = grammar.pattern("determiners").match(words)
    start = determiner.end() if determiner else 0
    run = words[start:].split()
    known = clues.named | clues.given
    at = next(
        (
            i
            for i, word in enumerate(run)
            if grammar.roots(f"{word} {word.replace('-', '')}") & known
        ),
        0,
    )
    before = [word for word in run[:at] if not grammar.pattern("padding").fullmatch(word)]
    if any(grammar.pattern("determiners").match(f"{word} ") for word in before):
        return words  # The noun is another verb's object: "start playing a clip".
    if len(run) > 2 and "".join(word[0] for word in run).lower() in known:
        return words  # The name has its initials.
    if any(word[0].isdigit() for word in run[1:at]):
        return words  # A number within them is part of a name: "Studio 54 tickets".
    if len(before) > 1 or before != run[at - 1 : at]:
        before = [word for word in before if grammar.pattern("picking").fullmatch(word)]
    return words[:start] + " ".join(before + run[at:])
