"""The agent's settings, in any world."""

from dataclasses import replace
from typing import Any

from sandbox.learning.method_memory import suits
from sandbox.learning.methods import METHODS, Algorithm
from sandbox.learning.settings import Choice, Decay, Preset, Schedule, scheduled
from sandbox.learning.wording import describe_schedule
from sandbox.models.workbench import Workbench
from sandbox.text import _
from sandbox.ui.buttons import button, segmented
from sandbox.views.form import REWARDS, Form
from sandbox.views.method_words import choice_names, setting_names

_SHARES = (0, 0.001, 0.005, 0.01, 0.02, 0.03, *(step / 20 for step in range(1, 21)))
_DISCOUNTS = (*(step / 10 for step in range(9)), 0.85, 0.9, 0.95, 0.97, 0.98, 0.99, 0.995, 0.999, 1)
_TEMPERATURES = (0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100)
_SPANS = tuple(first * 10**power for power in range(1, 8) for first in (1, 3))
_STOPS: dict[str, tuple[float, ...]] = {
    "alpha": _SHARES,
    "gamma": _DISCOUNTS,
    "epsilon": _SHARES,
    "temperature": _TEMPERATURES,
}


class AgentForm:
    def __init__(self, bench: Workbench[Any]) -> None:
        self.bench = bench
        self.shows_more = False

    def __call__(self, form: Form) -> None:
        bench, settings = self.bench, self.bench.run.settings
        presets = {Preset.AUTO: _("Auto"), Preset.TEXTBOOK: _("Textbook"), None: _("My own")}
        preset = segmented(form.ui, "preset", form.rows.take(34), presets, bench.preset)
        if preset is None:
            bench.preset = None
        elif preset != bench.preset:
            bench.use_preset(preset)
        algorithm = settings.algorithm
        self._method(form)
        if algorithm != Algorithm.MODEL_BASED:
            self._schedule(form, "alpha")
        if algorithm != Algorithm.BUSH_MOSTELLER:
            self._schedule(form, "gamma")
        if algorithm == Algorithm.ACTOR_CRITIC:
            self._number(form, "actor_rate", _("Actor's rate β"), _TEMPERATURES)
        elif settings.choice == Choice.SOFTMAX:
            self._schedule(form, "temperature")
        else:
            self._schedule(form, "epsilon")
        if algorithm == Algorithm.SARSA_LAMBDA:
            self._number(form, "trace_decay", _("Length of the trail λ"), _SHARES)
        form.note(_(METHODS[algorithm].description))
        label = _("Fewer settings") if self.shows_more else _("More settings")
        icon = "chevron-up" if self.shows_more else "chevron-down"
        self.shows_more ^= button(form.ui, "more", form.rows.take(32), label, icon, "quiet")
        if self.shows_more:
            self._more(form)

    def only(self, form: Form, names: set[str]) -> None:
        if "method" in names:
            self._method(form)
        for name in filter(names.__contains__, _STOPS):
            self._schedule(form, name)

    def _method(self, form: Form) -> None:
        run = self.bench.run
        names = {kind: _(method.name) for kind, method in METHODS.items() if suits(kind, run.world)}
        form.dropdown(
            "algorithm", _("Method"), names, run.settings.algorithm, self.bench.use_method
        )

    def _number(self, form: Form, name: str, label: str, stops: tuple[float, ...]) -> None:
        value = getattr(self.bench.run.settings, name)
        form.slider(
            name, label, value, stops, lambda new: self.bench.change_settings(**{name: new})
        )

    def _schedule(self, form: Form, name: str) -> None:
        label, stops = setting_names()[name], _STOPS[name]
        schedule: Schedule = getattr(self.bench.run.settings, name)

        def change(**changes: Any) -> None:
            self.bench.change_settings(**{name: replace(schedule, **changes)})

        # With its decay out of sight, a number means just that number.
        decay = schedule.decay if self.shows_more else Decay.CONSTANT
        form.slider(name, label, schedule.start, stops, lambda new: change(start=new, decay=decay))
        if self.shows_more:
            decays = {
                Decay.CONSTANT: _("Stays the same"),
                Decay.LINEAR: _("Falls to 0"),
                Decay.HALVING: _("Keeps halving"),
                Decay.BY_TRIES: _("Falls with tries"),
            }
            if name == "gamma" or decay == Decay.RISING:
                decays[Decay.RISING] = _("Rises towards 1")
            form.dropdown(
                f"{name} decay", _("Over time"), decays, decay, lambda new: change(decay=new)
            )
        if schedule.decay != Decay.CONSTANT:
            if self.shows_more:
                unit = _("Tries") if decay == Decay.BY_TRIES else _("Steps")
                form.slider(
                    f"{name} span", unit, schedule.span, _SPANS, lambda new: change(span=new)
                )
            form.rows.rest = form.rows.rest.moved(0, -8)
            line = describe_schedule(schedule)
            if schedule.decay != Decay.BY_TRIES:
                now = scheduled(schedule.rate, self.bench.run.schedule_steps, 0)
                line = _("{schedule}; now {now:.{digits}g}").format(
                    schedule=line, now=now, digits=5 if now > 0.95 else 2
                )
            form.note(line)

    def _more(self, form: Form) -> None:
        bench, settings = self.bench, self.bench.run.settings
        if settings.algorithm != Algorithm.ACTOR_CRITIC:
            form.dropdown(
                "choice",
                _("Chooses"),
                choice_names(),
                settings.choice,
                lambda choice: bench.change_settings(choice=choice),
            )
        kinds = {"optimistic": _("Optimistic"), "random": _("Random, 0 to 1"), "": _("A number")}
        form.dropdown(
            "q0",
            _("Values start"),
            kinds,
            settings.q0 if isinstance(settings.q0, str) else "",
            lambda kind: bench.change_settings(q0=kind or 0.0),
        )
        if not isinstance(settings.q0, str):
            form.slider(
                "q0 number",
                _("Starting value Q₀"),
                settings.q0,
                REWARDS,
                lambda q0: bench.change_settings(q0=q0),
            )
        label = _("Random seed (starts afresh)")
        form.whole_slider("seed", label, bench.run.seed, range(21), bench.forget)
