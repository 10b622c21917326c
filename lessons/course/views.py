from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.board import Board
from game.rules import Card
from game.tables.actions import COMMANDS, Action
from game.tables.store import SessionTables
from game.tables.table import Table
from game.tables.view import TableView
from lessons.course import finished, runner
from lessons.course.attempt import NEXT, Attempt
from lessons.course.script import Lesson
from lessons.course.scripts import LESSONS


class Entry(NamedTuple):
    """A lesson in the list. `step` is the one that the learner is on, or 0 if not begun."""

    number: int
    lesson: Lesson
    is_finished: bool
    step: int = 0


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    tables = SessionTables(request)
    entries = [
        entry._replace(step=_step_reached(tables.get(_key(entry.lesson))))
        for entry in _entries(finished.read(request))
    ]
    to_do = [entry for entry in entries if not entry.is_finished]
    context = {
        "entries": entries,
        "finished": len(entries) - len(to_do),
        "up_next": to_do[0] if to_do else None,
        "first_deal": _address_after(len(LESSONS)),
    }
    return render(request, "lessons/course/index.html", context)


class LessonView(TableView):
    page_template = "lessons/course/lesson.html"
    board_template = "lessons/course/board.html"
    commands = (*COMMANDS, "finish", NEXT)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self.number = kwargs["number"]
        if not 1 <= self.number <= len(LESSONS):
            raise Http404
        self.lesson = LESSONS[self.number - 1]
        self.key = _key(self.lesson)
        self.url = reverse("lessons:lesson", args=[self.number])
        return super().dispatch(request, *args, **kwargs)

    def fresh(self) -> Table:
        return runner.begin(self.lesson)

    def act(self, table: Table, action: Action) -> Table:
        return runner.act(self.lesson, table, action)

    def answer(self, table: Table, question: str) -> Table:
        return runner.hint(self.lesson, table)

    def board_context(self, table: Table, held: Card | None = None) -> dict[str, Any]:
        attempt = Attempt.of(self.lesson, table.game)
        advice = table.note.advice or runner.highlight(attempt)
        return super().board_context(table, held) | {
            "board": Board(attempt.position, self.board_id, held, advice),
            "attempt": attempt,
            "lesson": self.lesson,
            "number": self.number,
            "entries": _entries(self.finished_with(attempt)),
            "onward": _address_after(self.number),
        }

    def remember(self, table: Table, response: HttpResponse) -> None:
        slugs = self.finished_with(Attempt.of(self.lesson, table.game))
        if slugs != finished.read(self.request):
            finished.write(response, slugs)

    def finished_with(self, attempt: Attempt) -> set[str]:
        return finished.read(self.request) | ({self.lesson.slug} if attempt.is_complete else set())


def _key(lesson: Lesson) -> str:
    return f"lesson:{lesson.slug}:{lesson.edition}"


def _address_after(number: int) -> str:
    if number < len(LESSONS):
        return reverse("lessons:lesson", args=[number + 1])
    return reverse("game:play", query={"draw": 1, "level": "easy"})


def _entries(slugs: set[str]) -> list[Entry]:
    return [Entry(number, it, it.slug in slugs) for number, it in enumerate(LESSONS, 1)]


def _step_reached(table: Table | None) -> int:
    return table.step + 1 if table and table.game.count else 0
