"""What to compare."""

from functools import partial

from sandbox.errors import require_between
from sandbox.models.compare_desk import CompareDesk
from sandbox.models.workspace import Workspace
from sandbox.text import _
from sandbox.ui.buttons import segmented
from sandbox.views.form import Form
from sandbox.views.method_words import setting_names, value_name

_SEEDS = (1, 3, 10, 30, 100, 300, 1000)
_LENGTHS = tuple(first * 10**power for power in range(2, 7) for first in (1, 2, 5))


def compare_form(form: Form, desk: CompareDesk, workspace: Workspace) -> None:
    ui, names = form.ui, setting_names()
    worlds = dict(
        zip(workspace.benches.values(), (_("Lake"), _("CartPole"), _("Chain")), strict=True)
    )
    if (
        source := segmented(ui, "source", form.rows.take(36), worlds, desk.source)
    ) is not desk.source:
        desk.use(source)
    form.note(
        _(
            "The world and the other settings are those on its own tab. "
            "Every agent starts afresh, with the same seeds."
        )
    )
    kinds = {False: _("Two agents"), True: _("A sweep")}
    desk.sweeps = segmented(ui, "sweeps", form.rows.take(36), kinds, desk.sweeps)
    form.dropdown("setting", _("Change"), names, desk.setting, desk.choose)
    if desk.sweeps:
        seconds = {"": _("Nothing else")} | {name: names[name] for name in desk.second_settings}
        form.dropdown(
            "second",
            _("And"),
            seconds,
            desk.second_setting,
            partial(setattr, desk, "second_setting"),
        )
    else:
        choices = desk.choices(desk.setting)
        for number, label in enumerate((_("Left"), _("Right"))):
            change, value = partial(desk.values.__setitem__, number), desk.values[number]
            if desk.setting == "algorithm":
                options = {name: value_name("algorithm", name) for name in choices}
                form.dropdown(f"value {number}", label, options, value, change)
            else:
                form.slider(f"value {number}", label, value, choices, change)

    def set_seeds(seeds: int) -> None:
        require_between(_("The number of seeds"), seeds, 1, 10**12)
        desk.seeds = seeds

    def set_length(count: int) -> None:
        require_between(_("The length of training"), count, 1, 10**12)
        desk.budget = desk.budget._replace(length=count)

    form.whole_slider("seeds", _("Seeds"), desk.seeds, _SEEDS, set_seeds)
    unit = _("Episodes for each") if desk.budget.by_episodes else _("Steps for each")
    form.whole_slider("length", unit, desk.budget.length, _LENGTHS, set_length)
