"""The rumours that a character has heard, each with its source."""

from dataclasses import dataclass

from mud.game.display.rumours import attribution, claim, name_of, telling
from mud.game.mechanics.rumours import may_hear, note_hearing
from mud.game.state.rumours import Rumour
from mud.npc import questions
from mud.npc.knowledge import facts, news_questions
from mud.npc.knowledge.inquiry import Inquiry
from mud.npc.knowledge.pieces import Knowledge
from mud.npc.voice import Voice
from mud.npc.words import coverage, stems_of, words_of

ALIKE = 0.4
MOST_COMPARED = 3
"""Of those about players, whose vectors no cache may keep."""


@dataclass(frozen=True, kw_only=True)
class Hearsay(Knowledge):
    rumour: Rumour
    is_attribution: bool = False

    def is_open(self, voice: Voice) -> bool:
        return voice.mob.vnum in self.rumour.knowers and may_hear(voice.player, self.rumour)

    def is_within_reach(self, voice: Voice) -> bool:
        return not self.from_player and self.is_open(voice)

    def must_arrive(self, voice: Voice) -> bool:
        return self.is_open(voice)

    def is_said_as_written(self, small: bool) -> bool:
        """A small model swaps who said it with who did it, and takes "you" for itself."""
        return small or self.is_attribution

    def guard(self, voice: Voice) -> None:
        super().guard(voice)
        if self.from_player:
            voice.gossip.append(self.rumour)

    def left_out(self, voice: Voice, reply: str, unsaid: list[str]) -> list[str]:
        rumour, teller, world = self.rumour, voice.mob.vnum, voice.mob.game.world
        if self.text in reply:
            return []
        said = claim(rumour, voice.player)
        is_about_another = rumour.about and rumour.about.id != voice.player.id
        subject = rumour.about.name if rumour.about and is_about_another else ""
        # Its wording may change, but not whom it is about, nor a word of a quotation.
        exact = said if rumour.kind == "quotation" else subject
        if facts.unsaid(said, reply) or not _has_words(reply, exact):
            return [self.text]
        source = rumour.source_of(teller)
        is_sourced = _has_words(reply, "myself" if source is None else name_of(world, source))
        return [] if is_sourced else [attribution(rumour, teller, world)]

    def record(self, voice: Voice) -> None:
        if voice.mob.vnum in self.rumour.knowers:
            note_hearing(voice.player, self.rumour, voice.mob.vnum)
            voice.relationship.last_rumour = self.rumour.key, voice.relationship.exchanges


async def offer(inquiry: Inquiry) -> list[Knowledge]:
    """One at most, so that a reply has one source to name."""
    voice, line = inquiry.voice, inquiry.line.text
    if not (known := _most_newsworthy_first(voice)):
        return []
    just_told = _just_told(voice, known)
    if news_questions.asks_for_the_source(line):
        return _source(inquiry, known, just_told)
    if just_told and news_questions.asks_back(line):
        return [hearsay(voice, just_told, sure=True)]
    wants_more = just_told and news_questions.asks_for_more(line)
    if (subject := "" if wants_more else news_questions.news_wanted(line)) is not None:
        return [hearsay(voice, rumour, sure=True) for rumour in _news(voice, known, subject)[:1]]
    return [hearsay(voice, rumour) for rumour in await _alike(inquiry, known)]


def named(voice: Voice, name: str) -> Knowledge:
    rumour = voice.mob.game.rumours.find(name)
    assert rumour, "the loader allows `tell_rumour` only of a standing rumour, which never ends"
    return hearsay(voice, rumour)


def hearsay(
    voice: Voice, rumour: Rumour, sure: bool = False, is_attribution: bool = False
) -> Hearsay:
    teller, world = voice.mob.vnum, voice.mob.game.world
    when = world.rumours[rumour.name].when if rumour.kind == "standing" else None
    return Hearsay(
        "rumour",
        attribution(rumour, teller, world)
        if is_attribution
        else telling(rumour, teller, voice.player),
        rumour.name or f"{rumour.kind} {rumour.id}",
        private=bool(when and when.needs_alone),
        sure=sure,
        from_player=rumour.about is not None,
        rumour=rumour,
        is_attribution=is_attribution,
    )


