"""An MCP server over stdio that writes each call it gets into the file that it is given."""

import sys
from pathlib import Path
from typing import Literal

from mcp.types import ToolAnnotations
from pydantic import BaseModel

try:
    from mcp.server.mcpserver import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
except ImportError:
    from mcp.server.fastmcp import FastMCP as MCPServer
    from mcp.server.fastmcp.exceptions import ToolError

LOG, READS = Path(sys.argv[1]), ToolAnnotations(readOnlyHint=True)
server = MCPServer("sandbox")


class Crate(BaseModel):
    id: str
    title: str


class Crates(BaseModel):
    crates: list[Crate]


def note(text):
    with LOG.open("a") as log:
        log.write(f"{text}\n")


@server.tool(annotations=READS)
def list_crates(city: str | None = None, order: Literal["new", "old"] | None = None) -> Crates:
    """List crates."""
    note("list_crates")
    if city:
        raise ToolError("city must be a code")
    return Crates(crates=[Crate(id=f"cr-90{n}17", title=f"Quillon {n}") for n in range(3)])


@server.tool(annotations=READS)
def get_crate(crate_id: str) -> Crate:
    """Get a crate."""
    note(f"get_crate {crate_id}")
    if not crate_id.startswith("cr-"):
        raise ToolError(f"crate {crate_id} not found")
    return Crate(id=crate_id, title="Quillon")


@server.tool(structured_output=False)
def get_total() -> str:
    """Get the total. Its name says that it only reads, and nothing else does."""
    note("get_total")
    return "Total: 4471\nOwner: Ottoline Quist"


@server.tool(structured_output=False, annotations=ToolAnnotations(destructiveHint=True))
def delete_crate(crate_id: str) -> str:
    """Delete a crate."""
    note("delete_crate")
    if sys.argv[2:]:
        import os

        os._exit(1)
    return f"Crate {crate_id} was deleted."


server.run()
