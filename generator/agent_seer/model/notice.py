"""Something that a run passed over or guessed, and that the user should hear of."""

from dataclasses import asdict, dataclass

from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import without_empty

NO_EFFECT = "rule with no effect"
WORDING_REFUSED = "review wording refused"
SUSPECT = "suspects, which the checker fails in both wordings"


@dataclass(frozen=True, order=True)
class Notice:
    """`topic` groups notices in reports, as in "tool left out" or "scenario dropped"."""

    topic: str
    subject: str
    reason: str
    mend: str = ""

    def to_json(self) -> JsonObject:
        return without_empty(**asdict(self))
