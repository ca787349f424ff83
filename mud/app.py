"""The one place where the parts are wired together."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from random import Random
from typing import Any

from mud.admin.accounts import AccountList
from mud.admin.alerts import Alerts
from mud.admin.bans import Bans
from mud.admin.building.service import Building
from mud.admin.commands.access import AccessCommands
from mud.admin.commands.acting import ActingCommands
from mud.admin.commands.bans import BanCommands
from mud.admin.commands.building import BuildingCommands
from mud.admin.commands.conversations import ConversationCommands
from mud.admin.commands.models import ModelCommands
from mud.admin.commands.people import PeopleCommands
from mud.admin.commands.reports import ReportCommands
from mud.admin.commands.rumours import RumourCommands
from mud.admin.commands.server import ServerCommands
from mud.admin.deletions import DeletedSubjects
from mud.admin.gaps import Gaps
from mud.admin.moderation import Moderation
from mud.admin.reload import WorldReloader
from mud.admin.reports import Reports
from mud.admin.rumours import restore_rumours, save_rumours
from mud.admin.shutdown import Shutdown
from mud.admin.status import Status
from mud.admin.switch import ModelSwitch
from mud.admin.tools import StaffTools
from mud.background import BackgroundCommands
from mud.content.world import World
from mud.game.clock import Clock
from mud.game.events import (
    Action,
    BoardRequest,
    Deed,
    Left,
    Reported,
    RulesDue,
    Spoken,
    StaffCommand,
)
from mud.game.game import Game
from mud.game.parser.table import Refusal
from mud.game.state.saved_world import restore_world
from mud.llm.gateway import Gateway
from mud.llm.requests import Spend
from mud.net.lobby import Lobby
from mud.net.passwords import masked
from mud.npc.checking.speech import SpeechFilter
from mud.npc.commands.memory import MemoryCommands
from mud.npc.dialogue import Dialogue
from mud.npc.knowledge.close_reading import CloseReading
from mud.npc.knowledge.search import KnowledgeSearch
from mud.npc.knowledge.topics import Matcher
from mud.npc.memory.history import History
from mud.npc.memory.long_term import LongMemory
from mud.npc.models import Models
from mud.npc.notice import privacy_notice
from mud.npc.overhearing import overhear
from mud.npc.records import Records
from mud.npc.responder import Responder
from mud.npc.review import Reviewer
from mud.npc.tally import Tally
from mud.npc.unprompted.improviser import Improviser
from mud.npc.unprompted.small_talk import SmallTalk
from mud.npc.unprompted.welcome import Welcomer
from mud.npc.writing.read_ahead import ReadAhead
from mud.npc.writing.responses import Responses
from mud.npc.writing.writer import Writer
from mud.plugin_host.loading import NO_PLUGINS, Plugins
from mud.post.boards import BoardCommands
from mud.post.mail import MailCommands
from mud.post.office import Office
from mud.settings.sections import Settings
from mud.settings.sources import SettingsError
from mud.store.errors import StoreError
from mud.store.store import Store

log = logging.getLogger(__name__)

TICK_S = 0.1
UPKEEP_S = 0.5


@asynccontextmanager
async def running(
    settings: Settings,
    world: World,
    reread: Callable[[], Settings] | None = None,
    now: Callable[[], float] = time.time,
    rng: Random | None = None,
    plugins: Plugins = NO_PLUGINS,
) -> AsyncIterator["App"]:
    """A whole game, with no port open yet. Everyone is saved on the way out."""
    game = Game(world, settings.game, Clock(now, settings.game.hour_s), rng or Random())
    alerts = Alerts(game)
    async with AsyncExitStack() as stack:
        store = await Store.open(settings.paths.data.expanduser(), settings.log, alerts, now)
        stack.push_async_callback(store.close)
        game.saved = restore_world(await store.saves.load_world())
        await restore_rumours(game, store)
        app = App(settings, game, store, alerts, await _spent_today(store, game), reread, plugins)
        stack.push_async_callback(app.close)
        app.start()
        yield app


class App:
    def __init__(
        self,
        settings: Settings,
        game: Game,
        store: Store,
        alerts: Alerts,
        spent_today: float,
        reread: Callable[[], Settings] | None,
        plugins: Plugins,
    ) -> None:
        self.settings = settings
        self.game = game
        self.store = store
        self.plugins = plugins
        self.stopping = asyncio.Event()
        self.failure: BaseException | None = None
        self.after_tick: Callable[[], None] = lambda: None
        self.alerts = alerts
        self._reread = reread or (lambda: self.settings)
        self._tasks: list[asyncio.Task[None]] = []
        self.tally = Tally(store.figures)

        self.models = Models(self._gateway(spent_today))
        self.matcher = Matcher(settings.topics)
        self.close_reading = CloseReading(settings.topics)
        self.history = History(settings.history, game.clock.now, lambda: len(game.players))
        self.memory = LongMemory(settings.memory, store.memories)
        self.responses = Responses(settings.cache, game.clock.now)
        self.records = Records(
            self.history,
            self.memory,
            self.responses,
            game.rumours,
            store.log,
            store.quotations,
            self.tally,
        )
        self.speech = SpeechFilter(settings.speech)
        self.read_ahead = ReadAhead(settings.talk, self.models)
        self.dialogue = self._dialogue()
        self.background = BackgroundCommands()
        self.moderation = Moderation(
            game, store, self.dialogue, self.records, Gaps(self.matcher), self.status, alerts
        )
        self.deleted_subjects = DeletedSubjects(
            game, self.history, store.accounts, self.moderation.erase_deleted
        )
        self.switch = ModelSwitch(self.models, self.responses, self._rebuilt_gateway)
        self.reloader = WorldReloader(game, self.dialogue, settings.paths.layers)
        self.building = Building(game, store, self.reloader, settings.paths.build_layer)
        self.lobby = Lobby(game, store, settings.limits, self._privacy_notice)
        self.shutdown = Shutdown(game, self.stopping.set)
        self.accounts = AccountList(store)
        self.bans = Bans(game, store, self.accounts, self.lobby, alerts)
        self.reports = Reports(
            game, store, self.records, self.accounts, alerts, settings.limits.throttle
        )
        self.staff_tools = StaffTools(
            self.moderation, self.accounts, self.bans, self.reports, self.building
        )

        game.events.subscribe(Spoken, overhear)
        game.events.subscribe(Spoken, self.dialogue.heard)
        game.events.subscribe(Action, self.dialogue.saw)
        self._let_characters_speak_first()
        game.events.subscribe(RulesDue, self.dialogue.reminded)
        game.events.subscribe(Deed, self.dialogue.noticed)
        game.events.subscribe(Left, lambda left: self.dialogue.lost(left.player))
        game.events.subscribe(
            StaffCommand, lambda ran: store.audit.record(ran.player.name, masked(ran.line))
        )
        store.before_flush = self._save
        for commands in (
            MemoryCommands(
                self.dialogue,
                self.memory,
                self.background,
                store.scrubber,
                settings.limits.throttle,
            ),
            ConversationCommands(self.moderation, self.background),
            ModelCommands(self.moderation, self.switch, self.background),
            BuildingCommands(self.building, self.moderation, Gaps(self.matcher), self.lobby.hold),
            RumourCommands(self.moderation),
            ServerCommands(self.moderation, self.reloader, self.background, self.shutdown),
        ):
            game.commands.include(commands)
        self._open_post_office()
        self._equip_staff()

    def start(self) -> None:
        self.plugins.start(self.game)
        self.keep_running(self.store.run())
        self.keep_running(self.store.watch_files())
        self.keep_running(self.deleted_subjects.watch())
        self.keep_running(every(TICK_S, self.game.tick, lambda: self.after_tick()))
        self.keep_running(every(UPKEEP_S, self.dialogue.drop_unheard, self.moderation.watch_memory))

    def start_models(self) -> None:
        """Apart from `start`, so that a server's port can open before anything heavy loads."""
        self.switch.turn(on=self.settings.ai.enabled)
        if not self.settings.ai.enabled:
            log.info("AI is disabled: characters speak the builder's lines.")
        if characters := self.game.world.characters:
            if self.settings.ai.enabled and self.settings.ai.primary == "local":
                self.keep_running(self.close_reading.prepare(characters.values()))
                self.keep_running(self.read_ahead.while_quiet(self.game))
            self.keep_running(self.matcher.prepare(characters.values()))
            self.keep_running(self.matcher.prepare_to_rank(self.game.world.lore_texts))

    def keep_running(self, work: Coroutine[Any, Any, None]) -> None:
        """If it fails the server stops, which is better than playing on without, say, saving."""
        task = asyncio.create_task(work)
        task.add_done_callback(self._stop_if_failed)
        self._tasks.append(task)

    async def settle(self) -> None:
        """Wait until all that has been typed is answered and checked."""
        await self.dialogue.settle()
        if self.background.running:
            await asyncio.wait([*self.background.running])

    async def close(self) -> None:
        await self.background.close()
        await self.dialogue.close()
        self.matcher.close()
        self.close_reading.close()
        for player in [*self.game.players.values()]:
            self.game.leave(player)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, self.switch.close(), return_exceptions=True)

    def status(self) -> Status:
        return Status.of(
            self.models, self.matcher, self.dialogue, self.records, self.tally, self.store
        )

    def _dialogue(self) -> Dialogue:
        settings, models, matcher, tally = self.settings, self.models, self.matcher, self.tally
        self.game.censor = self.speech.censor
        writer = Writer(settings.talk, models, self.responses, self.speech)
        search = KnowledgeSearch(matcher, self.close_reading)
        responder = Responder(
            settings,
            models,
            matcher,
            search,
            self.history,
            self.memory,
            writer,
            self.read_ahead,
            tally,
        )
        reviewer = Reviewer(models, matcher, self.records, tally, settings.talk.checked_together)
        return Dialogue(settings.talk, responder, reviewer, self.records)

    def _open_post_office(self) -> None:
        game = self.game
        office = Office(self.lobby)
        mail, boards = MailCommands(game, self.store, office), BoardCommands(self.store, office)
        game.commands.include(mail)
        game.commands.include(boards)
        game.events.subscribe(BoardRequest, boards.answer)
        self.lobby.after_login.append(mail.greet)

    def _equip_staff(self) -> None:
        game, lobby = self.game, self.lobby
        game.censor_player = self.speech.censor_player
        lobby.admission.is_offensive = self.speech.is_offensive
        lobby.login.after_registration = self.bans.look_at_newcomer
        self.records.on_forget = self.reports.forget
        reports = ReportCommands(self.reports, self.moderation, lobby)
        game.events.subscribe(Reported, reports.take)
        lobby.after_login += [reports.greet, self.shutdown.warn]
        for commands in (
            reports,
            ActingCommands(game),
            PeopleCommands(self.accounts, lobby),
            BanCommands(self.bans, lobby),
            AccessCommands(self.accounts, self.store.invitations, lobby),
        ):
            game.commands.include(commands)

    def _let_characters_speak_first(self) -> None:
        game, dialogue, records = self.game, self.dialogue, self.records
        improviser = Improviser(self.models, self.speech)
        small_talk = SmallTalk(game, self.settings.talk.remarks_s, improviser, dialogue, records)
        game.events.subscribe(Action, small_talk.saw)
        game.events.subscribe(Action, Welcomer(self.matcher, dialogue, records).saw)

    def _privacy_notice(self) -> str:
        hosted, quoted = self.models.gateway.hosted, self.game.world.info.rumours_from_talk
        return privacy_notice(self.settings.memory, self.settings.log, hosted, quoted)

    def _stop_if_failed(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            if isinstance(error, StoreError):
                self.alerts(f"{error} The server is stopping.")
            else:
                log.critical("Stopping, because a part of the server failed", exc_info=error)
            self.failure = error
            self.stopping.set()

    def _save(self) -> None:
        self.plugins.keep_data()
        for player_id, save in self.game.take_saves().items():
            self.store.saves.put(player_id, save)
        save_rumours(self.game, self.store)
        if world := self.game.take_world_save():
            self.store.saves.put_world(world)

    def _gateway(self, spent_today: float) -> Gateway:
        return Gateway(
            self.settings.ai,
            self.settings.budget,
            alert=self.alerts,
            on_spend=self._book,
            spent_today=spent_today,
            throttle=self.settings.limits.throttle,
            clock=self.game.clock.now,
        )

    async def _rebuilt_gateway(self) -> Gateway | None:
        try:
            fresh = await asyncio.to_thread(self._reread)
        except SettingsError as error:
            raise Refusal(f"{error}\nThe settings in use are unchanged.") from None
        if (fresh.ai, fresh.budget) == (self.settings.ai, self.settings.budget):
            return None
        spent_today = await _spent_today(self.store, self.game)
        if fresh.ai.enabled != self.settings.ai.enabled:  # Or else `ai disable` would be undone.
            self.models.enabled = fresh.ai.enabled
        self.settings = self.settings.model_copy(update={"ai": fresh.ai, "budget": fresh.budget})
        return self._gateway(spent_today)

    def _book(self, spend: Spend) -> None:
        self.tally.spent(spend.usage)
        who, usage = (spend.character, spend.player), spend.usage
        tokens = (usage.prompt_tokens, usage.cached_tokens, usage.completion_tokens)
        self.store.usage.add(spend.day, spend.model, *who, *tokens, usage.cost, usage.estimated)


async def _spent_today(store: Store, game: Game) -> float:
    return await store.usage.spent_on(str(datetime.fromtimestamp(game.clock.now(), UTC).date()))


async def every(seconds: float, *jobs: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(seconds)
        for job in jobs:
            job()
