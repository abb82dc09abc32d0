"""What worlds are built from, both when a set is written and when it is run."""

from datetime import datetime

from agent_seer.config.rules import Rules
from agent_seer.profile.fields import Fields
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.parameters import Parameters
from agent_seer.values.drawing import Values
from agent_seer.world.materials import Materials


def materials_for(rules: Rules, now: datetime) -> Materials:
    reader = Fields(Parameters(Lexicon(rules)))
    return Materials(Values(reader.concepts.__getitem__, now), reader, rules)
