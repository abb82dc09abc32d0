"""The keys of seer.yaml. Their defaults are in `config.settings`."""

from typing import Annotated, Any, Literal, Required

from pydantic import Field

from agent_seer.config.schemas.common import (
    HAS_ITEMS,
    Closed,
    Count,
    Text,
    about,
    check,
    matching,
    one_of,
)
from agent_seer.files.slips import BadValue
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import Difficulty, Kind

FileName = Annotated[Text, matching(r"^[^\u0000]+$", "is no path")]
Positive = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0)]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]
Command = Annotated[list[str], HAS_ITEMS]
Api = Annotated[
    Literal["chat", "responses", "anthropic"],
    about(
        "What the server speaks: OpenAI's Chat (the default) or Responses, or Anthropic's Messages."
    ),
]


class McpServer(Closed, total=False):
    command: Text | Command
    """The program that is run, and its arguments."""
    env: dict[str, str]
    """Variables for the program. ${NAME} is taken from the environment."""
    url: Annotated[str, matching("^https?://", "must start with http:// or https://")]
    """A Streamable HTTP endpoint."""
    headers: dict[str, str]
    """HTTP headers. ${NAME} is taken from the environment."""
    timeout: Annotated[float, Field(gt=0, le=3600)]
    """Seconds for the whole listing."""
    save: FileName
    """A file for the listing. While it exists, it is read in place of the server."""


class ToolFilter(Closed, total=False):
    names: str | list[str]
    """Globs for names, before the prefix."""
    tags: str | list[str]
    """OpenAPI tags."""
    methods: str | list[str]
    """HTTP methods."""


class ToolSource(Closed, total=False):
    file: FileName
    """A file, folder or glob."""
    mcp: Annotated[McpServer, one_of("command", "url")]
    """A live MCP server: either command or url."""
    python: str | list[str]
    """module or file.py, or either with :name for functions or a framework's object. It is run."""
    prefix: str
    """Put before the name of each tool."""
    include: ToolFilter
    """Keep only tools that match every key."""
    exclude: ToolFilter
    """Leave out tools that match any key."""
    refs_within: FileName
    """The folder whose files $ref may read. Default: the specification's own."""


Source = Text | Annotated[ToolSource, one_of("file", "mcp", "python")]


class Arguments(Closed, total=False):
    strength: Annotated[int, Field(ge=1, le=4)]
    """The t of t-wise combinations."""
    max_optional: Annotated[int, Field(ge=1, le=64)]
    """The most optional arguments in one task."""
    max_combined: Annotated[int, Field(ge=2, le=64)]
    """The most optional parameters of one tool that are combined with each other."""
    repeats: bool
    """Also test a shared schema's limits, and null, everywhere that they stand."""
    extremes: bool
    """Also test limits that no one would type."""


class Graph(Closed, total=False):
    max_length: Annotated[int, Field(ge=1, le=6)]
    """The most tools in a path."""
    producers_per_parameter: Annotated[int, Field(ge=1, le=16)]
    """The links that are chosen for each parameter."""
    paths_per_tool: Annotated[int, Field(ge=0, le=1000)]
    """The most sequences, fan-ins and related pairs that end at one tool."""


class Mix(Closed, total=False):
    kinds: dict[Kind, Weight]
    """A weight for each kind."""
    difficulty: dict[Difficulty, Weight]
    """A weight for each difficulty."""


class Review(Closed, total=False):
    file: FileName
    """Where the verdicts are kept."""
    share: Annotated[float, Field(gt=0, le=1)]
    """The share of scenarios to sample."""


class Server(Closed, total=False):
    url: Annotated[
        Text,
        about("The server's base address, such as http://127.0.0.1:8080/v1."),
    ]
    api: Api
    model: Annotated[Text, about("The model to ask.")]
    api_key_env: Annotated[
        Text,
        about(
            "The name of the environment variable that holds the key. Without it, no key is sent."
        ),
    ]
    parameters: Annotated[
        dict[str, Any], about("More fields for each request, such as temperature.")
    ]
    concurrency: Annotated[
        int, Field(ge=1, le=256), about("How many requests run at once. Default: 4.")
    ]
    timeout: Annotated[Seconds, about("Seconds to wait for one answer. Default: 120.")]
    retries: Annotated[Count, about("Further tries after a time-out, a 429 or a 5xx. Default: 3.")]


