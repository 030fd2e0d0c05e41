"""The layout of the Duel screen."""

from koax.client.ui.toolkit import Rect, around, row
from koax.client.views.cards import CARD_SIZE
from koax.core.duel.messages import GUARD

FIGURE_HEIGHT = 310
HERO_FEET, ENEMY_FEET = (240, 466), (1040, 466)

HERO_PLATE, ENEMY_PLATE = Rect(24, 38, 340, 70), Rect(916, 38, 340, 70)
HERO_BADGES, ENEMY_BADGES = Rect(28, 116, 336, 36), Rect(920, 116, 212, 36)
AI_GRADE = Rect(1136, 116, 120, 32)

PICKS = GUARD + 1
HAND = row(Rect(0, 497, 1280, CARD_SIZE[1]), PICKS, width=CARD_SIZE[0])
ENEMY_DECK = row(Rect(0, 37, 1280, 134), PICKS, gap=6, width=96)
MATCHUPS = [Rect(card.x, card.bottom + 5, card.w, 92) for card in ENEMY_DECK]
MIDDLE = Rect(ENEMY_DECK[0].x, 178, ENEMY_DECK[-1].right - ENEMY_DECK[0].x, 276)
"""Between the fighters: the table of odds if it is open, then the tell, then the caption."""
TELL_HEIGHT, TABLE_HEIGHT = 46, 95
TELL_AND_FORECAST = Rect(MIDDLE.x, MIDDLE.y, MIDDLE.w, 114)
TRAITS = Rect(MIDDLE.x, MIDDLE.y, MIDDLE.w, 88)
CHOOSER = Rect(MIDDLE.x, 273, MIDDLE.w, 180)
BOSS_PLAQUE = Rect(430, 392, 420, 62)
BOSS_PLAQUE_OVER_CHOOSER = BOSS_PLAQUE.move(0, -200)
FRIENDS = Rect(20, 226, 72, 266)
FRIENDS_FOOT = Rect(20, 256, 72, 232)
"""The column fills from the bottom, so this is where a usual party stands."""

HERO_CARD, ENEMY_CARD = around((540, 290), *CARD_SIZE), around((740, 290), *CARD_SIZE)
TRIGGERS, BOOSTS = Rect(404, 186, 232, 200), Rect(644, 186, 232, 200)
"""Between the fighters, where the tell stands while the player picks."""
WORDS = Rect(20, 186, 1240, 290)
VERDICT = Rect(450, 455, 380, 40)
HIT_ACCOUNT = Rect(240, 455, 800, 40)

TURN_COUNTER = Rect(24, 497, 200, 58)
BUTTONS = Rect(24, 562, 200, 124)
ODDS_BUTTON = Rect(1054, 497, 204, 37)
LOG = Rect(1054, 540, 204, 146)


def tell(with_table: bool) -> Rect:
    return Rect(MIDDLE.x, MIDDLE.y + TABLE_HEIGHT * with_table, MIDDLE.w, TELL_HEIGHT)


def caption(with_table: bool, with_boss: bool) -> Rect:
    top, bottom = tell(with_table).bottom + 4, BOSS_PLAQUE.y - 2 if with_boss else MIDDLE.bottom
    return Rect(MIDDLE.x, top, MIDDLE.w, bottom - top)


def reading(card: Rect) -> Rect:
    return Rect(card.x, card.y - 29, card.w, 26)
