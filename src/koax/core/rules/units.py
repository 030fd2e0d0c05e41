"""Time and space, in whole numbers."""

TICKS_PER_SECOND = 20
TURN = 40
"""Ticks in a Duel turn or a Skirmish round."""
NEVER = 2**31 - 1
"""The tick of a timer that does not run out."""

CELL = 1000
"""Positions are thousandths of a cell."""
MELEE_REACH = 1500
"""On a grid, this is the eight neighbours."""
