from functools import partial

import library
import with_langchain
from langchain.messages import SystemMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

tools = with_langchain.tools
model = with_langchain.model.bind_tools(tools)
by_name = {it.name: it for it in tools}


def think(state):
    return {"messages": [model.invoke([SystemMessage(library.PROMPT), *state["messages"]])]}


def look_up(state, call=lambda tool, arguments: tool.invoke(arguments)):
    calls = state["messages"][-1].tool_calls
    results = [call(by_name[it["name"]], it["args"]) for it in calls]
    pairs = zip(calls, results, strict=True)
    return {"messages": [ToolMessage(result, tool_call_id=it["id"]) for it, result in pairs]}


def call_directly(state):
    for call in state["messages"][-1].tool_calls:
        getattr(library, call["name"])(**call["args"])


def graph(node):
    builder = StateGraph(MessagesState).add_node(think).add_node("tools", node)
    builder.add_edge(START, "think").add_edge("tools", "think")
    return builder.add_conditional_edges("think", tools_condition).compile()


agent = graph(ToolNode(tools))
own_node = graph(look_up)
own_function = graph(partial(look_up, call=lambda tool, arguments: tool.func(**arguments)))
direct = graph(call_directly)
nested = StateGraph(MessagesState).add_node("inner", agent).add_edge(START, "inner").compile()
