import sys
from dataclasses import dataclass

import library
from agents import (
    Agent,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    RunContextWrapper,
    WebSearchTool,
    function_tool,
    handoff,
)
from agents.mcp import MCPServerStdio
from openai import AsyncOpenAI

client = AsyncOpenAI(base_url=library.URL, api_key="none")
model = OpenAIResponsesModel("m", client)
search_books = function_tool(library.search_books)
create_loan = function_tool(library.create_loan)


@dataclass
class Desk:
    branch: str


@function_tool
async def cancel_loan(run: RunContextWrapper[Desk], loan_id: str) -> library.Loan:
    """Cancel a loan.

    Args:
        loan_id: The loan's ID.
    """
    return library.entered()


tools = [search_books, create_loan, cancel_loan]
agent = Agent(name="Desk", instructions=library.PROMPT, model=model, tools=tools)

context = Desk("north")
elaborate = Agent(
    name="Desk",
    instructions=lambda run, _: f"{library.PROMPT} This is the {run.context.branch} branch.",
    model=OpenAIChatCompletionsModel("m", client),
    tools=[search_books, function_tool(library.create_loan, needs_approval=True), cancel_loan],
)
triage = Agent(name="Triage", instructions="Hand over.", model=model, handoffs=[handoff(agent)])
served = agent.clone(
    tools=[], mcp_servers=[MCPServerStdio({"command": sys.executable, "args": ["with_fastmcp.py"]})]
)
hosted = agent.clone(tools=[*tools, WebSearchTool()])


@function_tool
def write_note(text: str) -> str:
    """Write a note to oneself."""
    return library.entered()


noting = agent.clone(tools=[*tools, write_note])


class Rerouting(Agent):
    async def get_all_tools(self, run_context):
        return tools


rerouting = Rerouting(name="Desk", model=model, tools=tools)
