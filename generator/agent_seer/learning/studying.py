"""From recorded traffic to lessons."""

from collections import defaultdict
from collections.abc import Mapping

from agent_seer.config.rules import Rules
from agent_seer.learning.arguments import option_lessons, value_lessons
from agent_seer.learning.disguise import Disguise
from agent_seer.learning.lessons import Lesson
from agent_seer.learning.privacy import Privacy
from agent_seer.learning.rejections import doubt_lessons, error_lessons
from agent_seer.learning.results import Results
from agent_seer.learning.traffic import Traffic
from agent_seer.model.tool import Tool
from agent_seer.world.materials import Materials


def lessons_of(
    traffic: Traffic, tools: Mapping[str, Tool], rules: Rules, materials: Materials
) -> list[Lesson]:
    """By tool, then the links. Nothing is learned that the user's own rules state."""
    privacy = Privacy(traffic.calls, tools, rules)
    disguise = Disguise(privacy, materials)
    results = Results(rules, privacy, disguise)
    by_tool, by_mode = defaultdict(list), defaultdict(list)
    for call in traffic.calls:
        by_tool[call.tool.name].append(call)
        by_mode[call.tool].append(call)
    found = [
        *value_lessons(traffic.calls, rules, privacy, disguise),
        *option_lessons(traffic.calls, rules),
    ]
    for calls in by_tool.values():
        found += (*doubt_lessons(calls, rules, privacy), *error_lessons(calls, rules, privacy))
    # A read shows a record as it is before any write.
    for way in sorted(
        by_mode, key=lambda it: (it.behaviour.effect != "read", it.name, it.mode or "")
    ):
        found += results.lessons(by_mode[way])
    return [*sorted(found, key=lambda it: it.keys[1]), *results.links(traffic.flows)]
