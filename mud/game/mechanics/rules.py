"""Runs a trigger's rules for a live player, and all that follows from them."""

import logging

from mud.game.mechanics import movement
from mud.game.mechanics.rule_effects import USUAL, Applier, Occasion, RuleOwner, Voiceless
from mud.game.state.entities import Player
from mud.game.state.situation import Situation
from mud.rules import quests
from mud.rules.interpreter import Result, advance
from mud.rules.steps import QuestNews
from mud.rules.triggers import Trigger

log = logging.getLogger(__name__)


def run(
    trigger: Trigger, player: Player, owner: RuleOwner, occasion: Occasion = USUAL
) -> list[Result]:
    with player.game.chain.link():
        results = _run(trigger, player, owner, occasion)
        if any(result.writes for result in results):
            _credit_group(player, results)
            update_quests(player)
    return results


def update_quests(player: Player) -> None:
    """Tick the steps that are done, and close and pay for the quests that have ended."""
    while player.story.quests and (trigger := _due_for_a_quest(player)):
        with player.game.chain.link():
            if not (results := _run_for_a_quest(trigger, player)):
                return
            _credit_group(player, results)


def _run_for_a_quest(trigger: Trigger, player: Player) -> list[Result]:
    title = player.game.world.quests[str(trigger.home.key)].title
    return _run(trigger, player, Voiceless(player, player.named_in(title)), USUAL)


def _credit_group(player: Player, results: list[Result]) -> None:
    outputs = (output for result in results for output in result.outputs)
    earned = [
        news
        for news in outputs
        if isinstance(news, QuestNews) and player.game.world.quests[news.name].group
        if news.step is not None or player.story.quests[news.name].status == "done"
    ]
    mates = player.groupmates_here if earned else []
    # All are credited before any goes on, or each would credit the next and the chain grow long.
    credited = [
        mate
        for mate in mates
        for news in earned
        if any(result.writes for result in _run_for_a_quest(quests.credit(news), mate))
    ]
    for mate in credited:
        update_quests(mate)


def _due_for_a_quest(player: Player) -> Trigger | None:
    world, situation = player.game.world, Situation(player)
    for name, progress in player.story.quests.items():
        for trigger in () if progress.settled else quests.triggers_of(world).get(name, ()):
            if not advance(trigger, situation, world).obstacle:
                return trigger
    return None


def _run(trigger: Trigger, player: Player, owner: RuleOwner, occasion: Occasion) -> list[Result]:
    game, applier, results = player.game, Applier(trigger, player, owner, occasion), list[Result]()
    rest: Trigger | None = trigger
    while rest and player.in_game:
        if rest.rules and game.chain.is_too_long:
            _give_up(rest, player)
            break
        result, origin = advance(rest, applier.situation, game.world), player.room
        player.rule_log.add(trigger.home, result)
        applier.apply(result)
        # The new room's rules must see the whole of this one's work.
        if result.moved_to is not None and player.in_game:
            game.chain.moves += 1
            movement.report_move(player, origin)
        results.append(result)
        rest = result.rest
    return results


def _give_up(trigger: Trigger, player: Player) -> None:
    rule, cause = trigger.rules[0], "too many rules in a row have set each other off"
    player.rule_log.add(trigger.home, Result(rule, None, obstacle=cause))
    if not player.game.chain.was_cut:
        player.game.chain.was_cut = True
        log.warning("Rule `%s` of %s was not run: %s", rule.name, trigger.home, cause)
