"""The page. Everything goes through the template's escaping, so users' text stays text."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2

from game.lab.report import findings, maps, plots, typeface
from game.lab.report.comparisons import Comparison
from game.lab.report.examples import Example
from game.lab.report.report import Report
from game.lab.report.words import plain
from game.rules.common.display import counted, percent


def page(
    report: Report, examples: Sequence[Example], comparisons: Sequence[Comparison], planned: int
) -> str:
    ledger, setup = report.ledger, report.setup
    return _template().render(
        report=report,
        ledger=ledger,
        setup=setup,
        names=plots.names(ledger),
        damage_in=setup.opening().damage_in,
        cautions=findings.cautions(ledger, planned, report.crashes),
        examples=examples,
        comparisons=comparisons,
        table=report.table,
    )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: plain(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(findings=findings, maps=maps, plots=plots, typeface=typeface)
    environment.filters.update(percent=percent, counted=counted, css=_css, signed=_signed)
    return environment.get_template("page.html")


def _css(share: float) -> str:
    return f"{min(max(share, 0), 1):.2%}"


def _signed(number: float, places: int = 0) -> str:
    rounded = round(number, places)
    return f"{rounded:+.{places}f}".replace("-", "−") if rounded else "0"
