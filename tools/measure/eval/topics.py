"""Whether real people's lines reach the right topic."""

from pathlib import Path

from mud.content.loader import load_world
from mud.npc.settings import TopicSettings
from mud.npc.topics import Matcher
from tools.measure.eval.trial import Trial, share
from tools.measure.report import Figure

FOLDER = Path(__file__).parents[4] / "shared" / "topics"


async def measure(trial: Trial) -> list[Figure]:
    world = load_world([FOLDER / "world"]).world
    if not world:
        raise SystemExit(f"The topics part needs the labelled lines in {FOLDER}.")
    matcher, right, stray = Matcher(TopicSettings()), [], []
    for row in (FOLDER / "lines.tsv").read_text().splitlines()[1:]:
        mob, topic, line = row.split("\t")
        for vnum in world.characters if mob == "*" else [int(mob)]:
            match = await matcher.match(world.characters[vnum], world.mobs[vnum].keywords, line)
            if topic == "-":
                stray.append((False, match.topic is not None))
            else:
                right.append((False, match.topic == topic))
    return [
        share("lines that reach the right topic", right, at_least=85),
        share("unrelated lines that reach any topic", stray, at_most=4),
    ]
