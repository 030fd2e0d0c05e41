"""Advice for words that a modder may well try, where the way is not a near spelling."""

FILE = "file"

_SPEND = 'To take a status away, write {"do": "spend", "status": ...}'
_FLAVOUR = 'Rule text is made from the data, or given in "rule_text". Other words go in "flavour"'
_REQUIRES = 'The mods that this one needs go in "requires"'
_GROW = 'For a card that grows, write {"do": "grow"}, and scale by {"count": "growth"}'
_VALUE = 'An attack deals its roll, which is its "value" plus its "die"'
_COST = 'A card costs "mana" in a Skirmish, and sits out its "cooldown" in every fight'
_SHIELD = 'For a shield, add the effect {"do": "shield", "amount": ...}'
_ENTER = 'A fighter\'s first moment in a fight is "enter"'
_VICTORY = 'A won fight ends with "victory"'
_STACKS = 'For stacks, give a status that inflicts them in a trigger on "enter"'
_FIGHTS = ("combat", "battle", "fight")

HINTS = {
    **{
        (attack, word): _VALUE
        for attack in ("Attack", "Card", "Upgrade")
        for word in ("damage", "attack", "power")
    },
    **{(card, word): _COST for card in ("Card", "Upgrade") for word in ("cost", "energy")},
    **{
        (field, form.format(fight)): hint
        for field in ("on", "or_on")
        for fight in _FIGHTS
        for hint, forms in (
            (_ENTER, ("{}_start", "start_of_{}")),
            (_VICTORY, ("{}_end", "end_of_{}")),
        )
        for form in forms
    },
    (FILE, "needs"): _REQUIRES,
    (FILE, "depends"): _REQUIRES,
    (FILE, "dependencies"): _REQUIRES,
    (FILE, "title"): 'The title of a mod is its "name"',
    (FILE, "heroes"): 'Heroes go in "classes"',
    (FILE, "patches"): 'A patch goes in the list of its kind, as {"patch": ID, ...}',
    ("Boon", "stacks"): _STACKS,
    ("Card", "block"): _SHIELD,
    ("Card", "shield"): _SHIELD,
    ("Card", "description"): _FLAVOUR,
    ("Card", "text"): _FLAVOUR,
    ("Card", "when"): 'A card can be played whenever it is ready. Give its effects a "when"',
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
