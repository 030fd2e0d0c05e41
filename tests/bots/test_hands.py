"""A person's hands, and the novice who has them."""

import pytest

import koax
from koax.bots import make_bot
from koax.bots.hands import HumanHands


def test_a_warning_is_noticed_after_300_ms_or_never():
    delays, marked = {}, set()
    for seed in "abcd":
        game, bot = koax.new_fight("salamander", seed), make_bot("greedy", seed, hands="human")
        while not game.over:
            marked |= {(seed, each) for each in game.battle.threats}
            before = game.checksum() if game.tick % 50 == 0 else None
            with bot.as_noticed(game.battle):
                for each in game.battle.threats:
                    delays.setdefault((seed, each), game.tick - each.marked_at)
            assert before in (None, before and game.checksum())
            game.apply(bot.choose(game))
    assert set(delays.values()) == {6}
    assert 0.7 < len(delays) / len(marked) < 0.95


def test_human_hands_cost_health_in_a_hunt_and_nothing_in_a_duel():
    def damage(fight, hands):
        taken = 0
        for seed in "abc":
            game, bot = koax.new_fight(fight, seed), make_bot("greedy", seed, hands=hands)
            while not game.over:
                hits = [e for e in game.apply(bot.choose(game)) if isinstance(e, koax.Damaged)]
                taken += sum(
                    e.amount for e in hits if game.battle.fighters[e.target].side == "heroes"
                )
        return taken

    assert damage("hydra", "human") > damage("hydra", "perfect")
    assert damage("duel", "human") == damage("duel", "perfect")


def test_only_the_novice_has_human_hands_unless_told():
    assert isinstance(make_bot("novice"), HumanHands)
    assert not isinstance(make_bot("novice", hands="perfect"), HumanHands)
    assert not isinstance(make_bot("greedy"), HumanHands)
    with pytest.raises(ValueError, match="perfect, human"):
        make_bot("greedy", hands="paws")
