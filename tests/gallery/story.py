"""A tour of a new player's start, every chapter, and the longest things that are said."""

from koax.client.screens.common.chapter_scene import ChapterScene
from koax.core.journey.story_definitions import CHARON, Exchange
from koax.core.journey.travel import ChoosingPath
from koax.story.narrator import Spoken
from koax.text.translation import translate_content
from tests.client.playing import arrive, set_out


def story(player, take):
    home = player.home
    content, told = home.content(), home.store.story.told
    told.clear()
    home.show_menu()
    player.wait(2)
    yield "new-player"
    for chapter in content.chapters.values():
        told[chapter.id] = 1
        player.app.push(ChapterScene(player.app, chapter))
        player.wait(3)
        yield chapter.id
        player.choose("ok")
    player.choose("codex")
    player.choose("tab:story")
    for name in ("the_answer", "the_ledger"):
        player.choose(f"entry:{name}")
        yield f"codex-{name}"
    home.show_menu()
    player.wait(2.3)
    yield "answered"

    journey = set_out(player)
    yield "jetty"
    arrive(player, ChoosingPath())
    said = (each for lines in content.lines.values() if lines.by != CHARON for each in lines.say)
    texts = (each.reply if isinstance(each, Exchange) else each for each in said)
    longest = max(map(translate_content, texts), key=len)
    home.session.narrator.unread[:] = [Spoken("witch", take.typed("Medea", 16), longest)]
    player.wait(0.5)
    yield "remark"
    player.app.settings.lessons_done.remove("wounds")
    journey.party.wound(1)
    player.settle()
    yield "first-wound"
