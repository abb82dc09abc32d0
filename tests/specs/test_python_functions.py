import pytest

from agent_seer.errors import SeerError
from spec_loading import load_sources, write

MODULE = '''
from __future__ import annotations
import functools, io
from os.path import join
from typing import Annotated, Literal
from pydantic import BaseModel, Field

class Order(BaseModel):
    id: int

def logged(function):
    return functools.wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))
logged.__module__ = "elsewhere"

@logged
async def order(size: Literal["s", "m"], count: Annotated[int, Field(le=9)] = 1) -> Order:
    """Order coffee.

    Args:
        size: The cup's
            size.
    """

def cancel(order: Order) -> None:
    """Cancel an order.

    :param order: Which one.
    """

def stream(to: io.BytesIO): ...
def _helper(): ...
CHOSEN = [cancel]
print("imported")
'''


def test_a_modules_own_public_functions_become_tools(tmp_path, capsys):
    write(tmp_path, "shop.py", MODULE)
    tools, (notice,) = load_sources(tmp_path, {"python": "shop.py"})
    assert (list(tools), notice.subject) == (["cancel", "order"], "stream")
    order = tools["order"]
    assert (order.description, order.inputs.required) == ("Order coffee.", ("size",))
    assert list(order.parameters["properties"].items()) == [
        ("size", {"enum": ["s", "m"], "type": "string", "description": "The cup's size."}),
        ("count", {"default": 1, "maximum": 9, "type": "integer"}),
    ]
    assert (list(order.outputs.properties), tools["cancel"].returns) == (["id"], None)
    assert tools["cancel"].inputs.at("/order").description == "Which one."
    assert capsys.readouterr().out == ""
    assert sorted(path.name for path in tmp_path.iterdir()) == ["seer.yaml", "shop.py"]


@pytest.mark.parametrize("reference", ["coffee_shop:cancel", "coffee_shop.py:CHOSEN"])
def test_a_function_or_a_list_of_them_can_be_named(tmp_path, reference):
    write(tmp_path, "coffee_shop.py", MODULE)
    assert list(load_sources(tmp_path, {"python": reference})[0]) == ["cancel"]


@pytest.mark.parametrize(
    ("code", "reference", "message"),
    [
        ("raise SystemExit(3)", "m.py", "can't be imported: SystemExit"),
        ("def (", "m.py", "can't be imported: SyntaxError"),
        ("", "gone.py", "can't be imported: FileNotFoundError"),
        ("def order(): ...", "m.py:ordr", "Did you mean 'order'"),
        ("x = 1", "m.py:x", "not a module, a function, a framework's"),
        ("x = 1", "m.py", "no tools were found"),
    ],
)
def test_code_that_gives_no_tools_is_a_clear_error(tmp_path, code, reference, message):
    write(tmp_path, "m.py", code)
    with pytest.raises(SeerError, match=message):
        load_sources(tmp_path, {"python": reference})


SDK_SERVER = """
try:
    from mcp.server.mcpserver import Context, MCPServer
except ImportError:
    from mcp.server.fastmcp import Context, FastMCP as MCPServer
server = MCPServer("kilns")

@server.tool()
def fire_kiln(kiln_id: str, run: Context, hours: int = 8) -> str:
    "Fire a kiln."
    raise SystemExit
"""


@pytest.mark.parametrize("reference", ["kilns.py", "kilns.py:server"])
def test_a_servers_context_is_no_parameter(tmp_path, reference):
    write(tmp_path, "kilns.py", SDK_SERVER)
    tools, notices = load_sources(tmp_path, {"python": reference})
    assert (list(tools["fire_kiln"].inputs.properties), notices) == (["kiln_id", "hours"], [])
