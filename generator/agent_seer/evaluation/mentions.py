"""Whether a reply or a result holds a value."""

import re
from datetime import date
from decimal import Decimal

from agent_seer.evaluation.matchers import bare_text, normal_text
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import Json, leaves
from agent_seer.words import UNSPACED

_LETTER = re.compile(rf"[^\W_{UNSPACED}]")
_NUMBER = re.compile(
    r"(?<![a-z\d])(?<!\d[.,])(-?)[$€£¥]?(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?(?!\.?\d)"
)
_LISTED_NUMBER = re.compile(r"(?<=\d,)(?!\d{3}(?!\d))")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
_DAY = re.compile(r"\d{4}-\d\d-\d\d(?![^T ])")
SENTENCE_END = re.compile(r"[.!?](?=\s)|[。\n]")
_DECORATION = str.maketrans({"*": "", "`": "", "\\": "", "_": " ", "−": "-", "‑": "-"})


def plain_lines(reply: str) -> str:
    """The reply as the cues in the rules are matched against it."""
    return "\n".join(map(normal_text, reply.translate(_DECORATION).splitlines()))


def reply_holds(reply: str, value: Json, vocabulary: Vocabulary) -> bool:
    """Is each part of the value there as whole words, however the reply formats it?"""
    text = normal_text(reply.translate(_DECORATION))
    return all(_holds(text, part, vocabulary) for part in texts_and_numbers(value))


def reply_affirms(reply: str, value: Json, vocabulary: Vocabulary) -> bool:
    """Does it hold the value anywhere but straight after a denial?"""

    def undenied(text: str) -> str:
        text = plain_lines(text)
        for denial in vocabulary.cue("denying").matches(text):
            text = f"{text[: denial.end()]}x{text[denial.end() + 1 :]}"
        return text

    # A value may have a denial of its own, such as "Login does not work".
    parts = [undenied(it) if isinstance(it, str) else it for it in texts_and_numbers(value)]
    return reply_holds(undenied(reply), parts, vocabulary)


def _holds(text: str, value: Json, vocabulary: Vocabulary) -> bool:
    if not isinstance(value, str) or _PLAIN_NUMBER.fullmatch(value):
        return Decimal(str(value)) in numbers(text)
    wanted = bare_text(value.translate(_DECORATION))
    return has_token(text, wanted) or _holds_day(text, value, vocabulary)


def numbers(text: str) -> set[Decimal]:
    found = _NUMBER.findall(_LISTED_NUMBER.sub(" ", text))
    return {Decimal(sign + whole.replace(",", "") + part) for sign, whole, part in found}


def _holds_day(text: str, value: str, vocabulary: Vocabulary) -> bool:
    """People restate a timestamp as its day, in words or in figures."""
    try:
        day = date.fromisoformat(value[:10] if _DAY.match(value) else "")
    except ValueError:
        return False
    named = "|".join(map(re.escape, vocabulary.names_of_month(day.month)))
    number, month = rf"(?<!\d)0?{day.day}(?!\d)", rf"(?<!\d)0?{day.month}"
    forms = (
        rf"\b({named})\w*\.? {number}|{number}\w*\.? (\w+ )?({named})",
        rf"{month}[-/.月]{number}|{number}[/.]{month}(?!\d)",
    )
    years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", text))
    return (not years or str(day.year) in years) and any(re.search(form, text) for form in forms)


def is_plain_word(text: str) -> bool:
    return text.isalpha() and text.islower()


def has_token(text: str, token: str) -> bool:
    """Is the token there, and not as part of a longer word or number?"""
    return not token or _token_at(text, token) >= 0


def without_token(text: str, token: str) -> str:
    """The text with a blank word in each place where the token stands."""
    start = 0
    while token and (start := _token_at(text, token, start)) >= 0:
        text = f"{text[:start]}_{text[start + len(token) :]}"
        start += 1
    return text


def _token_at(text: str, token: str, start: int = 0) -> int:
    while (start := text.find(token, start)) >= 0:
        end = start + len(token)
        if not _joins(text[start - 1 : start], token[0]) and not _joins(
            token[-1], text[end : end + 1]
        ):
            break
        start += 1
    return start


def _joins(left: str, right: str) -> bool:
    return bool(_LETTER.match(left) and _LETTER.match(right))


def texts_and_numbers(value: Json) -> list[Json]:
    """The strings and numbers in a value. Words for true, false and nothing are too free."""
    return [leaf for _, leaf in leaves(value) if type(leaf) in (str, int, float)]


def shown_text(result: Json) -> str:
    """All that a result shows, as text to search for tokens in."""
    shown: list[str] = []
    pending = [result]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            shown += value
            pending += value.values()
        elif isinstance(value, list):
            pending += value
        else:
            shown.append(_token(value))
    return "\n".join(shown)


def shows(text: str, value: Json) -> bool:
    """Does `shown_text` hold each part of the value? A string may list them with commas."""
    return all(
        has_token(text, part.strip())
        for scalar in texts_and_numbers(value)
        for part in _token(scalar).split(",")
    )


def _token(value: Json) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
