async def test_an_admins_message_is_saved_and_goes_before_that_of_the_settings(opening):
    settings = {"game": {"motd": "Be kind."}}
    async with opening(**settings) as square:
        ann = await square.join("Ann", "admin")
        assert ann.screen.index("Be kind.") < ann.screen.index("The Square")
        await ann.types("setmotd Fair day; come early")
    async with opening(**settings) as square:
        bob, ann = await square.join("Bob"), await square.join("Ann", "admin")
        assert "Fair day; come early" in bob.screen and "Be kind." not in bob.screen
        assert "Huh?" in await bob.types("setmotd Mine")
        await ann.types("setmotd off")
        assert await bob.types("motd") == "Message of the day\nBe kind."


async def test_with_no_message_a_login_shows_none(ann):
    assert "Message of the day" not in ann.screen
    assert await ann.types("motd") == "There is no message of the day."
