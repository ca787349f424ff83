"""What players ask that nothing answers, and teaching the answer.

Builders see no names, and no line that was said in private.
"""

from cachetools import LRUCache
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mud.admin.building.edits import MAX_FACT
from mud.admin.gaps import without_names
from mud.admin.tools import StaffTools
from mud.game.parser.table import Refusal
from mud.game.state.entities import Role
from mud.npc.questions import wants_knowledge
from mud.store.reports import Question, Reports
from mud.web.dashboard.access import Access
from mud.web.dashboard.filters import number
from mud.web.dashboard.forms import typed
from mud.web.dashboard.logins import Login
from mud.web.pages import Pages

QUESTIONS_SAMPLED = 1000


class Questions:
    def __init__(self, tools: StaffTools, reports: Reports, pages: Pages) -> None:
        self._moderation = tools.moderation
        self._reports = reports
        self._pages = pages
        self._building = tools.building
        self._audit = tools.moderation.store.audit
        self._taught: LRUCache[int, tuple[int, str]] = LRUCache(QUESTIONS_SAMPLED)
        """By a line's id, the character and the fact that they were given for it."""

    def routes(self, access: Access) -> list[Route]:
        return [
            access.page("/admin/questions", self._list, Role.BUILDER),
            access.page("/admin/questions/{line}", self._lesson, Role.BUILDER),
            access.change("/admin/questions/{line}/teach", self._teach, Role.BUILDER),
        ]

    async def _list(self, request: Request, login: Login) -> Response:
        missed = await self._reports.unmatched(QUESTIONS_SAMPLED, with_private=login.is_admin)
        gaps, unread = await self._moderation.gaps.among(await self._as_seen_by(login, missed))
        gaps.sort(key=lambda gap: not wants_knowledge(gap.wordings[0].text))
        self._audit.record(login.account.name, "read the unmatched questions")
        return await self._pages.show(
            request,
            "questions",
            gaps=gaps,
            unread=unread,
            sampled=QUESTIONS_SAMPLED,
            can_teach=self._building.is_on,
            taught=self._still_taught(),
        )

    async def _lesson(self, request: Request, login: Login) -> Response:
        question = await self._question(request, login)
        self._audit.record(login.account.name, f"read a question to mob {question.mob_vnum}")
        return await self._show_lesson(request, question)

    async def _teach(self, request: Request, login: Login) -> Response:
        question, fact = (
            await self._question(request, login),
            (await typed(request, "fact"))["fact"],
        )
        try:
            news = await self._building.teach(login.account.id, question.mob_vnum, fact)
        except Refusal as refusal:
            return await self._show_lesson(request, question, fact, str(refusal))
        self._taught[question.id] = question.mob_vnum, fact
        return login.tell(f"{news} In the game, `undo` takes it back.", then="/admin/questions")

    async def _show_lesson(
        self, request: Request, question: Question, fact: str = "", problem: str = ""
    ) -> Response:
        character = self._moderation.game.world.characters.get(question.mob_vnum)
        return await self._pages.show(
            request,
            "teach",
            400 if problem else 200,
            problem=problem,
            question=question,
            fact=fact,
            longest=MAX_FACT,
            known=character.facts if character else {},
        )

    def _still_taught(self) -> set[int]:
        """The lines whose new fact has not been undone."""
        characters = self._moderation.game.world.characters
        return {
            line
            for line, (mob, text) in self._taught.items()
            if mob in characters and any(f.text == text for f in characters[mob].facts.values())
        }

    async def _question(self, request: Request, login: Login) -> Question:
        line = number(request.path_params["line"], "a line's number")
        missed = await self._reports.unmatched(QUESTIONS_SAMPLED, with_private=login.is_admin)
        for question in await self._as_seen_by(login, [q for q in missed if q.id == line]):
            return question
        raise HTTPException(404, "That line is not waiting for an answer.")

    async def _as_seen_by(self, login: Login, questions: list[Question]) -> list[Question]:
        if login.is_admin:
            return questions
        return await without_names(questions, self._moderation.store.accounts)
