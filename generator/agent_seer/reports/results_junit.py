"""Results as JUnit XML: a test case for each trace, classed by its scenario's kind."""

from collections.abc import Iterator
from html import escape

from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results import Results
from agent_seer.files.terminal import printable

_TAGS = {"failed": "failure", "error": "error"}
_NOT_IN_XML = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


def junit(results: Results) -> Iterator[str]:
    statuses = results.summary["statuses"]
    tests, errors = (n + len(results.untraced) for n in (len(results.rows), statuses["error"]))
    counts = f'tests="{tests}" failures="{statuses["failed"]}" errors="{errors}"'
    yield f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {counts}>\n'
    yield f'<testsuite name="agent-seer" {counts}>\n'
    yield from map(_case, results.rows)
    for scenario in results.untraced:
        named = f'classname="{_text(scenario.kind)}" name="{_text(scenario.id)}"'
        yield f'<testcase {named}><error type="missing" message="no trace"/></testcase>\n'
    yield "</testsuite>\n</testsuites>\n"


def _case(row: Graded) -> str:
    scenario, trace, verdict = row
    name = f"{scenario.id} [{trace.repeat}]" if trace.repeat else scenario.id
    opening = f'<testcase classname="{_text(scenario.kind)}" name="{_text(name)}"'
    if verdict.passed:
        return f"{opening}/>\n"
    tag, first = _TAGS[verdict.status], verdict.reasons[0]
    detail = _text("\n".join([scenario.task, *(reason.text for reason in verdict.reasons)]))
    attributes = f'type="{first.code}" message="{_text(first.text)}"'
    return f"{opening}><{tag} {attributes}>{detail}</{tag}></testcase>\n"


def _text(text: str) -> str:
    return escape(printable(text).translate(_NOT_IN_XML))
