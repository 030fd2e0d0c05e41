"""Every screen of the game. A tour starts at the main menu, and yields a name at each sight."""

from tests.gallery import bosses, fights, journey, ladder, menus, saves, story, trials

TOURS = {
    tour.__name__: tour
    for tour in (
        menus.menu,
        menus.options,
        menus.records,
        ladder.ladder,
        menus.online,
        saves.outdated,
        story.story,
        trials.trial,
        journey.road,
        journey.party,
        fights.duel,
        fights.skirmish,
        fights.hunt,
        fights.builds,
        bosses.bosses,
        fights.lessons,
    )
}
