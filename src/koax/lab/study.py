"""`Study`: the results of `koax sim` for one job, with its comparisons and weights."""

from msgspec import Struct

from koax.lab.estimates import Estimate
from koax.lab.simulation import Results
from koax.lab.weighing import Weight


class Study(Struct):
    results: Results
    by_class: dict[str, Estimate] = {}
    by_oath: dict[str, Estimate] = {}
    by_difficulty: dict[str, Estimate] = {}
    weights: list[Weight] = []
    interrupted: bool = False

    def summary(self) -> dict[str, object]:
        """The object that `--json` prints."""
        results, job = self.results, self.results.job
        taken: dict[str, dict[str, int]] = {}
        for (kind, entry), runs in sorted(results.totals.taken.items()):
            taken.setdefault(kind, {})[entry] = runs
        return {
            "seed": job.seed,
            "bot": job.bot,
            "fight": job.fight,
            "runs": len(results.runs),
            "wins": results.wins,
            "win_rate": results.win_rate,
            "turns": results.turns,
            "damage_taken": results.damage_taken,
            "finished": sum(run.finished for run in results.runs),
            "interrupted": self.interrupted,
            "by_map": results.by_map(),
            "by_class": self.by_class,
            "by_oath": self.by_oath,
            "by_difficulty": self.by_difficulty,
            "wipes": dict(results.totals.wipes.most_common()),
            "taken": taken,
            "weights": self.weights,
            "checksums": [run.checksum for run in results.runs],
        }
