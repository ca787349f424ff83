"""What `mud check` proves about a story."""

import pytest

from mud.content.problems import report
from mud.game.display.socials import SOCIALS
from mud.solver import search
from mud.solver.analysis import analyse

HIDING = "when: trust >= 30 and alone\n        clue"
SECRET = "Tobin is under our feet, in my cellar, hiding from the excise."


def analysed(draft, similarity=lambda one, other: 0.0):
    loaded = draft.load()
    assert loaded.world, report(loaded.errors)
    return analyse(
        loaded.world, loaded.places, similarity=similarity, socials=SOCIALS, usual_gold=0
    )


def about(subject, problems):
    [problem] = [problem for problem in problems if subject in problem.message]
    return problem


def with_rules(harbour, *rules):
    added = "".join(f"      - {rule}\n" for rule in rules)
    return harbour.edit("    rules:\n", f"    rules:\n{added}")


def test_the_harbour_is_sound(harbour):
    analysis = analysed(harbour)

    assert analysis.warnings == analysis.undecided == []


@pytest.mark.parametrize(
    ("old", "new", "subject", "cause", "line"),
    [
        (HIDING, HIDING.replace("30", "60"), "clue `hiding`", "from 5 to 54", "trust >= 60"),
        (HIDING, HIDING.replace("alone", "trust < 20"), "clue `hiding`", "no order", "trust < 20"),
        (HIDING, HIDING.replace("alone", 'privacy == "high"'), "clue `hiding`", "privacy", "high"),
        ("objects: [111]", "objects: []", "gate `lends_key`", "from 5 to 29", "not mode"),
        ("objects: [111]", "objects: []", "room 103", "rule `show_cellar`", "knows_cellar"),
        ("- give: 110", "- give: 112", "room 102", "a brass key", "east: {to: 102"),
        ("locked, key: 110}\n    obj", "locked}\n    obj", "room 102", "no `key`", "east:"),
        ("      down: {to: 103,", "      down: {to: 100,", "room 103", "no exit", "vnum: 103"),
        ("mobs: [100]", "mobs: []", "clue `last_seen`", "Maren is in no room", "last_seen:"),
        ('not mode("annoyed")', 'not mode("wary") and has(111)', "gate `", "no order", "has(111)"),
    ],
)
def test_a_blocked_goal_is_named_at_the_line_that_blocks_it(
    harbour, line_of, old, new, subject, cause, line
):
    warnings = analysed(harbour.edit(old, new)).warnings

    warning = about(subject, [w for w in warnings if subject in w.message.partition(":")[0]])
    assert cause in warning.message
    assert line in line_of(warning)


def test_a_key_behind_its_own_door_is_found_out(harbour):
    harbour.edit("- give: 110", "- give: 112")
    harbour.edit("cradles is empty.", "cradles is empty.\n    objects: [110]")

    assert "room 102" in report(analysed(harbour).warnings)


def test_an_ending_that_needs_both_sides_of_a_choice_is_found_out(harbour):
    with_rules(
        harbour,
        '{name: a, event: social, social: bow, when: not flag("b"), effects: [set_flag: a]}',
        '{name: b, event: social, social: nod, when: not flag("a"), effects: [set_flag: b]}',
        '{name: end, topic: ferryman, when: flag("a") and flag("b"), effects: [ending: Both.]}',
    )

    [warning] = analysed(harbour).warnings

    assert "the ending `Both.` of rule `end` can never be reached" in warning.message


@pytest.mark.parametrize(("purse", "is_enough"), [(5, False), (6, True)])
def test_gold_is_spent_only_once(harbour, purse, is_enough):
    harbour.edit("start: 100", f"start: 100\n  start_gold: {purse}")
    with_rules(harbour, "{name: end, event: show, object: 112, effects: [gold: -3, ending: Paid.]}")

    assert (analysed(harbour).warnings == []) is is_enough


def test_a_goal_that_may_need_something_dropped_is_left_undecided(harbour):
    harbour.edit("start: 100", "start: 100\n  start_objects: [112]")
    with_rules(harbour, "{name: end, topic: ferryman, when: not has(112), effects: [ending: Fin.]}")

    analysis = analysed(harbour)

    assert analysis.warnings == []
    assert "neither reached nor ruled out" in about("`Fin.`", analysis.undecided).message


def test_a_misspelt_flag_is_reported_at_both_ends(harbour, line_of):
    warnings = analysed(harbour.edit("set_flag: knows_cellar", "set_flag: knows_celar")).warnings

    assert 'flag("knows_cellar")' in line_of(about("read but never set; did you", warnings))
    assert "set_flag: knows_celar" in line_of(about("set but never read; did you", warnings))


def test_an_unknown_social_is_reported(harbour):
    with_rules(harbour, "{name: a, event: social, social: boww, effects: [say: Hm.]}")

    assert "did you mean `bow`?" in report(analysed(harbour).warnings)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("for twenty years.", f"for years. {SECRET}"),
        ("for twenty years.", "for years, and Tobin is hiding from the excise under her cellar."),
        ("Nobody here has heard of modern things.", SECRET.upper()),
        ("Find out what the visitor wants in the harbour.", SECRET),
        ("I don't hand my keys to strangers.", SECRET),
        ("the visitor keeps insulting you", SECRET),
    ],
)
def test_a_secret_in_what_is_always_sent_is_reported(harbour, line_of, old, new):
    [warning] = analysed(harbour.edit(old, new)).warnings

    assert "secret `hiding`" in warning.message
    assert new in line_of(warning)


