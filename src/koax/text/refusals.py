"""Why a command was refused, in words."""

from enum import StrEnum


def refusal(reason: StrEnum) -> str:
    return reason.replace("_", " ")
