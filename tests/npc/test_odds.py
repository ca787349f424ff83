"""The chance that a piece of knowledge answers a line."""

from mud.npc.knowledge.odds import Evidence, chances
from mud.npc.knowledge.pieces import Knowledge

MILL, WELL = Knowledge("fact", "The mill burned.", "mill"), Knowledge("fact", "It is dry.", "well")


def evidence(piece, relevance=0.3, reading=-8, told=False, just_said=False):
    return Evidence(piece, relevance, relevance, 0, told, just_said, False, reading)


def test_a_bare_question_is_about_what_was_just_said():
    shortlist = [evidence(MILL, told=True, just_said=True), evidence(WELL)]

    assert chances("when?", shortlist)[MILL] > 0.5
    assert chances("when does the autumn fair open?", shortlist)[MILL] < 0.1


def test_to_name_a_facts_subject_is_not_to_be_answered_by_it():
    line = "who built the mill?"

    assert chances(line, [evidence(MILL, relevance=0.7, reading=-12)])[MILL] < 0.25
    assert chances(line, [evidence(MILL, relevance=0.7, reading=3)])[MILL] > 0.9


def test_a_fact_that_was_told_can_be_asked_about_again():
    shortlist = [evidence(MILL, relevance=0.7, reading=3, told=True), evidence(WELL)]

    assert chances("what happened to the mill?", shortlist)[MILL] > 0.9


def test_anyone_invites_a_new_subject_only_if_the_line_does_not_refer_back():
    shortlist = [evidence(MILL, 0.1, told=True, just_said=True), evidence(WELL, reading=-6)]

    assert chances("has anyone been complaining?", shortlist)[WELL] > 0.75
    assert chances("has anyone been complaining about it?", shortlist)[WELL] < 0.4