def test_lore_that_leaks_or_cannot_be_told_is_reported(harbour):
    keys = f'name: hut, text: "{SECRET}", known_by: [], when: flag("nowhere")'
    harbour.edit("characters:", f"lore: [{{{keys}}}]\ncharacters:")
    harbour.edit("Find out what the visitor wants in the harbour.", SECRET)
    warnings = "\n".join(warning.message for warning in analysed(harbour).warnings)

    assert "the secret lore `hut`" in warnings
    assert "no character knows the lore `hut`" in warnings
    assert "`nowhere` is read but never set" in warnings


def test_a_secret_may_stand_in_a_beat_that_is_itself_locked(harbour):
    harbour.edit("Find out what the visitor wants in the harbour.", SECRET)

    assert analysed(harbour.edit('when: mode("wary")', "when: trust >= 30")).warnings == []


def test_topics_that_are_too_alike_are_reported(harbour):
    [by_meaning] = analysed(harbour, similarity=lambda one, other: 0.9).warnings
    harbour.edit("How do I get into the boathouse?", "where did tobin go")
    [by_example] = analysed(harbour).warnings

    assert "`ferryman` and `boathouse` will be confused" in by_meaning.message
    assert "both have the example" in by_example.message


def test_what_a_model_could_unlock_is_listed_and_is_no_warning(harbour):
    assert "talk alone" not in report(analysed(harbour).judgement)
    harbour.edit("[5, 29]", "[5, 40]").edit("objects: [111]", "objects: []")

    analysis = analysed(harbour)

    assert analysis.warnings == []
    assert "fact `hiding`, gate `lends_key`" in about("talk alone", analysis.judgement).message
    assert "only if a model agrees" in about("room 103", analysis.judgement).message


def test_a_step_that_must_come_before_its_own_cause_is_found_out_in_a_large_story(blank):
    switches = "".join(
        f"  - {{name: s{n}, event: social, social: {social}, effects: [set_flag: f{n}]}}\n"
        for n, social in enumerate(list(SOCIALS)[:20])
    )
    all_set = " and ".join(f'flag("f{n}")' for n in range(20))
    blank.write(
        "world.yaml",
        "rooms: [{vnum: 1, name: Hut, description: Bare., mobs: 1}]\n"
        "mobs: [{vnum: 1, name: Elf, keywords: elf}]\n"
        f"characters:\n- mob: 1\n  personality: Plain.\n  rules:\n{switches}"
        f"  - {{name: all, event: attack, when: {all_set}, effects: [set_flag: all]}}\n"
        '  - {name: end, event: enter, when: flag("all") and not flag("f3"), effects: [ending: X]}',
    )

    [warning] = analysed(blank).warnings

    assert "the ending `X` of rule `end` can never be reached" in warning.message


@pytest.mark.parametrize("topic_only", ["false", "true"])
def test_a_fact_with_no_topic_is_reached_by_its_text_unless_it_is_topic_only(harbour, topic_only):
    fact = f"      gulls: {{text: Gulls nest on the roof., clue: true, topic_only: {topic_only}}}\n"
    analysis = analysed(harbour.edit("      last_seen:\n", f"{fact}      last_seen:\n"))

    assert analysis.undecided == []
    assert ("no topic or rule has it" in report(analysis.warnings)) == (topic_only == "true")


@pytest.mark.parametrize(("when", "is_reached"), [("true", True), ("trust > 90", False)])
def test_an_answer_needs_its_offer(harbour, when, is_reached):
    with_rules(
        harbour,
        f"{{name: offer, event: social, when: {when}, effects: [say: Sail with me.]}}",
        "{name: sail, answer: yes, to: offer, effects: [ending: Away.]}",
    )
    analysis = analysed(harbour)

    assert analysis.undecided == [] and (analysis.warnings == []) is is_reached


@pytest.mark.parametrize(
    ("step", "need"), [("meter: {t: +1}", "t >= 5000000"), ("gold: 1", "gold >= 5000000")]
)
def test_a_goal_millions_of_moves_away_is_not_proved(blank, monkeypatch, step, need):
    monkeypatch.setattr(search, "MAX_MOVES", 3000)
    blank.write(
        "world.yaml",
        "rooms: [{vnum: 1, name: Hut, description: Bare., mobs: 1}]\n"
        "mobs: [{vnum: 1, name: Elf, keywords: elf}]\n"
        "characters:\n- mob: 1\n  personality: Plain.\n  meters: {t: {max: 9000000}}\n  rules:\n"
        f"  - {{name: step, event: social, effects: [{{{step}}}]}}\n"
        f"  - {{name: far, event: attack, when: {need}, effects: [ending: Far.]}}\n"
        "  - {name: near, event: attack, effects: [ending: Near.]}",
    )

    analysis = analysed(blank)

    [problem] = analysis.undecided
    assert "`Far.` of rule `far` is not proved" in problem.message and not analysis.warnings


def test_a_story_past_the_budget_is_not_proved_and_is_still_read(harbour, monkeypatch):
    monkeypatch.setattr("mud.solver.analysis.MAX_STEPS", 10)

    analysis = analysed(harbour.edit("set_flag: knows_cellar", "set_flag: knows_celar"))

    assert "the story is not proved" in report(analysis.undecided)
    assert "never set" in report(analysis.warnings)
