"""Synthesises each sound effect. Pitched ones centre on D, a note that every score's mode has."""

import random
from collections.abc import Callable
from functools import partial

from sound.synth import (
    Signal,
    bronze,
    bubble,
    clay,
    drum,
    hertz,
    koax,
    lyre,
    mix,
    noise,
    rasp,
    reed,
    ring,
    saturate,
    struck,
    strum,
    swell,
    tone,
)

Recipe = Callable[[], Signal]

# Levels in dB: what is heard at every key press stays well under what decides a fight.
FAINT, SOFT, FIRM, LOUD = -26.0, -20.0, -16.0, -10.0

EFFECTS: dict[str, tuple[Recipe, float]] = {}


def effect(decibels: float) -> Callable[[Recipe], Recipe]:
    """A decorator: render this function, at this level, to a file named after it."""

    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__] = (recipe, decibels)
        return recipe

    return register


def scatter(count: int, seconds: float, grain: Recipe) -> Signal:
    """Short sounds at random times, each quieter the later it starts."""
    moments = [random.random() for _ in range(count)]
    return mix(*((moment * seconds, 1 - 0.8 * moment, grain()) for moment in moments))


def crackle() -> Signal:
    return struck(noise(0.012, random.uniform(1500, 5000), 2000))


def shard() -> Signal:
    return clay(random.uniform(900, 2600), 0.1)


@effect(FAINT)
def focus() -> Signal:
    return clay(hertz("D5"), 0.07)


@effect(SOFT)
def confirm() -> Signal:
    return strum("A4 D5", gap=0.06, seconds=0.4)


@effect(SOFT)
def back() -> Signal:
    return strum("D4 A3", gap=0.06, seconds=0.3)


@effect(SOFT)
def refuse() -> Signal:
    return mix((0, 1, reed("Eb3", 0.1)), (0.11, 1, reed("D3", 0.17)))


@effect(SOFT)
def card() -> Signal:
    return mix((0, 1, swell(noise(0.13, 1400, 4500), 0.7)), (0.11, 0.5, clay(260, 0.06)))


@effect(FIRM)
def fire() -> Signal:
    return mix(
        (0, 1, swell(noise(0.7, 420, 120), 0.12)),
        (0, 0.6, swell(noise(0.5, 700, 2200), 0.2)),
        (0.05, 0.6, scatter(26, 0.7, crackle)),
    )


@effect(FIRM)
def water() -> Signal:
    return mix(
        (0, 1, bubble(170, 0.16)),
        (0.02, 0.7, swell(noise(0.5, 2800, 800), 0.08)),
        (0.08, 0.45, scatter(18, 0.5, lambda: bubble(random.uniform(350, 1200)))),
    )


@effect(FIRM)
def plant() -> Signal:
    """A stem creaks as it bends, whips round, and shakes its leaves."""
    return mix(
        (0, 0.7, rasp(0.16, 300, 700, 55)),
        (0.03, 0.6, swell(noise(0.12, 800, 4000, 3), 0.85)),
        (0.14, 0.9, clay(330, 0.14)),
        (0.15, 0.35, scatter(16, 0.35, lambda: swell(noise(0.05, 4500, 3000)))),
    )


@effect(FIRM)
def ice() -> Signal:
    def splinter() -> Signal:
        return ring(random.uniform(1800, 3800), 0.35, (1, 2.32, 4.25))

    return mix(
        (0, 1, struck(noise(0.12, 5500, 2500))),
        (0, 0.6, ring(hertz("D6"), 0.8, (1, 2.32, 4.25))),
        (0.02, 0.3, scatter(12, 0.4, splinter)),
    )


@effect(FIRM)
def lightning() -> Signal:
    return mix(
        (0, 0.35, struck(tone(0.18, 2200, 110, (1, 0.5, 0.35, 0.25, 0.2)), 2)),
        (0, 0.8, scatter(7, 0.16, lambda: struck(noise(0.09, 5000, 1500, 1)))),
        (0.06, 1, swell(noise(0.9, 240, 55), 0.08)),
    )


@effect(FIRM)
def neutral() -> Signal:
    return mix((0, 1, swell(noise(0.18, 500, 2600, 3), 0.6)), (0.13, 0.6, drum(190, 0.14)))


