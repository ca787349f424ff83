"""What much lore adds to a prompt, and to the cost of an exchange."""

import json
import time
from collections.abc import AsyncIterator
from itertools import islice, product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from mud.llm.openai.dialect import prompt_tokens
from mud.llm.requests import ChatMessage
from tools.harness.local_game import HARBOUR, local_game
from tools.measure.bench.model import ScriptedModel
from tools.measure.report import Figure
from tools.measure.rig import RigError

INN, LINES = 101, 20
FAMILIES = "Arden Birch Coyle Dunn Ellery Frost Garrow Hale Ingram Joyce"
TRADES = "cooper weaver tanner miller smith mason brewer glazier dyer carter"
WORKS = "bridge chapel granary well tower quay school mill dyke orchard"


class Talk(NamedTuple):
    """What was measured at each line of a conversation."""

    whole: list[int]
    latest: list[int]
    """The tokens of the last message, which is all that a model with a prefix cache reads."""
    cpu_s: list[float]
    found: list[bool]


async def measure(scratch: Path, entries: int = 1000) -> AsyncIterator[Figure]:
    deeds = [*islice(product(FAMILIES.split(), TRADES.split(), WORKS.split()), entries)]
    lore = {
        f"Why did {name} the {trade} pay for the {work}?": f"{name} the {trade} paid for the {work}"
        f" to settle a wager, in the year {1000 + n}. People still talk of it on market days."
        for n, (name, trade, work) in enumerate(deeds)
    }
    asked = dict([*lore.items()][:: max(1, entries // LINES)])
    layer = json.dumps({"lore": [{"name": line, "text": text} for line, text in lore.items()]})
    for small, size in ((False, "a capable model"), (True, "a small model")):
        bare = await _talk(scratch / f"bare{small}", asked, small)
        full = await _talk(scratch / f"full{small}", asked, small, layer)
        title = f"{entries:,} lore entries, {size}"
        for part, less, more in (
            ("a prompt", bare.whole, full.whole),
            ("its last message", bare.latest, full.latest),
        ):
            growth = max(after - before for before, after in zip(less, more, strict=True))
            yield Figure(f"{title}: most added to {part}", [growth], "tokens", at_most=150)
        yield Figure(f"{title}: entry found", [100 * sum(full.found) / len(asked)], "%")
        added_ms = 1000 * (median(full.cpu_s) - median(bare.cpu_s))
        yield Figure(f"{title}: CPU added to an exchange", [added_ms], "ms")


async def _talk(scratch: Path, asked: dict[str, str], small: bool, *layers: str) -> Talk:
    talk = Talk([], [], [], [])
    async with ScriptedModel(takes_s=0, streams=False) as model:
        ai = {"backend": model.url, "small_model": small}
        async with local_game(scratch, HARBOUR, *layers, ai=ai, topics={}) as local:
            await local.app.matcher.prepare_to_rank(local.game.world.lore_texts)
            if not (await local.app.matcher.read("Hello")).embedder:
                raise RigError("The embedding model cannot be had")
            player = await local.join("Ann", room=INN)
            for line, answer in asked.items():
                began = time.process_time()
                await player.types(f"ask maren {line}")
                talk.cpu_s.append(time.process_time() - began)
                sent = [ChatMessage(**each) for each in model.writer_calls[-1].body["messages"]]
                talk.whole.append(prompt_tokens(sent))
                talk.latest.append(prompt_tokens(sent[-1:]))
                talk.found.append(answer in sent[-1].content)
    return talk
