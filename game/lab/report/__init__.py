"""The balance lab's page and spreadsheet: what a batch of games says of a scenario."""

from game.lab.report.comparisons import Comparison, Estimate, Variant
from game.lab.report.report import Report
from game.lab.report.rows import Rows
from game.lab.report.summary import Summary, summarise

__all__ = ["Comparison", "Estimate", "Report", "Rows", "Summary", "Variant", "summarise"]
