"""The buttons that act on the whole plan: play, suggest, and undo or place the heroes."""

from collections.abc import Iterator

from koax.client.screens.skirmish.layout import BUTTONS
from koax.client.screens.skirmish.plan_editor import PlanEditor
from koax.client.ui.toolkit import Action, Button, Rect, Tip, Widget, theme
from koax.text.grammar import paragraph
from koax.text.translation import _

UNDO = Rect(BUTTONS.x, BUTTONS.y, 104, 50)
SUGGEST = Rect(UNDO.right + 6, BUTTONS.y, BUTTONS.w - UNDO.w - 6, 50)
COMMIT = Rect(BUTTONS.x, BUTTONS.y + 66, BUTTONS.w, 56)
LETTERING = theme.NAME.but(size=16)


def plan_buttons(editor: PlanEditor, committed: bool) -> Iterator[Widget]:
    barred, idle = editor.barred(), editor.has_unused_actions
    yield Button(
        "commit",
        COMMIT,
        _("Waiting…") if committed else _("Play the round"),
        editor.commit,
        style=LETTERING,
        shortcut=Action.COMMIT,
        selected=not idle and not barred,
        disabled=barred,
        tip=Tip(_("Play the round"), _("Some actions are still unused.")) if idle else None,
    )
    yield Button(
        "suggest",
        SUGGEST,
        _("Suggest"),
        editor.suggest,
        style=LETTERING,
        shortcut=Action.AUTO_PLAN,
        disabled=barred or (None if idle else _("Every action is planned.")),
        tip=Tip(_("Suggest a plan"), _("Fills the unused actions. You can still change them.")),
    )
    if editor.can_place:  # Nothing is planned yet, so there is nothing to undo.
        rule = _("Until someone plans, heroes can be moved for free. The horde then aims afresh.")
        yield Button(
            "place",
            UNDO,
            _("Done") if editor.placing else _("Place"),
            editor.toggle_placing,
            style=LETTERING,
            selected=editor.placing,
            tip=Tip(
                _("Place the heroes"), paragraph([rule, _("Pick a hero, and then a lit cell.")])
            ),
        )
        return
    yield Button(
        "undo",
        UNDO,
        _("Undo"),
        editor.undo,
        style=LETTERING,
        shortcut=Action.UNDO,
        repeatable=True,
        disabled=barred or (None if editor.own_actions() else _("Nothing is planned yet.")),
        tip=Tip(_("Undo"), _("Cancels the last declaration.")),
    )
