"""The records screen: journeys, replays, lifetime statistics, unlocks and achievements."""

from functools import partial

from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.tabbed_scene import TabbedScene
from koax.client.screens.records.achievements import AchievementsPage
from koax.client.screens.records.lifetime import LifetimePage
from koax.client.screens.records.past_games import PastGamesPage
from koax.client.screens.records.unlocks import UnlocksPage
from koax.core.journey.content import Content
from koax.text.translation import _


class RecordsScene(TabbedScene):
    def __init__(self, home: HomeLike, content: Content) -> None:
        super().__init__(home.app)
        replays, profile = home.store.replays, home.store.profile
        journeys = partial(replays.ids, journeys_only=True)
        self.pages = {
            "journeys": PastGamesPage(self, home, content, _("Journeys"), journeys),
            "replays": PastGamesPage(self, home, content, _("Replays"), replays.ids),
            "lifetime": LifetimePage(self, content, profile),
            "unlocks": UnlocksPage(self, home.progress(content)),
            "achievements": AchievementsPage(self, content, profile),
        }
