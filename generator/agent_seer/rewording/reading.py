"""Taking a message apart into its values and its other words, so that two can be compared."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from agent_seer.jsondata import Json

# While a message is read, a private-use character stands in for each of its values.
_FIRST_MARK = 0xF0000
_MARKS = "\U000f0000-\U000ffffd"
_MARK = re.compile(f"[{_MARKS}]")
_QUOTES = "\"'`“”‘’「」『』«»"
_QUOTE = re.compile(f"(?<![A-Za-z])[{_QUOTES}]|[{_QUOTES}](?![A-Za-z])")
_QUOTED_MARK = re.compile(f"[{_QUOTES}]([{_MARKS}])[{_QUOTES}]")
QUOTATION = re.compile(r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」|`([^`]+)`')
# Scripts that put no space between words are read a character at a time.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W{_UNSPACED}]"
_PIECE = rf"(?:{_LETTER}|[{_MARKS}#$%*+/<=>@\\^|~€£¥°\[\]{{}}])"
# Whatever is glued to a value makes one token with it: `acme/web-app` is not `acme/web`.
_TOKEN = rf"(?:-(?=[\d{_MARKS}]))?{_PIECE}+(?:[-.:']{_PIECE}+)*|[{_UNSPACED}]"
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")


def is_value(token: str) -> bool:
    return _MARK.search(token) is not None


def is_word(token: str) -> bool:
    """Is it no value, number or piece of code?"""
    return all(_PLAIN_WORD.fullmatch(part) for part in token.split())


def bounded(pattern: str, text: str) -> str:
    """A pattern for a text, made to match only where no longer word holds it."""
    before = f"(?<!{_LETTER})" if re.match(_LETTER, text[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, text[-1]) else ""
    return before + pattern + after


def loosely(text: str) -> str:
    """A pattern for the same words in any case and with any quotation marks."""
    pattern = "".join(f"[{_QUOTES}]" if char in _QUOTES else re.escape(char) for char in text)
    return bounded(f"(?i:{pattern})", text)


@dataclass(frozen=True)
class Reading:
    text: str
    #: The text with a mark in place of each value.
    frame: str
    #: The frame in order, without filler. Words are in lower case, and synonyms are one word.
    tokens: tuple[str, ...]
    #: The words with a capital in them that the rules don't know, in lower case.
    names: frozenset[str]
    #: The marks that stand between quotation marks, and how many quotation marks are left over.
    quoted: Counter[str]
    other_quotes: int


class Vocabulary:
    """What the `reword` rules know of one language."""

    def __init__(self, known: Mapping[str, Json]) -> None:
        self._meanings: dict[str, str] = {
            word.lower(): meaning.lower()
            for meaning, words in known.get("synonyms", {}).items()
            for word in (meaning, *words)
        }
        self._filler = self._listed(known.get("filler", ()))
        self.links = self._listed(known.get("links", ()))
        self.actions = self._listed(known.get("actions", ()))
        self.conditions = self._listed(known.get("conditions", ()))
        self.qualifiers = self._listed(known.get("qualifiers", ()))
        self.most_new_words: int = known.get("new_words", 0)
        self._known = self._filler.union(
            self._meanings, self.links, self.actions, self.conditions, self.qualifiers
        )
        longest_first = sorted(self._known, key=lambda phrase: (-len(phrase), phrase))
        phrases = [
            bounded(re.escape(phrase), phrase)
            for phrase in longest_first
            if not re.fullmatch(_TOKEN, phrase)
        ]
        self._token = re.compile("|".join([*phrases, _TOKEN]), re.IGNORECASE)
        self.not_requests = [re.compile(p, re.IGNORECASE) for p in known.get("not_requests", ())]

    def read(self, text: str, values: Sequence[str]) -> Reading:
        """`values` come longest first, so that one inside another is left there."""
        frame = _framed(text, values)
        bare = _QUOTED_MARK.sub(r" \1 ", frame)
        written = self._token.findall(bare.replace("’", "'"))
        meant = (self._meanings.get(token.lower(), token.lower()) for token in written)
        capitalised = {token.lower() for token in written if token != token.lower()}
        return Reading(
            text=text,
            frame=frame,
            tokens=tuple(token for token in meant if token not in self._filler),
            names=frozenset(capitalised - self._known),
            quoted=Counter(_QUOTED_MARK.findall(frame)),
            other_quotes=len(_QUOTE.findall(bare)),
        )

    def _listed(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(self._meanings.get(word.lower(), word.lower()) for word in words)


def _framed(text: str, values: Sequence[str]) -> str:
    if not values:
        return text
    # "Issue #317" says no more than "issue 317", but "#general" is another name than "general".
    patterns = (("#?" if value.isdigit() else "") + loosely(value) for value in values)
    either = "|".join(f"({pattern})" for pattern in patterns)
    return re.sub(either, lambda found: chr(_FIRST_MARK + (found.lastindex or 0)), text)
