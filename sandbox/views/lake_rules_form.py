"""The lake's rules."""

from sandbox.models.editor import Editor, Tool
from sandbox.text import _
from sandbox.ui.buttons import button
from sandbox.views.form import REWARDS, Form

_RATES = sorted({1 / 3, *(step / 20 for step in range(21))})
_LIMITS = (
    5,
    10,
    20,
    50,
    *(first * 10**power for power in range(2, 6) for first in (1, 2, 5)),
    10**6,
)


def lake_rules_form(form: Form, editor: Editor) -> None:
    lake, rules = editor.lake, editor.lake.rules
    rate = f"{rules.success_rate * 100:.3g}%"
    form.slider(
        "success rate",
        _("Grip: less is more slippery"),
        rules.success_rate,
        _RATES,
        # The slider shows a percentage, so that is what people type.
        lambda new: editor.change_rules(success_rate=new / 100 if 1 < new <= 100 else new),
        shown=_("firm ice") if rules.success_rate == 1 else rate,
    )
    rewards = {
        "goal_reward": _("Reward for the goal"),
        "hole_reward": _("Reward for a hole"),
        "step_reward": _("Reward for any other step"),
    }
    for name, label in rewards.items():

        def change(reward: float, name: str = name) -> None:
            editor.change_rules(**{name: reward})

        form.slider(name, label, getattr(rules, name), REWARDS, change)
    label = _("Give one goal or hole its own reward")
    if button(form.ui, "own reward", form.rows.take(36), label):
        editor.tool = Tool.REWARD
    form.dropdown(
        "hole",
        _("A hole"),
        {False: _("Ends the episode"), True: _("Sends back to a start")},
        rules.hole_restarts,
        lambda restarts: editor.change_rules(hole_restarts=restarts),
    )

    form.whole_slider(
        "limit",
        _("Step limit of an episode"),
        lake.step_limit,
        _LIMITS,
        lambda limit: editor.change_rules(max_steps=limit),
    )
    form.switch(
        "fit limit",
        _("Fit the limit to the lake"),
        rules.max_steps is None,
        lambda fits: editor.change_rules(max_steps=None if fits else lake.step_limit),
    )
