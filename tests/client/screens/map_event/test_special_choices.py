from koax.core.journey.map_event import AtMapEvent
from tests.client.playing import press


def test_a_special_choice_says_why_it_is_there_and_others_only_make_up_four(at, device):
    def befriend_a_titan(journey):
        journey.flags = ("helped_prometheus",)

    player, journey = at(AtMapEvent("minos_court"), device, befriend_a_titan)
    assert player.keys("choice:") == ["choice:0", "choice:1", "choice:5", "choice:6"]
    assert player.sees("You helped Prometheus")
    assert not player.sees("You got the mouse across")
    press(player, "choice:1")
    assert len(journey.phase.relics) == 3
