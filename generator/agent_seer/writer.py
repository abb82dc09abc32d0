"""What gives scenarios their values and words. It needs the tools, but not yet their graph."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from agent_seer.arguments.slots import Slots
from agent_seer.arguments.values import Values
from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.jsondata import child
from agent_seer.preparation import Analysis
from agent_seer.scenarios.skeleton import Skeleton
from agent_seer.wording.render import Renderer
from agent_seer.wording.voice import Voice
from agent_seer.words import Words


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


def warming(config: Config, rules: Rules, words: Words) -> Iterator[object]:
    """Imports and compiles what is likely to be needed, whatever the tools are."""
    yield import_module("agent_seer.schema.validator")
    language = "en" if config.language == "auto" else config.language
    with suppress(SeerError):  # It is raised again if the language turns out to be needed.
        voice = Voice(language, (), Slots(rules, words), config.templates, config.now)
        yield from voice.templates.compiling()
