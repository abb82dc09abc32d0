"""Text made to a shape: `{digits:5}` in the lexicon, an id like an example, an exact length."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from hashlib import shake_128
from itertools import combinations, count, cycle
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

_MOST_TAILS = 7
_ALPHABETS = {
    "digits": digits,
    "hex": "0123456789abcdef",
    "upper": "ABCDEFGHJKLMNPQRSTUVWXYZ",
    "lower": "abcdefghjkmnpqrstuvwxyz23456789",
    "alnum": ascii_letters + digits,
}
_SYLLABLE = ("bdfklmnprstvz", "aeiou")
_PLACEHOLDER = re.compile(
    rf"\{{(?:({'|'.join(_ALPHABETS)}|word|Word):(\d{{1,3}})|(uuid|entity|prefix|PREFIX))\}}"
)
# A run of letters and digits that is no word, or of one repeated letter as the solver gives.
_RANDOM_PART = re.compile(
    r"(?=[a-zA-Z]*\d)[a-zA-Z\d]{12,}|\d{2,}|([a-zA-Z])(?:\1{2,}|(?<![a-z].)\1)(?![a-z])"
)
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def _noise(key: str, length: int) -> bytes:
    return shake_128(key.encode(errors="replace")).digest(length)


def _spelled(alphabet: str, length: int, key: str) -> str:
    text = _noise(key, length).translate(_byte_table(alphabet)).decode()
    return "7" + text[1:] if text.startswith("0") else text


@cache
def _byte_table(alphabet: str) -> bytes:
    return (alphabet * 256)[:256].encode()


@cache
def _pieces(shape: str) -> tuple[tuple[str, str, int, int], ...]:
    """For each placeholder: the text before it, its sort, its length and its place."""
    pieces, end = [], 0
    for found in _PLACEHOLDER.finditer(shape):
        sort, length = found[1] or found[3], int(found[2] or 0)
        pieces.append((shape[end : found.start()], sort, length, found.start()))
        end = found.end()
    return (*pieces, (shape[end:], "", 0, end))


def expand(shape: str, key: str, entity: str = "") -> str:
    """Fill in a lexicon value's placeholders."""
    if "{" not in shape:
        return shape
    text = ""
    for before, sort, length, place in _pieces(shape):
        text += before
        if sort in _ALPHABETS:
            text += _spelled(_ALPHABETS[sort], length, f"{key}{place}")
        elif sort in ("word", "Word"):
            letters = zip(_noise(f"{key}{place}", length), cycle(_SYLLABLE))
            word = "".join(among[it % len(among)] for it, among in letters)
            text += word if sort == "word" else word.capitalize()
        elif sort == "uuid":
            it = _noise(key, 16).hex()
            variant = "89ab"[int(it[16], 16) % 4]
            text += f"{it[:8]}-{it[8:12]}-4{it[13:16]}-{variant}{it[17:20]}-{it[20:]}"
        elif sort:
            noun = entity.rpartition(" ")[2] or "item"
            text += {"entity": noun, "prefix": noun[:3], "PREFIX": noun[:3].upper()}[sort]
    return text


def like(example: str, key: str) -> str:
    """Another id of the example's shape: its words and punctuation stay."""

    def redrawn(found: re.Match[str]) -> str:
        part = found.group()
        if part.isalpha():
            alphabet = ascii_uppercase if part.isupper() else ascii_lowercase
        else:
            fits = (name for name in ("digits", "hex") if set(part) <= set(_ALPHABETS[name]))
            alphabet = _ALPHABETS[next(fits, "alnum")]
        text = _spelled(alphabet, len(part), f"{key}{found.start()}")
        return text.upper() if part.isupper() else text

    uuid = _UUID.search(example)
    if not uuid:
        return _RANDOM_PART.sub(redrawn, example)
    return example[: uuid.start()] + expand("{uuid}", key) + example[uuid.end() :]


def without_zeros(least: str, key: str) -> str:
    """The least instance of a pattern, with its long run of zeros drawn again."""
    return re.sub(r"0{12,}", lambda it: _spelled(_ALPHABETS["hex"], len(it[0]), key), least)


def with_dates(least: str, today: date) -> str:
    """The least instance of a pattern, with recent dates in order where it has room for some."""
    days = (today - timedelta(days=28 // number) for number in count(1))
    return re.sub("0000-00-00", lambda _: next(days).isoformat(), least)


def of_length(length: int, texts: Sequence[str]) -> Iterator[str]:
    """Texts of exactly this length: whole ones first, then ones joined, and last ones cut."""
    yield from (text for text in texts if len(text) == length)
    runs = ["-".join([*texts[start:], *texts[:start]]) for start in range(len(texts))]
    runs = ["-".join([run] * (length // len(run) + 2)) for run in runs if run]
    whole_words = [run[:length] for run in runs if run[length] in " -" and run[length - 1] != ","]
    # One that ends on a short word, such as "the", reads as cut off.
    yield from sorted(whole_words, key=lambda text: len(text.rpartition("-")[2]) < 4)
    yield from (run[:length] for run in runs if run[length - 1].isalnum())
    yield from (re.sub(r"[\W_]", "", run * 2)[:length] for run in runs)


def extended(length: int, texts: Sequence[str], tails: Sequence[str]) -> Iterator[str]:
    """Texts brought to exactly this length by the fewest of the tails."""
    for number in range(min(len(tails), _MOST_TAILS) + 1):
        for chosen in map("".join, combinations(tails[:12], number)):
            yield from (text + chosen for text in texts if len(text) + len(chosen) == length)
