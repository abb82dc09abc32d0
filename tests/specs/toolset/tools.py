from typing import Annotated, Literal

from pydantic import Field


def find_rooms(
    city: str, guests: Annotated[int, Field(ge=1, le=6)] = 2, view: Literal["sea", "park"] = "park"
):
    """Find hotel rooms in a city.

    Args:
        city: The city to stay in.
        guests: The number of guests.
        view: What the room looks out on.
    """


def book_room(room_id: str, guest_names: list[str], breakfast: bool = False):
    """Book a room.

    Args:
        room_id: The id of the room.
        guest_names: The names of the guests.
        breakfast: Whether to include breakfast.
    """
