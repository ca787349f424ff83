"""Reading what was typed into a form."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from mud.net.lines import cleaned

FORM_BYTES = 8192
FORM_WAIT_S = 10


async def fields_of(request: Request) -> dict[str, str]:
    length = request.headers.get("content-length", "0")
    if "transfer-encoding" in request.headers or int(length) > FORM_BYTES:
        raise HTTPException(413, f"A form must state its length, of at most {FORM_BYTES} bytes.")
    try:
        async with asyncio.timeout(FORM_WAIT_S):
            form = await request.form(max_files=0)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The form did not arrive.", {"Connection": "close"}) from None
    return {name: str(value) for name, value in form.items()}


async def typed(request: Request, *names: str) -> dict[str, str]:
    """Each as one line with no controls, as if typed in the game: it may reach a terminal."""
    fields = await fields_of(request)
    return {name: cleaned(" ".join(fields.get(name, "").split())) for name in names}
