"""The least that a MUD on telnetlib3 can do: rooms, `say` and `look`. Takes a port."""

import asyncio
import sys
from collections import defaultdict

import telnetlib3

LOOK = "A room\r\nPlain walls, a plain floor and a plain ceiling.\r\nExits: up\r\n"

rooms: defaultdict[str, set[telnetlib3.TelnetWriterUnicode]] = defaultdict(set)


async def play(
    reader: telnetlib3.TelnetReaderUnicode, writer: telnetlib3.TelnetWriterUnicode
) -> None:
    """Any word but `say` and `look` leads to another room."""
    writer.write("Type create, a name and a password.\r\n")
    name, room = (await reader.readline()).removeprefix("create ").partition(" ")[0], ""
    writer.write(LOOK)
    while line := await reader.readline():
        verb, _, text = line.strip().partition(" ")
        if verb == "say":
            for listener in rooms[room]:
                who = "You say" if listener is writer else f"{name} says"
                listener.write(f"{who}, '{text}'\r\n")
        elif verb == "look":
            writer.write(LOOK)
        elif verb:
            rooms[room].discard(writer)
            room += verb
            rooms[room].add(writer)
    rooms[room].discard(writer)


async def serve(port: int) -> None:
    await telnetlib3.create_server("127.0.0.1", port, shell=play, connect_maxwait=0.05, timeout=0)
    await asyncio.Event().wait()


asyncio.run(serve(int(sys.argv[1])))
