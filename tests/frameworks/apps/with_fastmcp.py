import library
from fastmcp import Context, FastMCP

server = FastMCP("library")
server.tool(library.search_books)
server.tool(library.create_loan)


@server.tool(annotations={"destructiveHint": True})
async def cancel_loan(loan_id: str, run: Context) -> library.Loan:
    """Cancel a loan.

    Args:
        loan_id: The loan's ID.
    """
    return library.entered()


if __name__ == "__main__":
    server.run(show_banner=False)
