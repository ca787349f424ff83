"""Holds an interview for a builder, and tells them which replies did not fit."""

import textwrap
from collections.abc import Callable, Sequence

from mud.content.problems import CONTROL
from mud.workbench.interviews.interviewer import Exchange, Interviewer
from mud.workbench.interviews.table import Row
from mud.workbench.judge.replies import KINDS
from mud.workbench.sandbox import Sandbox


async def show_misses(
    sandbox: Sandbox, rows: Sequence[Row], show: Callable[[str], None], *, every_reply: bool
) -> int:
    """Each is shown as it happens, and the totals last. Returns how many there were."""
    fits: dict[str, list[bool]] = {kind: [] for kind in KINDS}
    async for row, exchange in Interviewer(sandbox).hold(rows):
        fits[row.question.kind].append(not exchange.verdict.misses)
        if exchange.verdict.misses or every_reply:
            show(CONTROL.sub("?", _account(row, exchange)))
    every = [fit for of_kind in fits.values() for fit in of_kind]
    kinds = ", ".join(f"{kind} {sum(each)}/{len(each)}" for kind, each in fits.items() if each)
    show(f"{sum(every)} of {len(every)} replies fit ({kinds}).")
    return every.count(False)


def _account(row: Row, exchange: Exchange) -> str:
    misses, reply = exchange.verdict.misses, exchange.reply
    lines = [f"> {row.question.line}", reply.screen]
    if misses:
        lines.append(textwrap.indent(reply.explanation, "| "))
    body = textwrap.indent("\n".join(lines), "    ")
    return f"{row.place}: {'; '.join(misses) or 'fits'}\n{body}\n"
