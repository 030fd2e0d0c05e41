"""The platform's code and a name for each key, by the browser's name for its position."""

from string import ascii_uppercase


def _run(first_code: int, names: str) -> dict[str, int]:
    return {name: code for code, name in enumerate(names.split(), first_code)}


CODES = {
    **_run(4, " ".join(f"Key{letter}" for letter in ascii_uppercase)),
    **_run(30, " ".join(f"Digit{digit}" for digit in "1234567890")),
    **_run(40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"),
    **_run(51, "Semicolon Quote Backquote Comma Period Slash CapsLock"),
    **_run(58, " ".join(f"F{number}" for number in range(1, 13))),
    **_run(70, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"),
    **_run(79, "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock"),
    **_run(84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"),
    **_run(89, " ".join(f"Numpad{digit}" for digit in "1234567890")),
    **_run(99, "NumpadDecimal IntlBackslash ContextMenu"),
    **_run(135, "IntlRo KanaMode IntlYen"),
    **_run(
        224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"
    ),
}
"""Codes are USB HID usage ids, which number the keys in these runs."""

NAMES = {code: name.removeprefix("Key") for name, code in CODES.items()}
"""As on a US keyboard. A plain page learns the player's layout only as keys are pressed."""
