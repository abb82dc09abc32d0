"""What the agents here can do. A real tool that is entered leaves a file."""

import os
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

PROMPT = "You work at the desk of the Harbour Library."
URL = os.environ.get("MODEL_URL", "http://127.0.0.1:1/v1")


class Book(BaseModel):
    book_id: str
    title: str


class Loan(BaseModel):
    loan_id: str
    book_id: str


def entered():
    Path("entered").touch()
    return "real"


def search_books(query: str, limit: Annotated[int, Field(ge=1, le=20)] = 5) -> list[Book]:
    """Search the books by title.

    Args:
        query: Words of the title.
        limit: The most books to return.
    """
    return entered()


def create_loan(book_id: str, due_date: date, branch: Literal["north", "south"]) -> Loan:
    """Create a loan of a book.

    Args:
        book_id: The book's ID.
        due_date: The date on which it is due.
        branch: The branch that lends it.
    """
    return entered()


async def cancel_loan(loan_id: str) -> Loan:
    """Cancel a loan.

    Args:
        loan_id: The loan's ID.
    """
    return entered()
