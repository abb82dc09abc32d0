"""Results as JUnit XML: a test case for each trace, classed by its scenario's kind."""

from collections.abc import Iterable, Iterator
from html import escape

from agent_seer.coverage.doubts import doubt_text
from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results import Results
from agent_seer.files.terminal import printable

_TAGS = {"failed": "failure", "error": "error"}
_NOT_IN_XML = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


def junit(results: Results) -> Iterator[str]:
    statuses = results.summary["statuses"]
    tests, errors = (n + len(results.untraced) for n in (len(results.rows), statuses["error"]))
    counts, apart = f'failures="{statuses["failed"]}" errors="{errors}"', len(results.doubtful_rows)
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    whole = _time([*results.rows, *results.doubtful_rows])
    yield f'<testsuites tests="{tests + apart}" {counts} {whole}>\n'
    yield f'<testsuite name="agent-seer" tests="{tests}" {counts} {_time(results.rows)}>\n'
    yield from map(_case, results.rows)
    for scenario in results.untraced:
        named = f'classname="{_text(scenario.kind)}" name="{_text(scenario.id)}" {_time([])}'
        yield f'<testcase {named}><error type="missing" message="no trace"/></testcase>\n'
    yield "</testsuite>\n"
    if apart:
        counts = f'tests="{apart}" failures="0" errors="0" skipped="{apart}"'
        yield f'<testsuite name="agent-seer doubtful" {counts} {_time(results.doubtful_rows)}>\n'
        yield from map(_case, results.doubtful_rows)
        yield "</testsuite>\n"
    yield "</testsuites>\n"


def _case(row: Graded) -> str:
    scenario, trace, verdict = row
    name = f"{scenario.id} [{trace.repeat}]" if trace.repeat else scenario.id
    opening = f'<testcase classname="{_text(scenario.kind)}" name="{_text(name)}" {_time([row])}'
    if verdict.passed and not scenario.doubts:
        return f"{opening}/>\n"
    lines = [scenario.task, *(reason.text for reason in verdict.reasons)]
    detail = _text("\n".join([*lines, *map(doubt_text, scenario.doubts)]))
    if scenario.doubts:  # Skipped is the one outcome that CI counts neither for nor against.
        message = f'message="doubtful: {verdict.status}"'
        return f"{opening}><skipped {message}>{detail}</skipped></testcase>\n"
    tag, first = _TAGS[verdict.status], verdict.reasons[0]
    attributes = f'type="{first.code}" message="{_text(first.text)}"'
    return f"{opening}><{tag} {attributes}>{detail}</{tag}></testcase>\n"


def _time(rows: Iterable[Graded]) -> str:
    return f'time="{sum(row.trace.seconds for row in rows):.3f}"'


def _text(text: str) -> str:
    return escape(printable(text).translate(_NOT_IN_XML))
