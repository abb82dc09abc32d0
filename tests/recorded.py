"""Reads recordings as `score` would for the shop's set."""

from agent_seer.evaluation import recordings
from agent_seer.evaluation.known import Known
from shop import SCENARIOS, TOOLS

KNOWN = Known(TOOLS, SCENARIOS.values())


def trace_from(record):
    return recordings.trace_from(record, KNOWN)


def read_traces(*files):
    return recordings.read_traces(files, KNOWN)
