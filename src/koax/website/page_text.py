"""The few words that the page shows by itself, before Python runs or after it has stopped."""

from koax.text.translation import LANGUAGES, N_, _, current_language, set_language

MESSAGES = {
    "motto": N_("A frog and his friends cross the underworld"),
    "downloading": N_("Downloading: {done} of {total} MB"),
    "starting": N_("Starting…"),
    "otherTab": N_("Koax is already open in another tab. Close that one, and this one will start."),
    "failed": N_("Koax cannot run in this page ({cause})."),
    "closed": N_("Koax is closed."),
    "again": N_("Open it again"),
    "paste": N_("Paste the text here:"),
}


def page_text() -> dict[str, dict[str, str]]:
    """Each message by its name, in each language."""
    before, text = current_language(), {}
    for language in LANGUAGES:
        set_language(language)
        text[language] = {name: _(message) for name, message in MESSAGES.items()}
    set_language(before)
    return text
