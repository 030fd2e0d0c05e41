"""Why a command was refused, in words."""

from enum import StrEnum

from koax.core.hunt.messages import HuntReason
from koax.core.messages import Reason
from koax.core.party.names import MAX_NAME_LENGTH
from koax.text.translation import N_, _

REFUSALS: dict[StrEnum, str] = {
    Reason.WRONG_PHASE: N_("That cannot be done now."),
    Reason.WRONG_SEAT: N_("That is for another player to decide."),
    Reason.GAME_OVER: N_("The game is over."),
    Reason.PAUSED: N_("The fight is paused."),
    Reason.NOT_PAUSED: N_("The fight is not paused."),
    Reason.NO_SUCH_CARD: N_("There is no such card."),
    Reason.NO_SUCH_TARGET: N_("There is no such target."),
    Reason.CARD_NOT_READY: N_("That card is still cooling down."),
    Reason.OUT_OF_REACH: N_("That is out of reach."),
    Reason.STUNNED: N_("A stunned hero cannot do that."),
    Reason.NO_ACTIONS_LEFT: N_("That hero has no actions left."),
    Reason.TOO_LITTLE_MANA: N_("There is not enough mana for that."),
    Reason.NOT_IN_HAND: N_("That is not in hand."),
    Reason.NO_SUCH_CRATE: N_("There is no closed crate there."),
    Reason.NO_SUCH_ACTION: N_("There is no such action."),
    Reason.ALREADY_GUARDING: N_("That hero will be on guard already."),
    Reason.ALREADY_SHOVED: N_("A hero can shove once a turn."),
    Reason.HELD: N_("That hero is held. Push the holder aside, or stun or kill it."),
    Reason.ALREADY_COMMITTED: N_("Your plan is committed."),
    Reason.NO_SUCH_HERO: N_("There is no such hero."),
    Reason.NO_SUCH_CLASS: N_("There is no such class of hero."),
    Reason.NO_SUCH_ITEM: N_("There is no such item."),
    Reason.NO_SUCH_ENCOUNTER: N_("There is no such fight."),
    Reason.NO_SUCH_OATH: N_("There is no such oath."),
    Reason.BAD_NAME: N_("A name is one line of 1 to {longest_name} characters."),
    Reason.NAME_TAKEN: N_("Another hero has that name."),
    Reason.PARTY_SIZE: N_("That is too few heroes, or too many."),
    Reason.PARTY_ENDED: N_("The party has ended."),
    Reason.HERO_DEAD: N_("That hero is dead."),
    Reason.NO_ROOM: N_("No room: drop something, or hand it over."),
    Reason.NOT_WOUNDED: N_("That hero has no wound."),
    Reason.NOBODY_HURT: N_("Everyone is at full health."),
    Reason.NO_LEVEL_WAITING: N_("No level is waiting."),
    Reason.SKILL_NOT_OFFERED: N_("That skill is not on offer."),
    Reason.NO_PATH: N_("No path leads there from here."),
    Reason.NOT_OFFERED: N_("That is not on offer."),
    Reason.TOO_FEW_COINS: N_("Not enough coins."),
    Reason.FULLY_UPGRADED: N_("That card cannot be upgraded again."),
    Reason.REQUIREMENT_NOT_MET: N_("The party does not have what that takes."),
    HuntReason.TOO_SOON: N_("Not so fast."),
    HuntReason.SWAP_NOT_READY: N_("The last swap was too recent."),
    HuntReason.DASH_NOT_READY: N_("The last dash was too recent."),
    HuntReason.NO_RESERVE: N_("Nobody is left to swap with."),
    HuntReason.NO_SUCH_DIRECTION: N_("There is no such direction."),
}
"""Every reason of every fight and phase."""


def refusal(reason: StrEnum) -> str:
    return _(REFUSALS[reason]).format(longest_name=MAX_NAME_LENGTH)
