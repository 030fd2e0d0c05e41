"""The "Look around" overlay of a paused Hunt, in which every tooltip can take focus."""

from collections.abc import Callable, Iterator, Sequence

from koax.client.ui.toolkit import Action, Button, Hotspot, Rect, Scene, SceneStack, Widget
from koax.text.translation import _


class LookAroundScene(Scene):
    overlay = True
    dims = False
    first_focus = "card:0"

    def __init__(
        self, app: SceneStack, spots: Sequence[Widget], back: Rect, then: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._spots, self._back, self._then = spots, back, then

    def build(self) -> Iterator[Widget]:
        for spot in self._spots:
            if spot.tip:
                yield Hotspot(spot.key, spot.rect, tip=spot.tip)
        yield Button("back", self._back, _("Back"), self.on_back, shortcut=Action.PAUSE)

    def on_back(self) -> None:
        self.close()
        self._then()
