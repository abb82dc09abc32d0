"""What gives scenarios their values and words. It needs the tools, but not yet their graph."""

from contextlib import suppress

from agent_seer.arguments.slots import Slots
from agent_seer.arguments.values import Values
from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.preparation import Described
from agent_seer.scenarios.skeleton import Skeleton
from agent_seer.wording.render import Renderer
from agent_seer.wording.voice import Voice
from agent_seer.words import Words


class Writer:
    def __init__(self, config: Config, described: Described) -> None:
        rules, self._tools, _ = described
        self.slots = Slots(rules, Words(rules), config.language, self._tools.values())
        self.values = Values(self.slots, config.now)
        self.renderer = Renderer(self._tools, self.slots, config.templates, config.now)

    def warm_up(self) -> None:
        """The first request in a language has the phrases of all the tools worked out."""
        for language in set(map(self.slots.language_of, self._tools.values())):
            with suppress(SeerError):  # It is raised again when a scenario meets it.
                self.renderer.render(Skeleton("", "no_tool", language, "", off_topic="?"))


def compile_wording(config: Config, rules: Rules) -> None:
    """Compiles what a `Writer` is likely to need, whatever the tools are."""
    language = "en" if config.language == "auto" else config.language
    slots = Slots(rules, Words(rules))
    with suppress(SeerError):  # It is raised again if the language turns out to be needed.
        Voice(language, (), slots, config.templates, config.now).templates.compile_common()
