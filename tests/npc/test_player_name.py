"""`{player}` in a character's text."""

import pytest

HERALD = """
world: {setting: "A port that awaits {player}."}
rooms: [{vnum: 900, name: A gate, description: Bare., mobs: [900]}]
mobs:
  - vnum: 900
    name: the herald
    keywords: [herald]
    schedule: [{at: morning, room: 900, doing: "watching for {player}"}]
characters:
  - mob: 900
    personality: Wary of {player}.
    background: You carry a summons for {player}.
    appearance: Taller than {player}.
    outfit: a tabard made for {player}
    dialogue_style: Formal with {player}.
    beats: [{text: "Make {player} kneel."}]
    facts: {debt: {text: "The king has forgiven {player} a debt."}}
    rules:
      - {name: kneels, judged: "{player} kneels.", effects: [{set_flag: knelt}]}
      - {name: hails, cue: "Hail, {player}!", hint: "{player} bows", effects: [{set_flag: hailed}]}
"""


@pytest.mark.parametrize("small", [False, True], ids=["capable", "small"])
async def test_a_card_names_nobody_and_no_prompt_has_the_braces(opening, model, small):
    async with opening(HERALD, ai={"small_model": small}) as gate:
        ann = await gate.join("Ann", room=900)
        await ann.types("say Who is the summons for?")
        await ann.types("say What debt has the king forgiven?")
        assert "forgiven Ann a debt" in model.writer_calls[-1].text
        model.will("Hail, Ann!")
        await ann.types("say Good day to you.")

    card = model.writer_calls[0].body["messages"][0]["content"]
    assert "a summons for the visitor" in card and "Ann" not in card
    assert [call.text for call in model.calls if "{player}" in call.text] == []
    assert "hailed" in ann.player.story.flags