@effect(FIRM)
def hit() -> Signal:
    return saturate(mix((0, 1, drum(130, 0.3)), (0, 0.9, struck(noise(0.14, 2400, 600)))), 2)


@effect(LOUD)
def heavy_hit() -> Signal:
    blow = mix(
        (0, 1, drum(70, 0.7)),
        (0.01, 0.7, drum(125, 0.35)),
        (0, 1.2, struck(noise(0.4, 1800, 180))),
        (0.04, 0.25, scatter(7, 0.25, shard)),
    )
    return saturate(blow, 3)


@effect(FIRM)
def guard() -> Signal:
    return mix((0, 1, bronze(hertz("D4"), 0.45)), (0, 0.7, drum(160, 0.12)))


@effect(SOFT)
def heal() -> Signal:
    glow = swell(tone(0.9, hertz("D5"), hertz("D5"), (1, 0.3, 0.2)))
    return mix((0, 1, strum("D4 G4 A4 D5 E5 A5", gap=0.07, seconds=0.8)), (0.1, 0.15, glow))


@effect(FIRM)
def clash_won() -> Signal:
    return mix(
        (0, 1, bronze(hertz("A5"), 0.7)),
        (0, 0.7, drum(150, 0.2)),
        (0.1, 0.9, strum("D4 A4 D5 A5", gap=0.045)),
    )


@effect(FIRM)
def clash_lost() -> Signal:
    return mix(
        (0, 0.8, bronze(hertz("Eb4"), 0.35)),
        (0, 1, drum(85, 0.4)),
        (0.1, 0.9, strum("A3 Eb3 D3", gap=0.1)),
    )


@effect(LOUD)
def reaction() -> Signal:
    burst = mix(
        (0, 0.8, swell(noise(0.16, 400, 5000, 4), 0.9)),
        (0.14, 1, drum(75, 0.6)),
        (0.14, 0.6, bronze(hertz("D5"), 1.1)),
        (0.16, 0.5, strum("A4 D5 E5 A5 D6", gap=0.035)),
    )
    return saturate(burst, 1.2)


@effect(SOFT)
def swap() -> Signal:
    return mix(
        (0, 1, swell(noise(0.17, 2200, 600, 4))),
        (0.13, 1, swell(noise(0.17, 600, 2600, 4))),
        (0.27, 0.4, drum(200, 0.1)),
    )


@effect(SOFT)
def dash() -> Signal:
    return mix((0, 1, swell(noise(0.2, 500, 3800, 3), 0.25)), (0, 0.4, drum(160, 0.07)))


@effect(FIRM)
def relay() -> Signal:
    """It is played over `reaction`: one lyre answers another."""
    return mix((0, 0.8, lyre("A5", 0.2)), (0.07, 1, strum("D6 A6", gap=0.05, seconds=0.5)))


@effect(FIRM)
def fizzle() -> Signal:
    return mix((0, 1, struck(noise(0.35, 5000, 900, 2), 3)), (0, 0.6, struck(tone(0.3, 300, 110))))


@effect(LOUD)
def shatter() -> Signal:
    """A beast's mechanic breaks, like a great jar."""
    shards = [(0.04 + 0.045 * n, 0.7 - 0.06 * n, clay(700 + 530 * (n * 3 % 5))) for n in range(9)]
    return mix((0, 1, saturate(drum(62, 0.5), 2)), (0, 0.5, bronze(hertz("A4"), 0.9)), *shards)


@effect(LOUD)
def roar() -> Signal:
    growl = swell(saturate(rasp(0.8, 330, 150, 46), 3), 0.2)
    return mix((0, 1, growl), (0, 0.7, drum(50, 0.6)))


@effect(SOFT)
def countdown() -> Signal:
    return mix((0, 1, drum(120, 0.25)), (0, 0.5, lyre("D5", 0.25)))


@effect(SOFT)
def dice() -> Signal:
    """Two knucklebones, each bounce sooner and softer than the last."""
    return mix(
        *(
            (delay + 0.6 * (1 - 0.72**bounce), 0.8**bounce, clay(pitch * random.uniform(0.9, 1.1)))
            for delay, pitch in ((0, 950), (0.06, 1300))
            for bounce in range(8)
        )
    )


