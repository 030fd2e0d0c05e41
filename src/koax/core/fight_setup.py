"""Describes where a game stands as the `Setup` of a single fight."""

from msgspec import UNSET

from koax.core.game import Game
from koax.core.messages import Reason
from koax.core.party.hero import Hero
from koax.core.rules.events import BattleStarted, Damaged, Healed
from koax.core.setup import HeroSetup, Setup
from koax.core.setup_checks import SetupError


def fight_setup(game: Game, fight: str | None = None) -> Setup:
    """The setup of `fight`, or of the present fight, with the game's party, boons and menace."""
    party, journey, battle = game.party, game.journey, game.battle
    if fight is None and battle is None:
        raise SetupError(Reason.WRONG_PHASE, "the game is between fights, so name the fight")
    present = battle.setup if battle and fight in (None, battle.setup.encounter) else None
    health = _health_before_fight(game)
    return Setup(
        seed=game.setup.seed,
        heroes=tuple(_hero_setup(hero, health.get(hero.id, hero.health)) for hero in party.heroes),
        fight=present.encounter if present else fight,
        # A battle's own menace includes what it adds for a large party, and would add again.
        menace=journey.menace if journey else game.setup.menace,
        oaths=party.hero_oaths + party.enemy_oaths,
        boons=(journey.boon_ids if journey else game.setup.boons) or UNSET,
        relics=party.relics or UNSET,
        coins=(journey.coins if journey else game.setup.coins) or UNSET,
        entropy=present.entropy if present else UNSET,
    )


def _hero_setup(hero: Hero, health: int) -> HeroSetup:
    return HeroSetup(
        hero.hero_class,
        hero.name,
        hero.owner,
        deck=hero.deck,
        skills=tuple(skill for skill in hero.skills if skill not in hero.spent_skills),
        equipment=hero.equipment,
        mana_dice=hero.mana_dice,
        health=health if health < hero.max_health else UNSET,
        wounds=hero.wounds or UNSET,
        xp=hero.xp or UNSET,
        recruited=hero.recruited or UNSET,
        growth=hero.growth or UNSET,
        marks=hero.marks or UNSET,
    )


def _health_before_fight(game: Game) -> dict[int, int]:
    """By hero, if a fight has just begun: its opening can heal or hurt, and will do so again."""
    health: dict[int, int] = {}
    for event in reversed(game.events):
        if isinstance(event, BattleStarted):
            return health
        if game.battle and isinstance(event, Healed | Damaged):
            hero = game.battle.fighters[event.target].hero
            change = event.amount if isinstance(event, Healed) else -event.amount
            if hero is not None:
                health[hero] = event.health - change
    return {}
