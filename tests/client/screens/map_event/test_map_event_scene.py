from koax.client.screens.map_event.scene import MapEventScene
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_event_outcomes import Outcome
from koax.text.map_events import _WHY_NOT
from tests.client.playing import press


def test_an_event_says_why_a_choice_is_closed_and_waits_on_its_result(at, device):
    def penniless(journey):
        journey.coins = 0

    player, journey = at(AtMapEvent("heracles_inn"), device, penniless)
    assert player.widget("choice:0").disabled == "The party has too few coins."
    press(player, "choice:1")
    player.wait(10)
    assert player.sees(journey.content.events["heracles_inn"].choices[1].result)
    press(player, "go_on")
    assert not isinstance(player.scene, MapEventScene)


def test_every_outcome_that_can_close_a_choice_has_its_reason():
    closing = [each for each in Outcome.__subclasses__() if "is_possible" in vars(each)]
    assert closing
    assert set(closing) <= set(_WHY_NOT)
