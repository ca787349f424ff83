"""Picking the memory that answers a question. A small model recites every one that it is shown."""

from mud.npc import questions
from mud.npc.knowledge.close_reading import CloseReading
from mud.npc.knowledge.topics import Reading
from mud.npc.memory.long_term import Recollection
from mud.npc.words import is_about_oneself
from mud.store.memories import Memory

MOST_READ, WORTH_READING = 8, 0.1
# On the scale of likeness, to which the reader's score is added.
BY_READER, ANSWERS, AS_GOOD = 0.04, 0.15, 0.1


async def answering(
    line: Reading, recollection: Recollection, close_reading: CloseReading
) -> list[Memory] | None:
    """The best first, or None if the line is not one to judge or the reader is not to be had."""
    if not (questions.asks(line.text) and is_about_oneself(line.text)):
        return None
    near = recollection.likest(line, MOST_READ, WORTH_READING)
    texts = [memory.note or memory.said for _, memory in near]
    if not (texts and (scores := await close_reading.scores(line.text, texts))):
        return None
    scored = zip(near, scores, strict=False)
    merits = {memory: likeness + BY_READER * score for (likeness, memory), score in scored}
    least = max(ANSWERS, max(merits.values()) - AS_GOOD)
    answers = sorted((m for m in merits if merits[m] >= least), key=lambda m: -merits[m])
    # "Do you remember me?" has no one answer.
    return answers if answers or "remember" not in line.stems else None
