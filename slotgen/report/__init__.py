"""The error analysis report: one self-contained HTML page for one or more runs."""

from slotgen.report.page import write_report

__all__ = ["write_report"]
