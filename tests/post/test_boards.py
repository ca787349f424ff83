from mud.post import boards


async def writes(client, *lines):
    return [await client.types(line) for line in lines][-1]


async def test_a_post_of_several_lines_outlasts_a_restart(opening):
    async with opening() as square:
        ann, bob = await square.join("Ann"), await square.join("Bob")
        done = await writes(ann, "write Eels", "north; quit", "", "Bob says, '{0}'", "@")
        assert done == "Your post is number 1 on a cork board."
        assert "Ann puts a post on a cork board." in bob.screen
    async with opening() as square:
        bob = await square.join("Bob")
        assert "1. Ann, just now: Eels\n" in await bob.types("look board")
        assert await bob.types("read 1") == (
            "Post 1, by Ann, just now:\n  Eels\n  north; quit\n  \n  Bob says, '{0}'"
        )


async def test_a_text_can_be_given_up_and_an_overlong_line_does_not_spoil_it(ann):
    await writes(ann, "write Never", "mind", "/a")
    assert "has no posts" in await ann.types("read board")

    assert "left out" in await writes(ann, "write Long", "x" * 1990, "y" * 10)
    await writes(ann, "z", "/s")
    assert (await ann.types("read 1")).endswith("x\n  z")


async def test_the_next_command_waits_for_the_posts(ann):
    shown = await ann.types("look board;north")

    assert shown.index("has no posts") < shown.index("The Lane")
    assert await ann.types("post hello") == "You see no notice board here."
    assert await ann.types("read 1") == "You don't see that here."


async def test_copies_share_posts_and_of_two_boards_the_one_last_named_is_meant(square, ann):
    await ann.types("post on cork")
    bob = await square.join("Bob", room=3)
    await bob.types("look slate;post on slate")

    assert "on cork" in await bob.types("look cork;read 1")
    assert "on cork" not in await bob.types("look slate;read 1") and "on slate" in bob.screen
    assert "can't" in await bob.types("get slate")


async def test_only_its_author_or_an_admin_removes_a_post(square, ann, bob):
    await writes(ann, "post one", "post two")
    admin = await square.join("Cat", "admin")

    assert await bob.types("remove 1") == "You can remove only your own posts."
    assert await bob.types("remove 3") == "There is no post with that number."
    assert await ann.types("remove 2") == "Post 2 is removed."
    assert await admin.types("remove 1") == "Post 1 is removed."
    [entry] = await square.app.store.audit.latest(5)
    assert (entry.actor, entry.action) == ("Cat", "removed a post by Ann from board 10")


async def test_an_ignored_authors_posts_are_hidden_and_the_numbers_stay(ann, bob):
    await writes(ann, "post rude", "quit")
    await writes(bob, "post kind", "look board", "ignore ann")

    assert "rude" not in await bob.types("look board") and "2. Bob" in bob.screen
    assert await bob.types("read 1") == "That post is by Ann, whom you are ignoring."


async def test_a_mute_holds_for_a_text_that_was_begun_before_it(ann):
    await ann.types("write Rude")
    ann.player.muted = True

    assert "muted" in await ann.types("@") and "muted" in await ann.types("post rude")
    assert "has no posts" in await ann.types("look board")


async def test_a_full_board_says_so_before_anything_is_typed(ann, bob, monkeypatch):
    monkeypatch.setattr(boards, "MAX_POSTS", 11)
    await writes(ann, *["post mine"] * 10)

    assert "You have 10 posts" in await ann.types("post more")
    assert "The board is full" in await writes(bob, "post last", "write More")
    assert "The Lane" in await bob.types("north")
