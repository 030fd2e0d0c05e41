"""Whether the classes are even: each one's win rate in the first hero's place, against the mean."""

from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.estimates import rate
from koax.lab.intervals import mean
from koax.text.names import name_of

TOO_FAR = 0.08


def measure(sample: Sample) -> dict[str, bool]:
    return {each: sample.led_by(each)[0] for each in sample.job.content.classes}


def report(context: Context, seeds: list[dict[str, bool]]) -> Report:
    if not seeds:
        return Report({})
    content = context.job.content
    names = {each: name_of(content, "classes", each) for each in content.classes}
    wins = table(
        "Journeys won",
        "With the class in the first hero's place, and the rest of the party as it was.",
        "share",
        ((e, names[e], rate(sum(seed[e] for seed in seeds), len(seeds))) for e in names),
    )
    gaps = table(
        "Against the classes' mean",
        "Its journeys won, less the mean of all the classes on the same seeds.",
        "change",
        (
            (each, name, mean(seed[each] - sum(seed.values()) / len(seed) for seed in seeds))
            for each, name in names.items()
        ),
    )
    findings = [
        Finding(
            f"uneven_class/{key}",
            f"{row.name} is {row.estimate.as_points()} points from the classes' mean.",
        )
        for key, row in gaps.rows.items()
        if row.estimate.low > TOO_FAR or row.estimate.high < -TOO_FAR
    ]
    return Report({"wins": wins, "against_mean": gaps}, findings)


SECTION = Section("Classes", report, measure)
