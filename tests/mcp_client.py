"""The installed SDK's own client, with its checks on results, as an agent would use it."""

import asyncio
from contextlib import asynccontextmanager

import mcp
from mcp.shared.memory import create_client_server_memory_streams


@asynccontextmanager
async def client_on(transport, *, handshake=False):
    """Gives the newest protocol that the SDK has, or else the newest with a handshake."""
    if hasattr(mcp, "Client") and not handshake:
        async with mcp.Client(transport) as client:
            yield client
    else:
        async with transport as streams, mcp.ClientSession(*streams[:2]) as session:
            await session.initialize()
            yield session


def as_sent(result):
    """Fields have other names in each major version of the SDK."""
    return result.model_dump(mode="json", by_alias=True, exclude_none=True)


@asynccontextmanager
async def in_memory(server):
    async with create_client_server_memory_streams() as (ours, its):
        serving = asyncio.create_task(server.run(*its, server.create_initialization_options()))
        yield ours
        serving.cancel()
        await asyncio.wait([serving])
