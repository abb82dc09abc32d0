from dataclasses import dataclass

import library
import with_fastmcp
from pydantic import BaseModel
from pydantic_ai import (
    Agent,
    DeferredToolRequests,
    FunctionToolset,
    RunContext,
    Tool,
    WebSearchTool,
)
from pydantic_ai.capabilities import NativeTool
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

provider = OpenAIProvider(base_url=library.URL, api_key="none")
model = OpenAIChatModel("m", provider=provider)
agent = Agent(model, instructions=library.PROMPT, tools=[library.search_books])
agent.tool_plain(library.create_loan)


@dataclass
class Desk:
    branch: str


@agent.tool
async def cancel_loan(run: RunContext[Desk], loan_id: str) -> library.Loan:
    """Cancel a loan.

    Args:
        loan_id: The loan's ID.
    """
    return library.entered()


tools = FunctionToolset([library.search_books, library.create_loan, cancel_loan])

context = Desk("north")
elaborate = Agent(
    OpenAIResponsesModel("m", provider=provider),
    deps_type=Desk,
    output_type=[str, DeferredToolRequests],
    tools=[Tool(library.create_loan, requires_approval=True)],
    toolsets=[
        FunctionToolset([library.search_books, cancel_loan]).filtered(
            lambda run, _: run.deps.branch
        )
    ],
)


@elaborate.instructions
def prompt(run: RunContext[Desk]) -> str:
    return f"{library.PROMPT} This is the {run.deps.branch} branch."


class Answer(BaseModel):
    text: str


def write_note(text: str) -> str:
    """Write a note to oneself."""
    return library.entered()


served = Agent(model, instructions=library.PROMPT, toolsets=[MCPToolset(with_fastmcp.server)])
structured = Agent(model, toolsets=[tools], output_type=Answer)
hosted = Agent(model, toolsets=[tools], capabilities=[NativeTool(WebSearchTool())])
noting = Agent(model, toolsets=[tools], tools=[write_note])
