"""The codex screen: a tab for each kind of content that a player can meet."""

from koax.client.screens.codex.hazards_page import Hazards
from koax.client.screens.codex.pages import Cards, Enemies, Equipment, Reactions, Relics, Statuses
from koax.client.screens.codex.story_page import StoryPage
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.tabbed_scene import Page, TabbedScene
from koax.core.journey.content import Content
from koax.text.translation import _


class CodexScene(TabbedScene):
    def __init__(self, home: HomeLike, content: Content) -> None:
        super().__init__(home.app)
        pages = (
            (Cards, _("Cards")),
            (Relics, _("Relics")),
            (Equipment, _("Equipment")),
            (Enemies, _("Enemies")),
            (Reactions, _("Reactions")),
            (Statuses, _("Statuses")),
            (Hazards, _("Ground")),
        )
        shown: dict[str, Page] = {
            page.kind: page(self, home, content, title)
            for page, title in pages
            if content.entries[page.kind]
        }
        if content.chapters:
            shown["story"] = StoryPage(self, content, home.store.story)
        self.pages = shown
