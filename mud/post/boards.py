"""Notice boards. Every copy of one object shows the same posts."""

from functools import partial

from mud.content.markup import paint
from mud.game.display.editor import Editor
from mud.game.events import BoardRequest
from mud.game.mechanics import boards, speech
from mud.game.messages import Text
from mud.game.parser.table import Args, Refusal, command
from mud.game.state.entities import Player, Position, Role
from mud.game.state.items import Item
from mud.post.office import MAX_CHARACTERS, Office, position, quoted, summary
from mud.store.posts import Post
from mud.store.store import Store

MAX_POSTS = 60
MAX_POSTS_BY_ONE = 10


class BoardCommands:
    def __init__(self, store: Store, office: Office) -> None:
        self._posts, self._audit = store.posts, store.audit
        self._office = office

    @command("write", position=Position.RESTING, recent=True, free_text=True)
    def write(self, actor: Player, args: Args) -> None:
        """Write a post of several lines on the notice board that is here.

        Usage: write <subject>
        Then type the text. A line with only @ or /s ends it, and /a gives it up.
        'look board' lists the posts, 'read <number>' shows one.
        'remove <number>' takes down one of your own.
        """
        board, subject = self._begin(actor, args, "Write about what? Try: write <subject>")
        self._office.serve(actor, partial(self._open_editor, actor, board, subject))

    @command("post", position=Position.RESTING, recent=True, free_text=True)
    def post(self, actor: Player, args: Args) -> None:
        """Put a note of one line on the notice board that is here. 'write' makes a longer one.

        Usage: post <words>
        """
        self._submit(actor, *self._begin(actor, args, "Post what? Try: post <words>"))

    def answer(self, request: BoardRequest) -> None:
        """Do the part of `look`, `read` or `remove` that concerns posts."""
        work = {"list": self._list, "read": self._read, "remove": self._remove}[request.verb]
        self._office.serve(request.player, partial(work, request))

    def _begin(self, actor: Player, args: Args, usage: str) -> tuple[Item, str]:
        if not (board := boards.board_here(actor)):
            raise Refusal("You see no notice board here.")
        text = speech.utterance(actor, args.rest, usage)
        self._office.check_writer(actor, text)
        return board, text

    def _submit(self, actor: Player, board: Item, text: str) -> None:
        self._office.serve(actor, partial(self._add, actor, board, actor.game.censor_player(text)))

    async def _open_editor(self, actor: Player, board: Item, subject: str) -> str:
        _check_room(actor, await self._posts.on(board.vnum))
        Editor(actor, [subject], MAX_CHARACTERS, partial(self._submit, actor, board)).open()
        return ""

    async def _add(self, actor: Player, board: Item, text: str) -> str:
        async with self._office.writing(actor, text):
            posts = await self._posts.on(board.vnum)
            _check_room(actor, posts)
            await self._posts.add(board.vnum, actor.id, actor.game.clock.now(), text)
        news = Text(f"{actor.name} puts a post on {board.name}.")
        for other in actor.room.players if board.holder is actor.room else ():
            if other is not actor and other.awake and actor.name not in other.ignoring:
                other.send(news)
        return f"Your post is number {len(posts) + 1} on {board.name}."

    async def _seen(self, request: BoardRequest) -> list[Post]:
        posts = await self._posts.on(request.board.vnum)
        request.player.authors_seen = frozenset(post.author for post in posts)
        return posts

    async def _chosen(self, request: BoardRequest) -> Post:
        posts = await self._seen(request)
        return posts[position(request.which, len(posts), "There is no post with that number.")]

    async def _list(self, request: BoardRequest) -> str:
        lines = [
            paint(
                f"{nth:3}. {self._office.heading(post.author, post.timestamp)}: "
                f"{summary(post.message)}",
                "",
                f"read {nth}",
            )
            for nth, post in enumerate(await self._seen(request), 1)
            if post.author not in request.player.ignoring
        ]
        advice = "Type 'read <number>', 'write <subject>', 'post <words>' or 'remove <number>'."
        return "\n".join([*(lines or ["It has no posts."]), paint(advice, "hint")])

    async def _read(self, request: BoardRequest) -> str:
        post = await self._chosen(request)
        if post.author in request.player.ignoring:
            raise Refusal(f"That post is by {post.author}, whom you are ignoring.")
        heading = f"Post {request.which}, by {self._office.heading(post.author, post.timestamp)}:"
        request.player.send(quoted(heading, post.message, "board", post.author))
        return ""

    async def _remove(self, request: BoardRequest) -> str:
        actor, post = request.player, await self._chosen(request)
        is_own = post.author == actor.name
        if not is_own and actor.role < Role.ADMIN:
            raise Refusal("You can remove only your own posts.")
        await self._posts.delete(post)
        if not is_own:
            action = f"removed a post by {post.author} from board {request.board.vnum}"
            self._audit.record(actor.name, action)
        return f"Post {request.which} is removed."


def _check_room(author: Player, posts: list[Post]) -> None:
    if sum(post.author == author.name for post in posts) >= MAX_POSTS_BY_ONE:
        raise Refusal(f"You have {MAX_POSTS_BY_ONE} posts on this board. Remove one first.")
    if len(posts) >= MAX_POSTS:
        raise Refusal("The board is full. An admin can remove old posts.")
