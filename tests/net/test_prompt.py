async def test_a_players_own_prompt_is_current_after_output_that_they_did_not_ask_for(server):
    ann = await server.join("Ann")
    assert (await ann.types("prompt {hp}hp>")).endswith("\r\n24hp> ")

    player = server.game.find_player("Ann")
    player.hp = 7
    player.show("Ouch.")

    assert (await ann.prompt()).endswith("Ouch.\r\n7hp> ")
    assert (await ann.types("prompt off")).endswith("\r\n> ")
