"""Decodes a saved state for the current content, updating ids that have been replaced."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from koax.content.references import POWERS, Missing, current_id, update_ids
from koax.core.fight_kinds import AnyBattle
from koax.core.game import State
from koax.core.journey.content import Content
from koax.core.journey.journey import AnyPhase, Journey
from koax.core.journey.rewards import Find
from koax.core.journey.shop import Shop
from koax.core.rules.powers import Creature
from koax.core.rules.stat_sheet import StatSheet
from koax.snapshot.envelope import reporting_damage


class StateReader:
    """Ids that name nothing are listed and left in `state`, which is not yet bound."""

    def __init__(self, content: Content, values: Any) -> None:
        self._content = content
        self.missing: list[Missing] = []
        """The missing ids outside the fight."""
        self.missing_in_fight: list[Missing] = []
        if isinstance(values, dict):
            battle, self.missing_in_fight = update_ids(content, values.get("battle"), AnyBattle)
            values, self.missing = update_ids(content, values | {"battle": None}, State)
            values["battle"] = battle
        with reporting_damage():
            self.state: State = convert(values, State, dec_hook=self._sheet)
        if isinstance(self.state, Journey):
            self.state.agenda = tuple(map(self._phase, self.state.agenda))

    def _sheet(self, _type: type, value: Any) -> StatSheet:
        """Decode a stat sheet without its missing powers, which other fields report."""
        content, written = self._content, convert(value, tuple[str, ...])
        ids = [current_id(content, POWERS, each) for each in written]
        if ids and ids[0] is None:
            self.missing_in_fight.append(Missing(POWERS, written[0]))
            ids[0] = content.tuning.default_party[0]  # Until the hero or the fight is rebuilt.
        known = tuple(filter(None, ids))
        if not (known and isinstance(content.powers[known[0]], Creature)):
            raise ValueError("a sheet must begin with a creature")
        return content.sheet(known)

    def _phase(self, phase: AnyPhase) -> AnyPhase:
        """Update item ids that `update_ids` cannot see, as their kind is in another field."""
        if isinstance(phase, Find):
            return replace(phase, item=self._id(phase.kind, phase.item))
        if isinstance(phase, Shop):
            wares = (replace(ware, item=self._id(ware.kind, ware.item)) for ware in phase.wares)
            return replace(phase, wares=tuple(wares))
        return phase

    def _id(self, kind: str, old: str) -> str:
        current = current_id(self._content, kind, old)
        if current is None and Missing(kind, old) not in self.missing:
            self.missing.append(Missing(kind, old))
        return current or old
