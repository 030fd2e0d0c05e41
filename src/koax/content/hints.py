"""Advice for words that a modder may well try, where the way is not a near spelling."""

FILE = "file"

_SPEND = 'To take a status away, write {"do": "spend", "status": ...}'
_FLAVOUR = 'Rule text is made from the data, and other words go in "flavour"'
_REQUIRES = 'The mods that this one needs go in "requires"'
_GROW = 'For a card that grows, write {"do": "grow"}, and scale by {"count": "growth"}'

HINTS = {
    (FILE, "needs"): _REQUIRES,
    (FILE, "depends"): _REQUIRES,
    (FILE, "dependencies"): _REQUIRES,
    (FILE, "title"): 'The title of a mod is its "name"',
    (FILE, "heroes"): 'Heroes go in "classes"',
    (FILE, "patches"): 'A patch goes in the list of its kind, as {"patch": ID, ...}',
    ("Card", "description"): _FLAVOUR,
    ("Card", "exhaust"): 'For once a fight, write "once": true',
    ("Card", "triggers"): 'Give an effect a "when", such as {"other_dead": true} for a kill',
    ("Cleanse", "status"): _SPEND,
    ("Status", "description"): _FLAVOUR,
    ("Status", "stacks"): 'A status stacks if its "max_stacks" is above 1',
    ("When", "not_status"): 'Write "not": {"status": ...}',
    ("do", "remove_status"): _SPEND,
    ("do", "upgrade"): _GROW,
    ("do", "max_health"): 'For a lasting gain, give a "relic" with a modifier of "max_health"',
    ("do", "summon"): "Only the beast of a Hunt summons",
}
"""By the struct that lacks a field, or the field that refuses a word; and then by that word."""

FIELD_HINTS = {"per": 'Such as {"count": "stacks", "status": "poison"}'}
"""For any wrong value of these fields."""
