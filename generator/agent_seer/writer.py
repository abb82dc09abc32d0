"""What gives scenarios their values and words. It needs the tools, but not yet their graph."""

from contextlib import suppress

from agent_seer.arguments.values import Values
from agent_seer.errors import SeerError
from agent_seer.jsondata import child
from agent_seer.preparation import Analysis
from agent_seer.scenarios.skeleton import Skeleton
from agent_seer.wording.render import Renderer


class Writer:
    """Sets up at once what every worker would otherwise have to."""

    def __init__(self, analysis: Analysis) -> None:
        config, tools = analysis.config, analysis.tools
        self.slots = analysis.slots
        self.values = Values(self.slots, config.now)
        self.renderer = Renderer(tools, self.slots, config.templates, config.now)
        # The first request in a language has the phrases of all the tools worked out.
        for language in set(map(self.slots.language_of, tools.values())):
            with suppress(SeerError):  # It is raised again when a scenario meets it.
                self.renderer.render(Skeleton("", "no_tool", language, "", off_topic="?"))
        # Planning asks about every required parameter, and by then no other core has work.
        for tool in (it for it in tools.values() if not it.modes):
            for name, node in tool.inputs.properties.items():
                if name in tool.inputs.required:
                    self.slots.parameter(tool, tool.behaviour, child("", name), node)