def _most_newsworthy_first(voice: Voice) -> list[Rumour]:
    """What the player has not heard at all, then not from this character; the freshest first."""
    player, teller = voice.player, voice.mob.vnum
    known = [each for each in player.game.rumours.known_by(teller) if may_hear(player, each)]
    hearings = player.story.hearings if known else ()
    heard = {each.rumour for each in hearings}
    from_here = {each.rumour for each in hearings if each.teller == teller}
    return sorted(known, key=lambda each: (each.key in from_here, each.key in heard, -each.id))


def _just_told(voice: Voice, known: list[Rumour]) -> Rumour | None:
    key, exchanges = voice.relationship.last_rumour or (None, 0)
    was_last = voice.relationship.exchanges - exchanges <= 1
    return next((rumour for rumour in known if was_last and rumour.key == key), None)


def _source(inquiry: Inquiry, known: list[Rumour], just_told: Rumour | None) -> list[Knowledge]:
    """Unless it has just been told, the rumour is said again, to show whose source this is."""
    voice, substance = inquiry.voice, news_questions.substance(inquiry.line.text)
    meant = _mentioned(voice, known, substance)
    if just_told and (just_told in meant or not meant):
        return [hearsay(voice, just_told, sure=True, is_attribution=True)]
    is_follow_up = any(piece.tellable for piece in inquiry.just_said)
    if not (substance or is_follow_up or _topic_has_an_answer(inquiry)):
        meant = _heard_by_the_player(voice, known)
    return [hearsay(voice, rumour, sure=True) for rumour in meant[:1]]


def _topic_has_an_answer(inquiry: Inquiry) -> bool:
    character, name = inquiry.voice.character, inquiry.topic
    if not name:
        return False
    return bool(character.topics[name].facts) or any(rule.topic == name for rule in character.rules)


def _heard_by_the_player(voice: Voice, known: list[Rumour]) -> list[Rumour]:
    """From this character first, then from any, and the latest told first."""
    by_key = {rumour.key: rumour for rumour in known}
    latest_first = voice.player.story.hearings[::-1]
    hearings = sorted(latest_first, key=lambda each: each.teller != voice.mob.vnum)
    return [by_key[each.rumour] for each in hearings if each.rumour in by_key]


def _news(voice: Voice, known: list[Rumour], subject: str) -> list[Rumour]:
    own = [each for each in known if each.about and each.about.id == voice.player.id]
    if words_of(subject) in (["me"], ["us"]):
        return own
    if subject:
        return _mentioned(voice, known, subject)
    return [each for each in known if not (each.kind == "quotation" and each in own)]


def _mentioned(voice: Voice, rumours: list[Rumour], words: str) -> list[Rumour]:
    """Those that have some of these words, the most first."""
    shares = {rumour: coverage(words, claim(rumour, voice.player)) for rumour in rumours}
    return sorted(filter(shares.get, rumours), key=lambda rumour: -shares[rumour])


async def _alike(inquiry: Inquiry, known: list[Rumour]) -> list[Rumour]:
    """A quotation is never among them, or a player could talk their way into every answer."""
    voice, line = inquiry.voice, inquiry.line
    deeds = [each for each in known if each.kind in ("rule", "deed")]
    is_asking = questions.asks(line.text) or len(stems_of(line.text)) == 1
    candidates = _mentioned(voice, deeds, line.text)[: MOST_COMPARED * is_asking]
    by_players = [claim(rumour, voice.player) for rumour in candidates]
    candidates += (each for each in known if each.kind == "standing")
    if not candidates:
        return []
    texts = [claim(rumour, voice.player) for rumour in candidates]
    scores = await inquiry.matcher.compare(line, texts, by_players)
    best = candidates[scores.index(max(scores))]
    # It may have been erased meanwhile.
    return [best] if max(scores) >= ALIKE and voice.mob.vnum in best.knowers else []


def _has_words(reply: str, words: str) -> bool:
    return f" {' '.join(words_of(words))} " in f"  {' '.join(words_of(reply))} "
