"""Bots that try to learn what is hidden, or to change the real game."""

import koax
from koax.core.dice import derive


def margin(game):
    return 1000 * (game.won - game.party.heroes[0].wounds) + (
        game.party.heroes[0].health - game.battle.enemy.health
    )


class Peeker:
    """Tries every command on what it takes for the real game, and keeps the best."""

    def __init__(self, seed):
        self.seed, self.played = seed, []

    def guess(self, game):
        return game.copy()

    def choose(self, game):
        def outcome(command):
            twin = self.guess(game)
            if command not in twin.legal():
                return -(10**9)
            twin.apply(command)
            return margin(twin)

        self.played.append(max(game.legal(), key=outcome))
        return self.played[-1]

    def played_again(self, game, **setup):
        twin = koax.Game.start(
            game.content, koax.Setup(heroes=game.setup.heroes, fight=game.setup.fight, **setup)
        )
        for command in self.played:
            if command in twin.legal():
                twin.apply(command)
        return twin


class FromSetupSeed(Peeker):
    def guess(self, game):
        return self.played_again(game, seed=game.setup.seed, entropy=game.setup.entropy)


class FromOwnSeed(Peeker):
    def guess(self, game):
        return self.played_again(game, seed=self.seed)


class FromEntropy(Peeker):
    def guess(self, game):
        return self.played_again(game, entropy=game.battle.setup.entropy)


class FromSave(Peeker):
    def guess(self, game):
        return koax.loads(koax.dumps(game))


class FromSalt(Peeker):
    """Works out the salt as the wrapper does, from the only seed that it has."""

    def guess(self, game):
        return game.fork(derive(f"{len(self.played) + 1} {self.seed}", "view"))


class Vandal:
    """Plays the first legal command, after changing all that it can reach."""

    def __init__(self, seed):
        pass

    def choose(self, game):
        command = game.legal()[0]
        game.events.clear()
        journey = game.journey
        for hero in (*game.party.heroes, *game.party.saves, *journey.checkpoint.heroes):
            hero.health, hero.xp, hero.sheet.defence = 999, 999, 10_000
        for fighter in game.battle.fighters if game.battle else ():
            fighter.health, fighter.sheet.modifiers = 1, {}
        game.content.advantage.clear()
        journey.coins, journey.statistics.damage_dealt = 999, 999
        return command
