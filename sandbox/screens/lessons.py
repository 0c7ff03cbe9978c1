"""Lessons: the list, and one being played."""

from sandbox.files.lessons import Lesson, built_in_lessons
from sandbox.models.classroom import Classroom
from sandbox.screens import GAP, Screen
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, button_face
from sandbox.ui.canvas import CENTRE, RIGHT
from sandbox.ui.containers import scrolling
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.ui.theme import BODY, BOLD, TITLE, Type
from sandbox.views.contest_panel import ContestPanel
from sandbox.views.lesson_stage import LessonStage

_FROM_THE_BACK = 28  # the size of a step's text


class LessonScreen(Screen):
    model: Classroom

    def __init__(self, model: Classroom) -> None:
        self.model = model
        self._lessons: dict[str, Lesson] = {}
        self._stage: LessonStage | None = None
        self._contest: ContestPanel | None = None

    def title(self) -> str:
        return _("Lessons")

    def about(self) -> str:
        return _(
            "Each lesson asks the class to predict, runs the real experiment, and explains it. "
            "To make your own, set up a world, choose Export and then Lesson, and edit its text. "
            "Open or drop that file to play it."
        )

    def draw(self, ui: Ui, box: Box) -> None:
        model = self.model
        if not (lesson := model.lesson):
            self._draw_list(ui, box)
            return
        words, stage = box.cut_top(max(196, box.height * 0.25), GAP)
        self._draw_words(ui, words, lesson)
        if model.contest:
            if not self._contest or self._contest.contest is not model.contest:
                self._contest = ContestPanel(model.contest)
            self._contest.draw(ui, stage)
        elif model.bench:
            if not self._stage or self._stage.bench is not model.bench:
                self._stage = LessonStage(model.bench)
            self._stage.draw(ui, stage, lesson, model.number)
        elif model.lesson:
            ui.text(_("The penguin is waking up."), stage, BODY, ui.theme.muted, CENTRE)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        self._lessons = self._lessons or built_in_lessons()
        ui.card(box)
        height = min(box.height - 20, 74 + 104 * -(-len(self._lessons) // 2))
        with scrolling(ui, "lessons", Box.around(box.centre, 1036, height)) as rows:
            ui.paragraph(self.about(), rows.take(56), Type(16))
            self._draw_lessons(ui, rows.grid(len(self._lessons), 2, 94))

    def _draw_lessons(self, ui: Ui, places: list[Box]) -> None:
        for number, ((key, lesson), place) in enumerate(
            zip(self._lessons.items(), places, strict=False)
        ):
            if button_face(ui, f"lesson {key}", place, "plain")[0]:
                self.model.open(lesson)
            figure, text = place.inset(16, 14).cut_left(44, 6)
            ui.text(str(number + 1), figure, Type(28, True), ui.theme.accent)
            title, about = text.cut_top(32)
            ui.text(_(lesson.title), title, TITLE)
            ui.paragraph(_(lesson.about), about)

    def _draw_words(self, ui: Ui, box: Box, lesson: Lesson) -> None:
        model, number = self.model, self.model.number
        step = lesson.step[number]
        ui.card(box)
        bar, text = box.inset(22, 10).cut_bottom(44, 4)
        one_line = " ".join(step.text.split())
        ui.paragraph(_(one_line), text, Type(_FROM_THE_BACK), ui.theme.ink)
        buttons, rest = bar.cut_right(330, 12)
        count, answers = rest.cut_right(54, 8)
        ui.text(f"{number + 1} / {len(lesson.step)}", count, BOLD, ui.theme.muted, RIGHT)
        for answer, place in zip(
            step.predict, answers.columns(max(3, len(step.predict)), 8), strict=False
        ):
            chosen = model.prediction == (number, answer)
            if button_face(ui, f"predict {answer}", place, "chosen" if chosen else "plain")[0]:
                model.prediction = number, answer
            if ui.width_of(_(answer), Type(20, True)) < place.width - 16:
                ui.text(_(answer), place, Type(20, chosen), align=CENTRE)
            else:
                ui.paragraph(_(answer), place.inset(8, 2), Type(16, chosen), ui.theme.ink)
        if not step.predict:
            line = _(lesson.title)
            if model.prediction and model.prediction[0] < number:
                line = _("You predicted: {answer}").format(answer=_(model.prediction[1]))
            ui.text(line, answers, Type(20), ui.theme.muted)
        close, back, forward = buttons.columns(3, 8)
        if button(ui, "all lessons", close, _("All lessons"), look="quiet"):
            model.open(None)
        if button(ui, "lesson back", back, _("Back"), enabled=number > 0):
            model.go_to(number - 1)
        last = number == len(lesson.step) - 1
        if button(ui, "lesson next", forward, _("Finish") if last else _("Next"), look="primary"):
            model.go_to(number + 1)

    def shortcuts(self, ui: Ui) -> list[Shortcut]:
        def turn(key: str) -> None:
            self.model.go_to(self.model.number + (1 if key in ("page down", "right") else -1))

        return [
            Shortcut(_("Page Down, →"), _("Next step"), ("page down", "right"), turn),
            Shortcut(_("Page Up, ←"), _("Previous step"), ("page up", "left"), turn),
        ]
