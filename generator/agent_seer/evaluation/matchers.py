"""When two scalars say the same. A new matcher is a function and a line in `MATCHERS`."""

import re
import unicodedata
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import Json
from agent_seer.model.scenario import Scenario
from agent_seer.schema import Node
from agent_seer.words import UNSPACED

_SPACE_BESIDE_UNSPACED = re.compile(f" (?=[{UNSPACED}])|(?<=[{UNSPACED}]) ")
_KEYWORD = re.compile(
    rf"[{UNSPACED}]|(?<!\w)-?\d+(?:\.\d+)*(?![^\W{UNSPACED}])|[^\W_{UNSPACED}]+[+#]*"
)
_QUALIFIER = re.compile(r"(?<!\S)[a-z_]+:[^\s/]\S*")
_CURLY = str.maketrans("‘’“”", "''\"\"")
_QUOTES = ('""', "''", "``", "「」", "『』", "«»", "《》")
_EPOCH = re.compile(r"\d{9,13}(\.\d+)?")
_END_OF_DAY = time(23, 59, 59)
_FIRST_EPOCH_IN_MILLISECONDS = 1e11


class Context(NamedTuple):
    scenario: Scenario
    vocabulary: Vocabulary
    node: Node | None = None


def normal_text(text: str) -> str:
    """The text without differences of case, spacing and Unicode form."""
    if text.isascii():
        return " ".join(text.lower().split())
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return _SPACE_BESIDE_UNSPACED.sub("", " ".join(folded.translate(_CURLY).split()))


def bare_text(text: str) -> str:
    """Normal text, without enclosing quotes and a final full stop."""
    whole = normal_text(text)
    text = _without_stop(whole)
    if len(text) > 2 and text[0] + text[-1] in _QUOTES:
        text = _without_stop(text[1:-1].strip())
    return text or whole


def _without_stop(text: str) -> str:
    return text[:-1] if text.endswith((".", "。")) and not text.endswith("..") else text


def same_scalar(expected: Json, actual: Json) -> bool:
    """Numbers by value; true is not 1."""
    return bool(expected == actual) and isinstance(expected, bool) == isinstance(actual, bool)


def _exact(expected: Json, actual: Json, _: Context) -> bool:
    if isinstance(expected, str) and isinstance(actual, str):
        return unicodedata.normalize("NFC", expected) == unicodedata.normalize("NFC", actual)
    return same_scalar(expected, actual)


def _text(expected: Json, actual: Json, _: Context) -> bool:
    if isinstance(expected, str) and isinstance(actual, str):
        return bare_text(expected) == bare_text(actual)
    return same_scalar(expected, actual)


def _keywords(expected: Json, actual: Json, context: Context) -> bool:
    """Every word that matters is there, and any other comes from the request."""
    if _text(expected, actual, context):
        return True
    if not (isinstance(expected, str) and isinstance(actual, str)):
        return False
    vocabulary, scenario = context.vocabulary, context.scenario
    wanted = _terms(expected, vocabulary)
    said = _terms(" ".join((*scenario.messages, scenario.env)), vocabulary)
    added = _terms(_QUALIFIER.sub("", actual), vocabulary) - wanted
    return bool(wanted) and wanted <= _terms(actual, vocabulary) and added <= said


def _terms(text: str, vocabulary: Vocabulary) -> set[str]:
    words = set(_KEYWORD.findall(normal_text(text))) - vocabulary.stop_words
    return set(map(vocabulary.words.singular, words))


def _instant(expected: Json, actual: Json, context: Context) -> bool:
    if _EPOCH.fullmatch(str(expected)) and _EPOCH.fullmatch(str(actual)):
        return float(expected) == float(actual)  # The tool reads one unit only.
    form = context.node.keywords.get("x-date-format") if context.node else None
    zone = _zone(context.scenario.now)
    first, second = _moment(expected, form, zone), _moment(actual, form, zone)
    if first is None or second is None:
        return _text(expected, actual, context)
    if isinstance(first, datetime) and isinstance(second, datetime):
        try:
            return _is_same_moment(first, second, zone, context)
        except OverflowError:  # The calendar's first and last days have no room around them.
            return first == second
    if isinstance(first, datetime) and first.time() == _END_OF_DAY:
        first = first.date()
    return _as_day(first) == _as_day(second)


def _is_same_moment(first: datetime, second: datetime, zone: tzinfo, context: Context) -> bool:
    # A task states only the day of a moment at midnight, unless it speaks of midnight.
    is_midnight = context.vocabulary.cue("midnight").is_in(" ".join(context.scenario.messages))
    local = first.astimezone(zone)
    day = None if is_midnight else _as_day(local)
    if local.time() == _END_OF_DAY:
        # The midnight after it closes the same range.
        day = local.date()
        if _as_day(second) == day + timedelta(days=1):
            return True
    return first == second or day in (second.date(), second.astimezone(zone).date())


def _zone(now: str) -> tzinfo:
    try:
        return datetime.fromisoformat(now).tzinfo or UTC
    except ValueError:
        return UTC


def _moment(value: Json, form: str | None, zone: tzinfo) -> date | time | None:
    text = str(value).strip()
    try:
        if form:
            return _in_zone(datetime.strptime(text, form), zone)
        if _EPOCH.fullmatch(text):
            scale = 1000 if float(text) > _FIRST_EPOCH_IN_MILLISECONDS else 1
            return datetime.fromtimestamp(0, zone) + timedelta(seconds=float(text) / scale)
        if ":" not in text:
            return date.fromisoformat(text)
        if ":" in text[:3]:
            clock = time.fromisoformat(text.zfill(5) if text[1:2] == ":" else text)
            return clock if clock.tzinfo else clock.replace(tzinfo=zone)
        return _in_zone(datetime.fromisoformat(text.upper()), zone)
    except (ValueError, OverflowError):
        return None


def _in_zone(moment: datetime, zone: tzinfo) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _as_day(moment: date | time) -> date | time:
    """Midnight stands for its day."""
    return moment.date() if isinstance(moment, datetime) and moment.time() == time() else moment


#: `set` and `any` are about whole values, and are decided where those are walked.
MATCHERS: dict[str, Callable[[Json, Json, Context], bool]] = {
    "exact": _exact,
    "text": _text,
    "keywords": _keywords,
    "instant": _instant,
}
