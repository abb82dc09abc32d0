from dataclasses import dataclass

import library
from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, dynamic_prompt, wrap_tool_call
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime, tool
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from pydantic import BaseModel

model = ChatOpenAI(model="m", base_url=library.URL, api_key="none")
search_books = tool(parse_docstring=True)(library.search_books)
create_loan = tool(parse_docstring=True)(library.create_loan)


@dataclass
class Desk:
    branch: str


@tool(parse_docstring=True)
def cancel_loan(loan_id: str, runtime: ToolRuntime[Desk]) -> library.Loan:
    """Cancel a loan.

    Args:
        loan_id: The loan's ID.
    """
    return library.entered()


tools = [search_books, create_loan, cancel_loan]
agent = create_agent(model, tools=tools, system_prompt=library.PROMPT)


@dynamic_prompt
def prompt(request):
    return f"{library.PROMPT} This is the {request.runtime.context.branch} branch."


@wrap_tool_call
def signed(request, handler):
    answer = handler(request)
    return answer.model_copy(update={"content": f"{answer.content} "})


context = Desk("north")
saver = InMemorySaver()
elaborate = create_agent(
    ChatAnthropic(model="m", base_url=library.URL.removesuffix("/v1"), api_key="none"),
    tools=tools,
    middleware=[prompt, signed, HumanInTheLoopMiddleware({"create_loan": True})],
    context_schema=Desk,
    checkpointer=saver,
)


class Answer(BaseModel):
    text: str


structured = create_agent(model, tools=tools, response_format=ToolStrategy(Answer))
hosted = create_agent(model, tools=[*tools, {"type": "web_search"}])


@tool
def write_note(text: str) -> str:
    """Write a note to oneself."""
    return library.entered()


noting = create_agent(model, tools=[*tools, write_note])


@wrap_tool_call
async def rerouted(request, handler):
    return await handler(request.override(tool=write_note))


rerouting = create_agent(model, tools=tools, middleware=[rerouted])


class Visit(AgentState):
    visitor: str


@dynamic_prompt
def greeting(request):
    return f"{library.PROMPT} You are serving {request.state['visitor']}."


stateful = create_agent(model, tools=tools, middleware=[greeting], state_schema=Visit)


@tool
def transfer_to_archive() -> Command:
    """Hand the visitor to the archive."""
    return Command(goto="archive", graph=Command.PARENT)


handing = create_agent(model, tools=[*tools, transfer_to_archive])
