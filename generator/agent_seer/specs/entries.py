"""What every reader is given, and what it gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from agent_seer.files.reading import place_of
from agent_seer.jsondata import Json
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.references import Files, Scope

Keys = tuple[str | int, ...]
TOOL_LEFT_OUT = "tool left out"
TOOL_RENAMED = "tool renamed"
NOT_READ = "not read"


@dataclass(frozen=True)
class Document:
    data: Json
    #: What messages call it: the file's path, a server or a module.
    label: str
    path: Path | None = None
    files: Files = field(default_factory=lambda: Files(None))

    @property
    def name(self) -> str:
        """What notices call it. They are part of the output, which can't depend on a folder."""
        return self.path.name if self.path else self.label

    def scope(self, schema: Json) -> Scope:
        return self.files.scope(schema, self.path, around=self.data)

    def place(self, keys: Keys) -> str:
        return place_of(self.path, keys) if self.path else self.label


@dataclass(frozen=True)
class Entry:
    """A tool that was found. It is read only if the filters keep it."""

    name: str
    place: Callable[[], str]
    #: Gives the tool as published, and adds what it passed over to the list; or raises Unusable.
    read: Callable[[list[str]], Tool]
    tags: tuple[str, ...] = ()
    method: str = ""


Found = Entry | Notice
