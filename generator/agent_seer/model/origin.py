"""What a set was made with, besides its tools."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from agent_seer.jsondata import JsonObject


class Origin(NamedTuple):
    #: A digest of the user's rules.
    rules: str
    #: Of each package that can change the bytes.
    versions: Mapping[str, str]
    #: It may hold sensitive tools, so all that is made from it is for its owner alone.
    sensitive: bool = False

    def to_json(self) -> JsonObject:
        return {"rules": self.rules, "sensitive": self.sensitive, "versions": dict(self.versions)}

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(str(data["rules"]), dict(data["versions"]), bool(data["sensitive"]))
