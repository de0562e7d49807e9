"""Draws the chart of docs/results.md: exact match by locale, with the published means as horizontal lines."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

_BLUE, _ORANGE, _BLACK = "#1f63b5", "#c2570c", "#1c2430"


def draw_locale_chart(exact_match_by_locale: dict[str, float], baseline_means: dict[str, float], path: Path) -> None:
    locales = sorted(exact_match_by_locale, key=exact_match_by_locale.__getitem__, reverse=True)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": path.name, "font.size": 9}):
        figure = Figure(figsize=(9, 3.2), layout="constrained")
        axes = figure.subplots()
        heights = [exact_match_by_locale[locale] for locale in locales]
        axes.bar(locales, heights, color=_BLUE, label="slotgen, trained on English")
        for (name, mean), color, line_style in zip(baseline_means.items(), (_ORANGE, _BLACK), ("-", "--"), strict=True):
            axes.axhline(mean, color=color, linestyle=line_style, label=f"{name}: mean")
        axes.set(ylabel="Exact match (%)", xlim=(-1, len(locales)))
        axes.tick_params("x", rotation=90, length=0)
        axes.spines[["top", "right"]].set_visible(False)
        figure.legend(loc="outside upper center", ncols=3, frameon=False)
        figure.savefig(path, metadata={"Date": None, "Creator": None})
