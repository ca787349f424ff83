import pytest

from mud.store.credentials import checked_name, hash_password, verify_password
from mud.store.errors import AccountError


async def test_names_ignore_letter_case(store, ann):
    assert (await store.accounts.find("aNN")).id == ann
    with pytest.raises(AccountError, match="taken"):
        await store.accounts.create("ANN", "hash")


async def test_an_id_is_never_given_out_twice(store, ann):
    await store.accounts.delete(ann)

    assert await store.accounts.get(ann) is None
    assert (await store.accounts.create("Ann", "hash")).id != ann


async def test_role_password_and_ban_change_one_account(store, ann, bob):
    assert not await store.accounts.has_admin()

    await store.accounts.set_role(ann, "admin")
    await store.accounts.set_password(ann, "new")
    await store.bans.add("ban", bob)

    found = await store.accounts.among([ann, bob])
    assert [(a.role, a.password_hash, bool(a.ban)) for a in found.values()] == [
        ("admin", "new", False),
        ("player", "hash", True),
    ]
    assert await store.accounts.has_admin()
    assert await store.accounts.names([bob, 99]) == {bob: "Bob"}


@pytest.mark.parametrize("name", ["", "A", "x" * 21, "Ann Lee", "7up", "\u0410nn", "Ann\n"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(AccountError, match="2 to 20"):
        checked_name(name)


async def test_a_password_matches_however_its_accents_were_typed():
    hashed = await hash_password("caf\u00e9 noir")

    assert hashed.startswith("$argon2id$")
    assert await verify_password(hashed, "cafe\u0301 noir")
    assert not await verify_password(hashed, "cafe noir")


@pytest.mark.parametrize(("password", "cause"), [("abc", "short"), ("x" * 300, "long")])
async def test_a_bad_password_is_refused(password, cause):
    with pytest.raises(AccountError, match=cause):
        await hash_password(password)
