"""How the window looks."""

from functools import partial

from sandbox.models.preferences import UI_SIZES, Preferences
from sandbox.text import _, language, languages
from sandbox.views.form import Form


def view_form(form: Form, preferences: Preferences) -> None:
    choose = partial(setattr, preferences, "language")
    form.dropdown("language", _("Language"), languages(), language(), choose)
    form.switch("dark", _("Dark theme"), preferences.dark, partial(setattr, preferences, "dark"))
    form.switch(
        "full screen",
        _("Full screen"),
        preferences.full_screen,
        partial(setattr, preferences, "full_screen"),
    )
    form.switch(
        "reduced motion",
        _("Reduced motion"),
        preferences.reduced_motion,
        partial(setattr, preferences, "reduced_motion"),
    )
    sizes = {size: f"{size:.0%}" for size in UI_SIZES}
    form.dropdown(
        "ui size", _("UI size"), sizes, preferences.size, partial(setattr, preferences, "size")
    )
    form.note(_("Text and controls grow only as far as the window has room for them."))
