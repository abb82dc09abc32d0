import pytest

from spec_loading import load, taking

EXPECTED = {
    **taking(
        city={"type": "string", "description": "The city"},
        days={"type": "integer", "description": "Days ahead", "default": 3},
    ),
    "required": ["city"],
}
TABLE = """
| Name | Type | Required | Default | Description |
|---|---|---|---|---|
| `city` | string | Yes | - | The city |
| **days** | `int` | No | `3` | Days ahead |
"""
LIST = """
- `city` (string, required): The city
- `days` (integer, default: 3) - Days ahead
"""
PAGES = {
    "table": f"---\ntitle: x\n---\n# weather-tools\nAll.\n## get_forecast\nSee it.\n{TABLE}",
    "subheadings": (
        "## 1. Tool: `get_forecast`\n### Description\nSee it.\n"
        f"### Parameters\n{TABLE}\n### Example\n```\n# a_b\n```\n## Licence\nMIT"
    ),
    "label and list": (
        f"\ufeff### get_forecast(city, days)\nSee\nit.\n\n**Parameters:**\n{LIST}\nReturns: text"
    ).replace("\n", "\r\n"),
    "list in a list": (
        "## get_forecast\n- Description: See it.\n- Parameters:" + LIST.replace("\n", "\n  ")
    ),
    "two lists": (
        "## get_forecast\nSee it.\n\nRequired:\n- city: string - The city\n\n"
        "Optional:\n- days (int, defaults to 3): Days ahead"
    ),
    "Chinese table": (
        "## 查询天气（get_forecast）\nSee it.\n### 参数\n|参数名|类型|是否必填|默认值|说明|\n"
        "|-|-|-|-|-|\n|city|字符串|是||The city|\n|days|整数|否|3|Days ahead|"
    ),
    "Chinese list": (
        "## get_forecast 查询天气\nSee it.\n\n参数：\n"
        "- city（字符串，必填）：The city\n- days（整数，可选，默认值：3）：Days ahead"
    ),
}


def tool_of(folder, text):
    tools, notices = load(folder, f"## log_out\nSign out.\n\nParameters: none\n\n{text}", "page.md")
    return tools.get("it"), " | ".join(notice.reason for notice in notices)


@pytest.mark.parametrize("page", PAGES)
def test_each_layout_gives_the_same_tool(tmp_path, page):
    tools, notices = load(tmp_path, PAGES[page], "page.md")
    assert (list(tools), notices) == (["get_forecast"], [])
    assert (tools["get_forecast"].description, tools["get_forecast"].parameters) == (
        "See it.",
        EXPECTED,
    )


@pytest.mark.parametrize(
    ("written", "schema"),
    [
        ("string[]", {"type": "array", "items": {"type": "string"}}),
        ("array<integer>", {"type": "array", "items": {"type": "integer"}}),
        ("list of numbers", {"type": "array", "items": {"type": "number"}}),
        ('"low" \\| "high"', {"type": "string", "enum": ["low", "high"]}),
        ("list[Colour]", {"type": "array"}),
        ("Optional[int]", {"type": "integer"}),
        ("date", {"type": "string", "format": "date"}),
    ],
)
def test_types_are_read_as_people_write_them(tmp_path, written, schema):
    tool, _ = tool_of(tmp_path, f"## it\n|Name|Type|Required|\n|-|-|-|\n|a|{written}|no|")
    assert tool.parameters == taking(a=schema)


def test_fields_nest_and_a_table_of_results_is_the_output_schema(tmp_path):
    text = f"## it\n- stops (array, required)\n  - city (string, required)\n### Returns\n{TABLE}"
    tool, _ = tool_of(tmp_path, text)
    assert tool.inputs.at("/stops/0").required == ("city",)
    assert tool.returns == EXPECTED


@pytest.mark.parametrize(
    ("text", "is_kept", "reason"),
    [
        ("## it\n### Parameters\nIt takes a city.", False, "not in a table or a list"),
        ("## it\n### Parameters\n- the city to look at", False, "is not written as"),
        ("## it\n### Parameters\n|What|Type|\n|-|-|\n|a|string|", False, "no column"),
        ("## it\n|What|Sort|\n|-|-|\n|a|string|", True, "isn't read as parameters"),
        ("## it\n- `a`: a city", True, "isn't read as parameters"),
        ("## it\n|Name|Type|Required|\n|---|---|\n|a|string|yes|", False, "table of it is broken"),
        ("## it(city)\nLook.", False, "heading shows parameters"),
        (f"## Get the weather\n{TABLE}", False, "names no tool"),
        ("## it\n- a (Colour, required)", True, "the type 'Colour' isn't known"),
        ("## it\n- a (string)", True, "doesn't say what is required"),
    ],
)
def test_what_cannot_be_read_is_reported(tmp_path, text, is_kept, reason):
    tool, reasons = tool_of(tmp_path, text)
    assert (tool is not None) == is_kept
    assert reason in reasons
