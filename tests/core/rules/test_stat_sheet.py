"""A sheet that is made from another is the same as one that is worked out from nothing."""

from koax.content import load_content
from koax.core.rules.stat_sheet import StatSheet


def test_one_more_power_gives_the_same_sheet_and_leaves_the_first_as_it_was():
    content = load_content()
    frog, held = content.classes["frog"], [content.skills["tough"], content.statuses["fervour"]]
    first = StatSheet(frog, held)
    for power in (*content.statuses.values(), *content.relics.values()):
        assert vars(first.with_power(power)) == vars(StatSheet(frog, [*held, power]))
    assert vars(first) == vars(StatSheet(frog, held))
