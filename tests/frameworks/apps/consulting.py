"""Agents whose own code runs a second agent, which has real tools."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import with_langchain
import with_openai_agents
import with_pydantic_ai
from agents import GuardrailFunctionOutput, RunConfig, Runner, input_guardrail

UNTRACED = RunConfig(tracing_disabled=True)


def guarded(consult):
    @input_guardrail(run_in_parallel=False)
    async def guard(run, agent, given):
        return GuardrailFunctionOutput(None, await consult(given[-1]["content"]) is True)

    return with_openai_agents.agent.clone(input_guardrails=[guard])


async def in_a_bare_thread(text):
    with ThreadPoolExecutor() as pool:
        await asyncio.wrap_future(pool.submit(with_pydantic_ai.agent.run_sync, text))


async def objects(text):
    return True


openai_agents = guarded(lambda it: Runner.run(with_openai_agents.agent, it, run_config=UNTRACED))
pydantic_ai = guarded(with_pydantic_ai.agent.run)
langchain = guarded(lambda it: with_langchain.agent.ainvoke({"messages": it}))
unknown_tool = guarded(with_pydantic_ai.noting.run)
threaded = guarded(in_a_bare_thread)
tripping = guarded(objects)