class Checker(Server, total=False):
    system: str
    """Its instructions, put before each scenario's `env`."""
    distractors: Count
    """How many look-alikes it is offered beside a scenario's own tools. Default: 30."""


class Reword(Server, total=False):
    cache: FileName
    """The file that keeps the rewrites and the verdicts. Default: seer-reword.jsonl."""
    checker: Checker
    """The model that tries each rewrite. Without a `url`, it takes what it lacks from above."""


def _names_a_model(reword: JsonObject) -> None:
    checker = reword.get("checker", {})
    is_alone = "url" in checker and not reword.keys() - {"checker", "cache"}
    if not is_alone and (lacking := [key for key in ("url", "model") if key not in reword]):
        raise BadValue(f"needs {' and '.join(map(repr, lacking))}")
    if "url" in checker and "model" not in checker:
        raise BadValue("has a checker with a `url` and no `model`", "Name the model to ask there.")


class Agent(Closed, total=False):
    url: str
    """The base address of a model's server."""
    api: Api
    model: str
    """The model that the server is asked for."""
    api_key_env: str
    """The environment variable that holds the key."""
    timeout: Seconds
    """Seconds to wait for one answer."""
    retries: Count
    """How often a failed request is sent again."""
    parameters: dict[str, Any]
    """More fields for each request, such as `temperature`."""
    python: str
    """`module:name`, imported from this file's folder: a framework's agent, or a function."""
    context: str
    """`module:name`: what a framework's agent is given as its context, or its `deps`."""
    state: dict[str, Any]
    """What a graph's state begins with, beside the messages."""
    keep: list[Text]
    """Globs for tools of a framework's agent that run for real, unscored, such as its handoffs."""
    command: Command
    """A program and its arguments. It is handed the task and an MCP server."""
    cwd: FileName
    """The folder that the command runs in. Default: this file's."""
    system: str
    """The agent's instructions, put before each scenario's `env`."""


class Run(Closed, total=False):
    results: str
    """The folder for traces and results."""
    concurrency: Positive
    """How many scenarios run at once."""
    repeats: Positive
    """How often each scenario is run."""
    distractors: Count
    """Offer only the needed tools and so many look-alikes. Default: all, or 128 for an endpoint."""
    max_steps: Positive
    """The most tool calls in one scenario."""
    timeout: Seconds
    """The most seconds for one scenario."""
    max_tokens: Positive
    """The tokens after which a run stops, to be resumed."""


class Settings(Closed, total=False):
    tools: Required[Source | Annotated[list[Source], HAS_ITEMS]]
    """A file, folder or glob; a mapping with one of file, mcp and python; or a list of these."""
    rules: str | list[str]
    """Rule files and folders, laid over the built-in rules. Later ones win."""
    templates: FileName
    """A folder of templates, laid over the built-in ones."""
    out: FileName
    """The output folder."""
    seed: int
    """Changes the values that are drawn."""
    now: str
    """The scenarios' clock, as in 2026-03-02T10:00:00+08:00."""
    language: Annotated[str, matching("^[A-Za-z][A-Za-z0-9_-]*$", "is no name of a language")]
    """auto, or a language of the rules such as en or zh."""
    kinds: Annotated[list[Kind], HAS_ITEMS]
    """The kinds of scenario to generate."""
    arguments: Arguments
    """How arguments are covered."""
    graph: Graph
    """Which paths are enumerated."""
    budget: Positive
    """The most scenarios to keep."""
    mix: Mix
    """Weights for what a budget keeps."""
    sensitive: bool
    """Include the tools that rules mark as sensitive."""
    workers: Annotated[int, Field(ge=1, le=64)]
    """The most processes that build scenarios. The output is the same for any number."""
    top_up: FileName
    """An existing set: only what it lacks is generated."""
    review: Review
    """Reviews by a person."""
    reword: Annotated[Reword, check(_names_a_model)]
    """Have a model reword the user messages. See docs/reference/rewording.md."""
    agent: Agent
    """The agent that `seer-gen run` tests: give one of `url`, `python` and `command`."""
    run: Run
    """How `seer-gen run` runs the agent. Options on the command line win."""
    checks: Text | list[Text]
    """Your own checks on each trace, each as module:function or file.py:function.

    They take (scenario, trace) and return (passed, reason).
    """