@effect(FIRM)
def enemy_death() -> Signal:
    """The painted pot breaks, and a shade sighs out of it."""
    return mix(
        (0, 1, drum(80, 0.4)),
        (0, 0.5, scatter(20, 0.45, shard)),
        (0.1, 0.6, swell(noise(0.9, 1100, 220, 14), 0.25)),
    )


@effect(FIRM)
def wound() -> Signal:
    return mix(
        (0, 1, struck(noise(0.2, 4200, 900, 3))),
        (0, 0.7, strum("D3 Eb3", gap=0.01, seconds=0.8)),
        (0.2, 1, drum(62, 0.25)),
        (0.42, 0.7, drum(56, 0.35)),
    )


@effect(SOFT)
def coin() -> Signal:
    return mix((0, 0.7, bronze(hertz("A6"), 0.2)), (0.07, 1, bronze(hertz("D7"), 0.5)))


@effect(FAINT)
def step() -> Signal:
    return mix((0, 1, swell(noise(0.12, 300, 1100, 4), 0.2)), (0.05, 0.3, bubble(220, 0.07)))


@effect(FIRM)
def level_up() -> Signal:
    """Bre-ke-ke-kex, as a fanfare."""
    return mix(
        *((0.11 * beat, 1, reed("A4", 0.11)) for beat in range(3)),
        (0.33, 1, reed("D5", 0.8)),
        (0.33, 0.6, drum(100, 0.4)),
        (0.33, 0.5, strum("D4 A4 D5 F#5 A5 D6", gap=0.05, seconds=1)),
    )


@effect(FIRM)
def croak() -> Signal:
    return mix((0, 1, koax(520)), (0.4, 0.9, koax(480)))


@effect(FIRM)
def warning() -> Signal:
    """A blow is coming: two pipes a tritone apart, twice."""
    blast = mix((0, 1, reed("D4", 0.14)), (0, 1, reed("G#4", 0.14)))
    return mix((0, 0.8, blast), (0.15, 1, blast))


@effect(FIRM)
def window() -> Signal:
    """The beast's guard is down. This cues the player's timing, so it starts at once."""
    return mix((0, 1, ring(hertz("A5"), 0.4, (1, 2, 3))), (0, 0.6, lyre("D6", 0.3)))


@effect(LOUD)
def big_hit() -> Signal:
    """It is played over `heavy_hit`."""
    return mix(
        (0, 1, saturate(drum(55, 0.7), 2.5)),
        (0.02, 0.45, bronze(hertz("D4"), 1.1)),
        (0.05, 0.5, strum("D4 A4 D5 A5", gap=0.025, seconds=0.8)),
    )


@effect(SOFT)
def slide() -> Signal:
    """Heels scrape over stone."""
    return mix((0, 0.8, drum(150, 0.1)), (0.02, 1, rasp(0.28, 900, 380, 70)))


@effect(LOUD)
def collision() -> Signal:
    """Two pots knock together, and one chips."""
    knock = mix((0, 1, drum(95, 0.35)), (0, 0.9, clay(420, 0.16)), (0.05, 0.7, clay(310, 0.2)))
    return mix((0, 1, saturate(knock, 2)), (0.06, 0.3, scatter(6, 0.22, shard)))


@effect(FIRM)
def sink() -> Signal:
    """A splash, and the last of the air."""
    return mix(
        (0, 1, bubble(110, 0.25)),
        (0, 0.9, swell(noise(0.55, 3200, 500), 0.05)),
        *((0.35 + 0.13 * at, 0.6 - 0.1 * at, bubble(420 - 60 * at, 0.11)) for at in range(4)),
    )


@effect(FIRM)
def rising() -> Signal:
    """The pavement groans and cracks from below."""
    return mix(
        (0, 1, swell(noise(0.7, 70, 190), 0.6)),
        (0.1, 0.4, rasp(0.45, 160, 320, 28)),
        (0.35, 0.35, scatter(9, 0.3, shard)),
    )


def link(note: str) -> Signal:
    return mix((0, 1, lyre(note, 0.35)), (0, 0.35, bronze(hertz(note), 0.3)))


# The links of a chain climb a pentatonic scale, so any that ring together agree.
for number, note in enumerate(("D4", "F4", "G4", "A4", "C5", "D5", "F5", "A5"), 1):
    EFFECTS[f"link_{number}"] = (partial(link, note), SOFT)
