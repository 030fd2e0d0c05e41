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
CAPTION = Rect(ENEMY_DECK[0].x, 273, ENEMY_DECK[-1].right - ENEMY_DECK[0].x, 120)
CHOOSER = Rect(CAPTION.x, 273, CAPTION.w, 180)

HERO_CARD, ENEMY_CARD = around((540, 300), *CARD_SIZE), around((740, 300), *CARD_SIZE)
TRIGGERS, BOOSTS = Rect(404, 186, 232, 280), Rect(644, 186, 232, 280)
"""Between the fighters, where the odds stand while the player picks."""
WORDS = Rect(20, 186, 1240, 290)
VERDICT = Rect(450, 436, 380, 44)

TURN_COUNTER = Rect(24, 497, 200, 58)
BUTTONS = Rect(24, 562, 200, 124)
LOG = Rect(1054, 497, 204, 189)
