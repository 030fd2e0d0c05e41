"""Lazy habits. Each wraps any bot, and leaves to it all that the habit does not settle."""

from math import hypot

from msgspec.structs import replace

from koax.bots.skirmish import next_declaration, suggested_actions
from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.duel.messages import Guard
from koax.core.game import Game
from koax.core.hunt.arena import DIRECTIONS
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Dash, Steer, Strike, Swap, Tick
from koax.core.journey.commands import UpgradeCard
from koax.core.journey.rewards import Reward
from koax.core.messages import Command
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL
from koax.core.skirmish.actions import Brace, Cast, HeroAction, Walk, Wield
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.messages import Commit, Declare
from koax.core.skirmish.plans import budget_of, can_guard_after, plan_of
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan
from koax.lab.audit.playing import Choose

TICKS_A_PRESS = 5
LAP_RADIUS = 2 * CELL
HUNT_KEYS = (PlayCard, Strike, Swap)


def always_guard(game: Game, choose: Choose, dice: Dice) -> Command:
    """Every hero's last action of a Skirmish turn is Guard."""
    skirmish, command = game.battle, choose(game)
    if isinstance(skirmish, Skirmish) and isinstance(command, Declare):
        hero, actions = skirmish.fighters[command.fighter], command.actions
        if budget_of(skirmish, hero, [*plan_of(skirmish, hero), *actions]).guarding:
            return command
        for kept in range(len(actions), -1, -1):
            if can_guard_after(skirmish, hero, actions[:kept]):
                whole = kept == len(actions)
                return command if whole else replace(command, actions=(*actions[:kept], Brace()))
    if isinstance(skirmish, Skirmish) and isinstance(command, Commit):
        for hero in skirmish.heroes:
            if can_guard_after(skirmish, hero, ()):
                return Declare(hero.id, (Brace(),))
    return command


def never_move(game: Game, choose: Choose, dice: Dice) -> Command:
    """A hero who would walk in a Skirmish attacks what comes into reach instead, or guards."""
    skirmish, command = game.battle, choose(game)
    if not (isinstance(skirmish, Skirmish) and isinstance(command, Declare)):
        return command
    if not any(isinstance(action, Walk) for action in command.actions):
        return command
    hero = skirmish.fighters[command.fighter]
    attacks = _attacks_on_the_spot(TurnPlan(skirmish, hero))
    actions = (*attacks, Brace()) if can_guard_after(skirmish, hero, attacks) else attacks
    return replace(command, actions=actions) if actions else Commit()


def suggest_alone(game: Game, choose: Choose, dice: Dice) -> Command:
    skirmish = game.battle
    if not isinstance(skirmish, Skirmish):
        return choose(game)
    return next_declaration(skirmish, 0, suggested_actions)


def one_card(game: Game, choose: Choose, dice: Dice) -> Command:
    """The card with the highest roll for its wait whenever it is ready, and otherwise Guard."""
    duel = game.battle
    if not isinstance(duel, Duel) or duel.champion is None:
        return choose(game)
    cards = [game.content.card_forms[card] for card in duel.champion.cards]
    best = max(cards, key=lambda card: card.twice_mean_roll / (card.cooldown + 1))
    play = PlayCard(cards.index(best))
    return play if play in game.legal() else Guard()


def always_upgrade(game: Game, choose: Choose, dice: Dice) -> Command:
    """The bot says which card, on being shown a reward that offers nothing else."""
    if game.journey is None or not isinstance(game.journey.phase, Reward):
        return choose(game)
    upgrades = [each for each in game.legal() if isinstance(each, UpgradeCard)]
    if not upgrades:
        return choose(game)
    shown = game.copy()
    assert shown.journey is not None
    shown.journey.agenda = (Reward(upgrade=True), *shown.journey.agenda[1:])
    command = choose(shown)
    return command if command in upgrades else dice.pick(upgrades)


def mash_keys(game: Game, choose: Choose, dice: Dice) -> Command:
    """In a Hunt, any card, strike or swap as soon as it is ready. The bot still steers."""
    hunt = game.battle
    if not isinstance(hunt, Hunt):
        return choose(game)
    if hunt.tick % TICKS_A_PRESS == 0 and (
        keys := [each for each in game.legal() if isinstance(each, HUNT_KEYS)]
    ):
        return dice.pick(keys)
    command = choose(game)
    return Tick() if isinstance(command, HUNT_KEYS) else command


def blind_laps(game: Game, choose: Choose, dice: Dice) -> Command:
    """Run round the beast of a Hunt, whatever is marked. The bot still attacks."""
    hunt = game.battle
    if not isinstance(hunt, Hunt):
        return choose(game)
    team = hunt.teams[0]
    if hunt.tick % TICKS_A_PRESS == 0 and hunt.tick >= team.steer_at:
        way = _way_round(hunt.fighters[team.active], hunt.beast)
        if way != (team.dx, team.dy):
            return Steer(*way)
    command = choose(game)
    return Tick() if isinstance(command, Steer | Dash) else command


def _way_round(hero: Fighter, beast: Fighter) -> tuple[int, int]:
    x, y = beast.x - hero.x, beast.y - hero.y
    inwards = (hypot(x, y) - LAP_RADIUS) / CELL
    dx, dy = x * inwards - y, y * inwards + x
    return max(DIRECTIONS[1:], key=lambda way: (way[0] * dx + way[1] * dy) / hypot(*way))


def _attacks_on_the_spot(plan: TurnPlan) -> tuple[HeroAction, ...]:
    """The highest roll at the weakest enemy in reach, for as long as there is one."""
    state, hero = plan.state, plan.hero
    while options := [
        (ability.attack(state, hero).twice_mean_roll, -e.health, replace(ability, target=e.id))
        for ability in plan.abilities
        if isinstance(ability, Wield | Cast)
        for e in plan.enemies
        if cell_of(e) in ability.reach(state, hero, plan.cell)
    ]:
        if not plan.add(max(options, key=lambda option: option[:2])[2]):
            break
    return tuple(plan.actions)
