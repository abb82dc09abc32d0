"""Lists of choices in a description."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from agent_seer.profile.prose.patterns import QUOTES, Patterns, cleaned, unquoted
from agent_seer.words import split_name

_BULLET = re.compile(
    r"\s*(?:[-*•]|\d+[.)])\s+(?P<value>['\"`][^'\"`]+['\"`]|[\w.+/-]*\w)"
    r"(?:\s*(?:[-–—:：]\s*(?P<title>.*)|\(.*\)\.?|[,.])?\s*$)"
)
_LIST_END = re.compile(
    r"\.(?:\s|$)|[。;；)）]|\](?= )|\n\s*\n|[,，]\s*(?:default|默认)", re.IGNORECASE
)
_ASIDE = re.compile(r"\s*[(（][^()（）]*[)）]")
_BARE = re.compile(r"[\w+#.-]+")
_PROPER = re.compile(r"[A-Z][\w.'-]*(?: [A-Z][\w.'-]*){1,2}")


class Choices(NamedTuple):
    #: Each value as written, and what it means if the text says.
    titles: dict[str, str]
    evidence: str
    #: False: they may be only examples.
    complete: bool = True


@lru_cache(maxsize=4096)
def stated_choices(patterns: Patterns, name: str, description: str) -> Choices | None:
    return next(_candidates(patterns, name, cleaned(description)), None)


def titles_in(patterns: Patterns, description: str) -> Iterator[dict[str, str]]:
    """For each way to write a choice with its name, the names that a text gives so."""
    by_pattern: dict[re.Pattern[str], dict[str, str]] = {}
    for kind in ("coded", "titled"):
        for found in patterns.whole(kind, cleaned(description)):
            by_pattern.setdefault(found.re, {}).setdefault(found["value"], found["title"])
    yield from by_pattern.values()


def bullets(text: str) -> Iterator[tuple[str, str]]:
    """The value that each bullet starts with, and what it says of it."""
    for line in text.splitlines():
        if found := _BULLET.match(line):
            yield unquoted(found["value"]), (found["title"] or "").strip()


def _candidates(patterns: Patterns, name: str, text: str) -> Iterator[Choices]:
    open_ended = patterns.named("open_ended")
    coded = list(patterns.whole("coded", text))
    special = any(patterns.named("not_codes").search(found["title"]) for found in coded)
    if len(coded) > 1 and not special and not open_ended.search(text):
        yield Choices({found["value"]: found["title"] for found in coded}, text)
    names_a_choice = any(word in patterns.rules["choice_nouns"] for word in split_name(name)[-1:])
    for kind in ("choices", "likely_choices"):
        for found in patterns.whole(kind, text):
            lead = re.split(r"\.\s+(?=[A-Z])|。|\n", text[: found.start()])[-1]
            rest = text[found.end() :]
            if open_ended.search(lead):
                continue
            if listed := _bulleted(rest):
                yield Choices(listed, text[found.start() :])
            elif items := _inline(patterns, rest):
                choices = Choices(dict.fromkeys(map(unquoted, items), ""), text[found.start() :])
                if kind == "choices" or all(item[0] in QUOTES for item in items):
                    yield choices
                elif names_a_choice and not any(map(patterns.named("not_choices").search, items)):
                    # "(a/b)" and "a or b" are alternatives; "(a, b, c)" may be a few of many.
                    yield choices._replace(complete=bool(re.search("/| or |或", rest)))


def _bulleted(text: str) -> dict[str, str]:
    """The bullets that a text starts with, if each of them names one value."""
    values: dict[str, str] = {}
    for line in filter(str.strip, text.splitlines()):
        if not re.match(r"\s*(?:[-*•]|\d+[.)])\s", line):
            if values and line[0].isspace():
                continue
            break
        if not (found := dict(bullets(line))):
            return {}
        values |= dict.fromkeys(found, "")
    return values if len(values) > 1 else {}


def _inline(patterns: Patterns, text: str) -> list[str]:
    """The items up to the end of the sentence, if every one of them looks like a value."""
    listed = _LIST_END.split(_ASIDE.sub("", text), maxsplit=1)[0].strip(" \n:：[]")
    pieces = re.split("""(['"`“][^'"`”]+['"`”])""", " ".join(listed.split()))
    items = []
    for index, piece in enumerate(pieces):
        if index % 2:
            items.append(piece)
        elif patterns.named("open_ended").search(piece):
            return []
        elif index and piece and not patterns.named("separator").match(piece):
            return []  # words about a quoted value, not the next one
        else:
            items += filter(None, map(str.strip, patterns.named("separator").split(piece)))
    bare = (item for item in items if item[0] not in QUOTES)
    plain = all(_BARE.fullmatch(item) or _PROPER.fullmatch(item) for item in bare)
    return items if len(items) > 1 and plain else []
