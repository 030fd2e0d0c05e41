"""Where each part of the Skirmish screen is."""

from koax.client.ui.toolkit import Rect

ROUND = Rect(10, 36, 86, 42)
MENU_BUTTONS = Rect(102, 36, 120, 42)
HERO_PANELS = Rect(10, 86, 212, 472)
FIELD = Rect(230, 32, 768, 530)
BOSS_PLAQUE = Rect(394, 34, 440, 62)
BOSS_FIELD = Rect(FIELD.x, 100, FIELD.w, FIELD.bottom - 100)
SIDEBAR = Rect(1006, 36, 264, 522)
GOAL = Rect(SIDEBAR.topleft, (SIDEBAR.w, 66))
SIDEBAR_UNDER_GOAL = Rect(SIDEBAR.x, GOAL.bottom + 6, SIDEBAR.w, SIDEBAR.h - GOAL.h - 6)
TRAY = Rect(10, 566, 1028, 122)
BUTTONS = Rect(1048, 566, 222, 122)
QUICK_PICK = 30
"""The side of a button over an enemy."""
