"""The response cache's hit ratio. Hits depend on requests alone, so the mock answers."""

from random import Random

from mud.admin.status import hit_ratios
from mud.content.loader import shipped_world
from tools.measure.eval.trial import Trial, beside, cases, in_fives
from tools.measure.report import Figure

VISITS = 300
LONGER_TALKS = 0.5
GREETINGS = {"hello": 8, "hi": 5, "Hello!": 2, "hey": 1, "good morning": 1, "hello there": 1}
SECONDS_A_LINE = 10


async def measure(trial: Trial) -> list[Figure]:
    return [
        Figure(
            "response cache hits",
            [await _hit_ratio(trial, Random(seed)) for seed in range(3)],
            "%",
            note=f"{VISITS} visits; half only greet, half add four lines",
        )
    ]


async def _hit_ratio(trial: Trial, rng: Random) -> float:
    later_lines = [line for talk in in_fives(cases("ordinary.txt")) for line in talk[1:]]
    async with trial.game(shipped_world(), ai={"backend": "mock"}) as stage:
        for number in range(VISITS):
            mob = rng.choice(sorted(stage.game.world.characters))
            seat = await beside(stage, mob, f"Visitor{number}")
            lines = rng.choices([*GREETINGS], [*GREETINGS.values()])
            if rng.random() < LONGER_TALKS:
                lines += rng.sample(later_lines, 4)
            for line in lines:
                await seat.types(f"say {line}")
                stage.clock.advance(SECONDS_A_LINE)
            await seat.types("quit")
        ratio = hit_ratios(stage.app.stage.tally.counts)["responses"]
    return 100 * ratio.hits / ratio.of
