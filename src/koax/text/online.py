"""The player's text for a server's refusals, and for how long it keeps a room."""

from datetime import datetime

from koax.text.refusals import REFUSALS, refusal
from koax.text.translation import N_, _

SERVER_REFUSALS = {
    "bad_message": N_("The server could not read a message."),
    "too_large": N_("A message was too large for the server."),
    "too_fast": N_("Too many messages were sent at once."),
    "out_of_place": N_("That cannot be done now."),
    "other_version": N_("The server runs another version of Koax."),
    "other_content": N_("The server has other content. Switch on the same mods as the host."),
    "server_full": N_("The server is full."),
    "too_many_connections": N_("The server has too many connections from your address."),
    "too_many_rooms": N_("Too many rooms have been opened from your address."),
    "too_many_tries": N_("Too many wrong codes. Wait a minute, and try again."),
    "no_such_room": N_("No room has that code."),
    "bad_token": N_("That seat is no longer yours."),
    "room_full": N_("The room is full."),
    "already_started": N_("They have set out already, but you can watch."),
    "player_name_taken": N_("Another player has that name."),
    "seat_taken_over": N_("You have taken this seat in another window."),
    "dismissed": N_("The host has given your seat away."),
    "seat_given_up": N_("You have given up this seat."),
    "room_closed": N_("The room has closed."),
    "room_needs_mods": N_("The room is kept, but needs mods that its host has switched off."),
    "room_unreadable": N_("The room is kept, but this server cannot read it. Its log says why."),
    "only_watching": N_("You are only watching."),
    "host_only": N_("The host decides this."),
    "not_all_ready": N_("It takes at least two players, and every guest must be ready."),
    "server_only": N_("Only the server can do that."),
    "repeated": N_("That was sent already."),
    "stale": N_("Too late: the game has moved on."),
    "too_far_ahead": N_("That was sent for a time too far ahead."),
    "others_not_done": N_("The others have not finished with Charon."),
}


def server_refusal(reason: str) -> str:
    """Text for a `NetReason` or a `Reason`. The server's own string is never shown."""
    of_the_rules = next((each for each in REFUSALS if each == reason), None)
    if of_the_rules:
        return refusal(of_the_rules)
    return _(SERVER_REFUSALS.get(reason, SERVER_REFUSALS["out_of_place"]))


def seat_expiry(kept_until: float, now: float) -> str:
    """Both are Unix times. The expiry moves on while anybody plays in the room."""
    moment = datetime.fromtimestamp(kept_until)
    when = f"{moment:%H:%M}" if 0 <= kept_until - now < 12 * 60 * 60 else f"{moment:%Y-%m-%d}"
    if kept_until < now:
        return _("Expired on {when}, unless friends played on.").format(when=when)
    return _("Your seat is kept until {when}.").format(when=when)
