"""Rule text for relics, with what they give told apart from what they cost."""

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.drawbacks import is_harmful, is_penalty
from koax.core.rules.powers import Relic
from koax.text.powers import describe_power


def describe_relic(content: PartyContent, relic: Relic) -> tuple[str, str]:
    """Its benefits and its drawbacks. Either may be empty."""
    if relic.rule_text:
        return describe_power(content, relic), ""

    def describe(drawbacks: bool) -> str:
        modifiers = tuple(each for each in relic.modifiers if is_penalty(each) == drawbacks)
        triggers = tuple(each for each in relic.triggers if is_harmful(content, each) == drawbacks)
        return describe_power(content, replace(relic, modifiers=modifiers, triggers=triggers))

    return describe(False), describe(True)
