"""What each kind of decision is worth: the bot against itself deciding that one at random."""

from functools import partial

from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.audit.decision_kinds import at_random
from koax.lab.audit.pairs import journey_change, journeys_table
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report


def measure(sample: Sample) -> dict[str, int]:
    kinds = sorted(filter(sample.is_wanted, sample.baseline.decisions))
    return {
        kind: journey_change(sample, sample.job.content, partial(at_random, kind)) for kind in kinds
    }


def report(context: Context, seeds: list[dict[str, int]]) -> Report:
    kinds = {kind for seed in seeds for kind in seed}
    ranked = sorted(kinds, key=lambda kind: (sum(seed.get(kind, 0) for seed in seeds), kind))
    wins = journeys_table({kind: _name(kind) for kind in ranked}, seeds)
    idle = [row for row in wins.rows.values() if row.estimate.high >= 0]
    if not idle:
        return Report({"journeys": wins})
    text = (
        f"Deciding at random has no cost that {len(seeds):,} seeds can show in: "
        f"{', '.join(row.name for row in idle)}. A cost of up to "
        f"{-100 * min(0, *(row.estimate.low for row in idle)):.0f} points could be hidden."
    )
    return Report({"journeys": wins}, [Finding("idle_decisions", text)])


def _name(kind: str) -> str:
    return f"{kind.title()} play" if kind in FIGHT_KINDS else kind.replace("_", " ")


SECTION = Section("One kind of decision at random", report, measure)
