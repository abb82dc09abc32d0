"""The installed SDK's own client, with its checks on results, as an agent would use it."""

from contextlib import asynccontextmanager

import mcp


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
