"""An audit as one HTML page, with a chart for each table."""

from koax.content.problems import printable
from koax.lab.audit.runner import SECTIONS, Audit
from koax.lab.audit.tables import Table
from koax.lab.report import charts
from koax.lab.report.template import Panel, page_template

FORMATS = {"share": ".0%", "change": "+.1%", "times": ".1f", "number": ".0f"}


def render_audit(audit: Audit) -> str:
    return page_template("audit.html.jinja").render(
        title=f"Koax audit: {audit.seed}",
        audit=audit,
        sections=[
            (SECTIONS[name].title, [_panel(table) for table in tables.values()])
            for name, tables in audit.sections.items()
        ],
    )


def _panel(table: Table) -> Panel:
    rows = [(printable(row.name), row.estimate) for row in table.rows.values()]
    chart = charts.intervals(rows, FORMATS[table.unit], signed=table.unit == "change")
    return Panel(printable(table.title), table.note, chart)
