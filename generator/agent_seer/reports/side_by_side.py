"""The page that shows runs beside each other."""

from collections import defaultdict

from agent_seer.evaluation.side_by_side import SideBySide, StoredRun
from agent_seer.jsondata import JsonObject
from agent_seer.reports import glossary
from agent_seer.reports.conversation import Conversations
from agent_seer.reports.figures import chance
from agent_seer.reports.page import page

TITLE = "Comparison"


def comparison_page(compared: SideBySide) -> str:
    conversations, changes = Conversations(), compared.changes
    runs = [
        {
            "name": run.name,
            "chance": chance(changes[run.name].p_value) if run.name in changes else None,
            "traces": list(_traces(run, conversations).items()),
        }
        for run in compared.runs
    ]
    data = {"runs": runs, "prompts": conversations.prompts, "words": {"kinds": glossary.KINDS}}
    return page(TITLE, data, "conversation.js", "side_by_side.js")


def _traces(run: StoredRun, conversations: Conversations) -> dict[str, list[JsonObject]]:
    found: dict[str, list[JsonObject]] = defaultdict(list)
    for name in run.stored.missing:
        found[name].append({"status": "missing", "reasons": [], "messages": []})
    for entry in run.stored.entries:
        kept = run.traces.get(entry["id"], [])[entry["repeat"] :]
        messages = conversations.of(kept[0]) if kept else []
        found[entry["id"]].append({**entry, "messages": messages})
    return found
