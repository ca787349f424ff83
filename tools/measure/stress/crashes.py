"""kill -9 at random moments of trading, banking, mail and talk, then an audit of the disk."""

import asyncio
import json
import shutil
import sqlite3
import time
import uuid
from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NamedTuple

from argon2 import PasswordHasher

from mud.store.settings import LogSettings
from mud.store.store import Store
from tools.harness.forked import forked
from tools.harness.server import OFFLINE
from tools.harness.telnet import PASSWORD, Client
from tools.measure.report import Figure
from tools.measure.rig import UNTHROTTLED
from tools.measure.stress.offices import ANSWER, START_GOLD, TOKENS, write_world

PROMISE_S = 1.0
SHORT_PLAY_S = (0.02, 0.6)
LONG_PLAY_S = (1.1, 1.6)
"""Only a round that is longer than the promise can show it broken."""
LONG_EVERY = 5
KILLS_A_DATABASE = 50
"""An audit reads the whole file, so a long run starts afresh now and then."""
PAUSE_S = 0.04
NAMES = ("Ann", "Bob")
VAULT = Path(__file__).with_name("vault.py")


@dataclass
class Told:
    """When the players were told of each thing, since the server last started."""

    gifts: list[float] = field(default_factory=list)
    deposits: list[float] = field(default_factory=list)
    lines: dict[str, float] = field(default_factory=dict)
    letters: list[str] = field(default_factory=list)
    bankings: int = 0
    splits: int = 0


class Totals(NamedTuple):
    """Coins only go from Ann to Bob and to the vault, so those two count what was saved."""

    gifts: int = 0
    deposits: int = 0


@dataclass
class Findings:
    faults: Counter[str] = field(default_factory=Counter)
    oldest_loss_s: float = 0
    kills: int = 0
    trades: int = 0
    deposits: int = 0
    exchanges: int = 0
    bankings: int = 0
    letters: int = 0
    splits: int = 0


async def measure(options: Namespace, folder: Path) -> AsyncIterator[Figure]:
    findings, dice = Findings(), Random(options.seed)
    moments = [
        dice.uniform(*(SHORT_PLAY_S if n % LONG_EVERY else LONG_PLAY_S))
        for n in range(options.kills)
    ]
    write_world(folder / "world")
    async with asyncio.TaskGroup() as lanes:
        for n in range(options.lanes):
            lanes.create_task(_lane(folder / f"lane{n}", moments[n :: options.lanes], findings))
    faults = ", ".join(f"{fault}: {times}" for fault, times in findings.faults.items())
    yield Figure("crashes: kills", [findings.kills])
    yield Figure("crashes: trades", [findings.trades])
    yield Figure("crashes: deposits in the saved world", [findings.deposits])
    yield Figure("crashes: visits to the bank", [findings.bankings])
    yield Figure("crashes: splits among the trades", [findings.splits])
    yield Figure("crashes: letters", [findings.letters])
    yield Figure("crashes: exchanges", [findings.exchanges])
    yield Figure("crashes: faults", [findings.faults.total()], at_most=0, note=faults)
    yield Figure("crashes: oldest loss", [findings.oldest_loss_s], "s", at_most=PROMISE_S)


async def _lane(folder: Path, moments: list[float], findings: Findings) -> None:
    options = ("--world", folder.parent / "world", "--plugin", VAULT)
    saved = Totals()
    for number, moment in enumerate(moments):
        if is_new := not number % KILLS_A_DATABASE:
            await _start_afresh(folder / "data")
            saved = Totals()
        told = Told()
        async with forked(folder, *options, env=OFFLINE | UNTHROTTLED) as server:
            ann, bob = [await Client.join(server.port, name, "connect") for name in NAMES]
            playing = asyncio.create_task(_play(ann, bob, told, Random(moment)))
            # The first round lasts long enough for everything to have been saved once.
            await asyncio.sleep(moment + PROMISE_S * is_new)
            try:
                server.kill()
            except ProcessLookupError:
                findings.faults[f"it ended by itself: {server.console[-600:]!r}"] += 1
            killed_at = time.monotonic()
            await playing
        saved = _audit(folder, told, killed_at, saved, findings)


