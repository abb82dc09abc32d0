"""The command that asks for a tool: its description's first clause, or else its name's words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.profile import Fact, Phrase, Piece
from agent_seer.profile.headings import READS, Heading
from agent_seer.profile.holes import ARTICLES, Holes, Run
from agent_seer.profile.labels import Grammar
from agent_seer.profile.unspaced import unspaced_phrase
from agent_seer.profile.usage import Usage

_LONGEST = 10
#: A clause with more words than these beyond the name's is a second choice.
_FEW_MORE = 2
_NO_COMMAND = "neither its name nor its description is a plain command"


class Phraser:
    def __init__(
        self, usage: Usage, heading: Heading, behaviour: Behaviour, holes: Holes, grammar: Grammar
    ) -> None:
        self._usage, self._heading, self._behaviour = usage, heading, behaviour
        self._holes, self._grammar, self._lexicon = holes, grammar, grammar.lexicon
        self._pointing = grammar.rules.get("pointing", ())

    def candidates(self) -> Iterator[Fact[Phrase]]:
        """Best first. The last is a guess that can always be made."""
        usage, grammar = self._usage, self._grammar
        if grammar.language == "en" and self._behaviour.action in ("login", "logout"):
            verb = self._said(self._behaviour.action)
            yield Fact(Phrase(verb), "inferred", "its action")
        # An operation's summary and description are each a first sentence.
        texts = self._lexicon.opening(usage.description)[: 2 if usage.method else 1]
        read = (
            partial(unspaced_phrase, grammar, self._behaviour.effect == "read")
            if grammar.has_script
            else self._in_english
        )
        clauses = [
            Fact(phrase, "inferred", "its description's first clause", text)
            for text in (*reversed(texts), "" if usage.mode else usage.tool.title)
            if text and grammar.is_own(text) and (phrase := read(text))
        ]
        yield from (it for it in clauses if grammar.has_script or self._says_the_name(it.value))
        # An operation's name is seldom written with care.
        yield from clauses if usage.method else ()
        named = self._from_name()
        yield from [] if named.is_guess else [named]
        yield from clauses
        yield named._replace(basis="guessed", rule=_NO_COMMAND)

    def _says_the_name(self, phrase: Phrase) -> bool:
        """All of it, so that it is no request for another tool, and little more."""
        lexicon = self._lexicon
        said = _roots(lexicon.nouns(" ".join(it.text for it in phrase.pieces if not it.hole)))
        filled = _roots(lexicon.nouns(" ".join(it.text for it in phrase.pieces if it.hole)))
        idle = _roots((*lexicon["qualifiers"], *lexicon["wholes"], "list"))
        named = _roots({*lexicon.nouns(" ".join(self._named_words()))} - lexicon["prepositions"])
        named -= idle - _roots(self._heading.noun)
        more = said - named - idle
        # A clause that has no hole for the call's record would speak of it twice.
        key = (self._behaviour.key or "").removesuffix("/*")
        is_placed = self._behaviour.key not in self._behaviour.identifiers or any(
            it.hole == key for it in phrase.pieces
        )
        return named <= said | filled and (
            (len(more) <= _FEW_MORE and is_placed) or bool(self._usage.method)
        )

    def _in_english(self, sentence: str) -> Phrase | None:
        grammar = self._grammar
        for old, new in grammar.rules.get("rewrites", {}).items():
            sentence = re.sub(old, new, sentence, flags=re.IGNORECASE)
        clause = grammar.patterns["clause_ends"].split(sentence)[0]
        words = clause.rstrip(". ").split()
        if all(it[:1].isupper() for it in words if len(it) > 3):  # A heading.
            words = [it if it[1:2].isupper() else it.lower() for it in words]
        verb = self._verb(words[0].lower()) if words and grammar.language == "en" else ""
        if (
            not verb
            or words[1:2] == ["of"]
            or len(words) > _LONGEST
            or grammar.patterns["talk"].search(clause)
        ):
            return None
        particle, rest = _particle(words[1:])
        runs = list(self._holes.runs(rest))
        pieces = self._holes.pieces([(lead, self._unpointed(run)) for lead, run in runs])
        # What speaks of an argument that it has no hole for is left out, if nothing follows it.
        while (
            pieces[1:] and not pieces[-1].hole and _is_vague(runs[len(pieces) - 1], self._pointing)
        ):
            pieces.pop()
        if not pieces or any(self._dangles(*it) for it in zip(pieces, runs, strict=False)):
            return None
        first = pieces[0].text.split()
        exists = self._behaviour.action in ("get", "update", "delete")
        if exists and not pieces[0].hole and first[:1] in (["a"], ["an"]):
            pieces[0] = pieces[0]._replace(text=" ".join(["the", *first[1:]]))
        return Phrase(self._said(verb) + particle, (*pieces, *self._holes.new_value(pieces)))

    def _unpointed(self, run: list[str]) -> list[str]:
        return [it for it in run if it not in self._pointing]

    def _dangles(self, piece: Piece, run: Run) -> bool:
        """Is it the stump of a longer clause, or about something that the request won't name?"""
        words = piece.text.split()
        if not words or words[-1] in ARTICLES or _is_participle(words[-1]):
            return True
        is_purpose = piece.lead == "to" and words[0] in self._lexicon.verbs
        return is_purpose or (
            bool(piece.lead) and not piece.hole and _is_vague(run, self._pointing)
        )

    def _verb(self, word: str) -> str:
        """Its plain form, if it is one. A write is never asked for with a read's verb."""
        lexicon, is_read = self._lexicon, self._behaviour.effect == "read"
        own = lexicon.rules.section("verbs")["in_descriptions"]
        for verb in (word, lexicon.inflection.singular(word)):
            action = lexicon.verbs.get(verb) or lexicon.noun_verbs.get(verb)
            action = action if verb == self._heading.verb else own.get(verb, action)
            if action and (action in READS) == is_read:
                return verb
            is_named = verb == self._heading.verb and (is_read or not action)
            if is_named or verb in self._grammar.rules.get("verbs", ()):
                return verb
        return ""

    def _said(self, verb: str) -> str:
        is_giving = verb != "return" or self._behaviour.effect == "read"
        return str(self._grammar.rules.get("said_as", {}).get(verb, verb) if is_giving else verb)

    def _named_words(self) -> tuple[str, ...]:
        """Those after the name's verb. What it goes "by" is an argument, and is said as one."""
        words, rest = self._heading.words, self._heading.rest
        return (*words, *(rest[: rest.index("by")] if "by" in rest else rest))

    def _from_name(self) -> Fact[Phrase]:
        heading, grammar = self._heading, self._grammar
        verb = heading.verb or ("get" if self._behaviour.effect == "read" else "")
        words = self._named_words()
        is_plain = bool(self._verb(verb)) and not any(map(grammar.is_cryptic, words))
        is_plain &= not (
            "id" in self._lexicon.nouns(" ".join(words[:-1]))
            or (verb in ("post", "put") and bool(self._usage.method))
        )
        is_plain &= bool(words) or not self._lexicon.name_of(self._usage.tool)[1:]
        if grammar.language != "en":
            text = grammar.translated(tuple(filter(None, (verb, *words))))
            phrase = Phrase(text or grammar.spelled((verb, *words)).strip())
            is_plain &= bool(text)
        else:
            particle, rest = _particle(grammar.spelled(words).split())
            runs = [*self._holes.runs(rest)]
            said = self._lexicon.nouns(self._usage.description[:200] or " ".join(words))
            is_noun = len(words) <= _FEW_MORE and {*self._lexicon.nouns(" ".join(words))} <= {*said}
            is_plain &= bool(heading.verb) or is_noun
            pieces = self._holes.pieces([(lead, self._determined(run, lead)) for lead, run in runs])
            is_plain &= not any(self._dangles(it, ("", [])) for it in pieces)
            if pieces and not (pieces[0].lead or particle):
                verb = grammar.rules["before_objects"].get(verb, verb)
            phrase = Phrase(self._said(verb) + particle, (*pieces, *self._holes.new_value(pieces)))
        return Fact(
            phrase, "inferred" if is_plain else "guessed", "its name", self._usage.tool.name
        )

    def _determined(self, run: list[str], lead: str) -> list[str]:
        """With the article that a name leaves out."""
        inflection = self._lexicon.inflection
        if not run or run[0] in (*ARTICLES, "all", "my", "me", "multiple"):
            return run
        is_one = inflection.is_countable(run[-1]) and not inflection.is_plural(run[-1])
        is_new = self._behaviour.action in ("create", "add") and not lead
        if is_one and (is_new or self._holes.of(run)):
            return ["a", *run]
        return run if is_new or self._behaviour.action == "list" else ["the", *run]


def _particle(words: list[str]) -> tuple[str, list[str]]:
    """The "up" of "look up a booking" belongs to the verb. It, with its space; and the rest."""
    match words:
        case ["up", _, *_]:
            return " up", words[1:]
        case ["out" | "off" | "down" | "back" as particle, article, *_] if article in ARTICLES:
            return f" {particle}", words[1:]
    return "", words


def _roots(words: Iterable[str]) -> set[str]:
    """Five letters are the same in most forms of a word."""
    return {it[:5] for it in words}


def _is_vague(run: Run, pointing: Sequence[str]) -> bool:
    words = run[1]
    return bool(words) and (
        (words[0] in ARTICLES and words[0] != "the") or not {*words}.isdisjoint(pointing)
    )


def _is_participle(word: str) -> bool:
    return len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
