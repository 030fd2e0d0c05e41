"""What the HTML reports share: their templates, fonts and panels."""

from base64 import b64encode
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import vl_convert
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from koax.content.problems import printable
from koax.lab.report import charts

FONTS = {
    charts.FONT: files("fontpkg_atkinson_hyperlegible") / "files/AtkinsonHyperlegible-Regular.ttf",
    "Cinzel": files("fontpkg_cinzel") / "files/Cinzel[wght].ttf",
}


class Panel(NamedTuple):
    title: str
    note: str
    svg: str


def page_template(name: str) -> Template:
    """Call it before drawing charts, so that labels are measured in the page's own font."""
    vl_convert.register_font_directory(str(Path(str(FONTS[charts.FONT])).parent))
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    )
    environment.filters |= {"svg": Markup, "printable": printable}
    fonts = {family: b64encode(file.read_bytes()).decode() for family, file in FONTS.items()}
    environment.globals |= {"colours": charts.COLOURS, "fonts": fonts}
    return environment.get_template(name)