async def _start_afresh(data: Path) -> None:
    """The accounts have the cheapest hash there is, which spares each login its work."""
    shutil.rmtree(data, ignore_errors=True)
    store = await Store.open(data, LogSettings(), print)
    for name in NAMES:
        await store.accounts.create(name, PasswordHasher(1, 8, 1).hash(PASSWORD))
    await store.close()


async def _play(ann: Client, bob: Client, told: Told, dice: Random) -> None:
    """Beads go every way between the two players and the vault."""
    with suppress(ConnectionError):
        await bob.asks("follow ann", "You start")
        await ann.asks("group bob", "joins")
        while True:
            await ann.asks("give 1 coins to Bob", "You give")
            told.gifts.append(time.monotonic())
            await ann.asks("split 3", "1 gold coin each")
            told.gifts.append(time.monotonic())
            told.splits += 1
            await ann.asks("stash", "Stashed")
            told.deposits.append(time.monotonic())
            giver, taker = dice.choice([(ann, "Bob"), (bob, "Ann")])
            given, swapped = dice.choice([*TOKENS.values()]), dice.choice([*TOKENS])
            await giver.asks(f"give {given} to {taker}\r\nswap {swapped}", "Swapped")
            line = f"Entry {uuid.uuid4().hex}."
            await ann.asks(f"whisper clerk {line}", ANSWER)
            told.lines[line] = time.monotonic()
            await _bank_and_write(ann, bob, told, dice)
            await asyncio.sleep(PAUSE_S)


async def _bank_and_write(ann: Client, bob: Client, told: Told, dice: Random) -> None:
    verb = dice.choice(["deposit", "withdraw"])
    await dice.choice([ann, bob]).asks(f"{verb} {dice.randint(1, 9)}", "in the bank")
    told.bankings += 1
    letter = uuid.uuid4().hex
    await ann.asks(f"mail Bob {letter}", "is sent")
    told.letters.append(letter)
    await bob.asks("mail", letter)


def _audit(folder: Path, told: Told, killed_at: float, before: Totals, found: Findings) -> Totals:
    """This reads a copy, which leaves the recovery to the next server."""
    shutil.rmtree(folder / "copy", ignore_errors=True)
    shutil.copytree(folder / "data", folder / "copy")
    with closing(sqlite3.connect(folder / "copy" / "mud.db")) as database:
        database.execute("PRAGMA synchronous = OFF")
        sound = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        saves = database.execute("SELECT document FROM saves ORDER BY player_id")
        ann, bob = (json.loads(document) for (document,) in saves)
        [(world,)] = database.execute("SELECT document FROM saved_world")
        lines = database.execute("SELECT message FROM ai_conversation_history")
        kept = Counter(line for (line,) in lines)
        letters = Counter(text for (text,) in database.execute("SELECT message FROM mail"))
    for save in (ann, bob):
        save["gold"] += save.get("banked", 0)
    [vault] = json.loads(world)["plugin_data"].values()
    beads = [item["what"] for save in (ann, bob) for item in save.get("items", ())]
    now = Totals(bob["gold"] - START_GOLD, vault["coins"])
    checks = {
        "corrupt database": sound,
        "coins made or lost": ann["gold"] + sum(now) == START_GOLD,
        "objects made or lost": Counter(beads + vault["objects"]) == dict.fromkeys(TOKENS, 2),
        "an earlier save came back": now.gifts >= before.gifts and now.deposits >= before.deposits,
        # Older letters make way in a full mailbox.
        "a letter lost or doubled": all(letters[text] == 1 for text in told.letters[-40:]),
        "a line logged twice": all(kept[line] <= 1 for line in told.lines),
    }
    found.faults.update(fault for fault, passed in checks.items() if not passed)
    lost = told.gifts[now.gifts - before.gifts :] + told.deposits[now.deposits - before.deposits :]
    lost += [at for line, at in told.lines.items() if line not in kept]
    found.oldest_loss_s = max([found.oldest_loss_s, *(killed_at - at for at in lost)])
    found.kills += 1
    found.trades += len(told.gifts)
    found.deposits += len(told.deposits)
    found.exchanges += len(told.lines)
    found.bankings += told.bankings
    found.splits += told.splits
    found.letters += len(told.letters)
    return now
