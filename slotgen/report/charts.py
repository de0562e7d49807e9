"""Renders charts as inline SVG. Labels are text elements, so the browser shapes them with its own fonts."""

import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, StrMethodFormatter
from matplotlib.transforms import Bbox

from slotgen.report.analysis import SlotResult
from slotgen.report.locales import LocaleResult
from slotgen.report.thresholds import ThresholdPoint

_BLUE, _ORANGE, _GRAY, _TEXT_COLOR = "#1f63b5", "#c2570c", "#5b6675", "#1c2430"
_STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9.5,
    "text.color": _TEXT_COLOR,
    "axes.edgecolor": "#b8c0cc",
    "axes.labelcolor": _GRAY,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e9ecf1",
    "xtick.color": _GRAY,
    "ytick.color": _GRAY,
    "legend.edgecolor": "#b8c0cc",  # Without a frame, a legend marker looks like a data point.
}
_EMPTY_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
# Inline SVG needs no XML prolog or namespaces, and group ids would be duplicated across charts.
_REDUNDANT_MARKUP = re.compile(r'(?s)\A.*?(?=<svg)| xmlns[:\w]*="[^"]*"(?=[^<]*>)|(?<=<g) id="[^"]*"')
_MAX_ANNOTATED_POINTS = 15
# Offset in points, horizontal alignment and vertical alignment, in order of preference.
_ANNOTATION_POSITIONS = (
    ((6, 0), "left", "center"),
    ((0, 4), "center", "bottom"),
    ((0, -5), "center", "top"),
    ((-6, 0), "right", "center"),
)
_MAX_LABEL_LENGTH = 22


def _render_as_svg[**P](
    width: float, height: float
) -> Callable[[Callable[Concatenate[Axes, P], None]], Callable[Concatenate[str, P], Markup]]:
    """Decorate a drawing function to return SVG. `axes` becomes `chart_id`, which must be unique on the page."""

    def wrap_function(draw_chart: Callable[Concatenate[Axes, P], None]) -> Callable[Concatenate[str, P], Markup]:
        @wraps(draw_chart)
        def render_svg(chart_id: str, /, *args: P.args, **kwargs: P.kwargs) -> Markup:
            with matplotlib.style.context(["default", _STYLE | {"svg.hashsalt": chart_id}]), warnings.catch_warnings():
                warnings.filterwarnings("ignore", r"(?s)Glyph .* missing|Matplotlib currently does not support")
                figure, buffer = Figure((width, height)), io.StringIO()
                axes = figure.add_subplot(ylim=(-3, 103))
                draw_chart(axes, *args, **kwargs)
                if axes.get_legend_handles_labels()[0]:
                    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3, borderaxespad=0.5)
                figure.savefig(buffer, format="svg", bbox_inches="tight", transparent=True, metadata=_EMPTY_METADATA)
            return Markup(_REDUNDANT_MARKUP.sub("", buffer.getvalue()))

        return render_svg

    return wrap_function


@_render_as_svg(11.5, 3.4)
def draw_slot_chart(axes: Axes, slots: Sequence[SlotResult]) -> None:
    for is_seen, label, marker, color in (
        (None, "", "o", _BLUE),
        (True, "seen", "o", _BLUE),
        (False, "unseen", "^", _ORANGE),
    ):
        if points := [(slot.support, 100 * slot.f1) for slot in slots if slot.is_seen is is_seen]:
            axes.plot(*zip(*points, strict=True), marker, color=color, alpha=0.8, label=label)
    axes.set_xscale("symlog", linthresh=1, linscale=0.3)
    supports = [slot.support for slot in slots]
    x_limits = min(supports) / 1.3 - 0.1, max(supports) * 2 + 1
    axes.set_xticks([0, *(digit * 10**power for power in range(8) for digit in (1, 2, 5))])
    axes.set(xlim=x_limits, xlabel="Support: the number of gold values (log scale)", ylabel="F1, %")
    axes.xaxis.set(major_formatter=StrMethodFormatter("{x:,.0f}"), minor_locator=NullLocator())
    _annotate_points(axes, [(slot.name, (slot.support, 100 * slot.f1)) for slot in slots])


@_render_as_svg(6.4, 3.4)
def draw_threshold_chart(axes: Axes, curve: Sequence[ThresholdPoint]) -> None:
    thresholds = [point.threshold for point in curve]
    for label, line_style, color, values in (
        ("Precision", "--", _BLUE, [100 * point.precision for point in curve]),
        ("Recall", ":", _ORANGE, [100 * point.recall for point in curve]),
        ("F1", "-", _TEXT_COLOR, [100 * point.f1 for point in curve]),
    ):
        axes.plot(thresholds, values, line_style, color=color, lw=1.8, label=label)
        axes.plot(thresholds[0], values[0], "o", color=color, ms=4, clip_on=False)
    axes.axvspan(0, thresholds[0], facecolor="#f3f5f8", edgecolor="#d5dae2", hatch="//", lw=0)
    axes.set(xlim=(0, 1.01), xlabel="Threshold", ylabel="%")


@_render_as_svg(11.5, 3.6)
def draw_locale_chart(axes: Axes, locales: Sequence[LocaleResult], metric_labels: Mapping[str, str]) -> None:
    """Draw the first metric of `metric_labels` as bars, and the others as markers."""
    indices = range(len(locales))
    (bar_values, bar_label), *marker_series = (
        ([100 * locale.metrics[metric] for locale in locales], label) for metric, label in metric_labels.items()
    )
    axes.bar(indices, bar_values, width=0.7, color="#8fb4e0", label=bar_label)
    for (values, label), marker, color in zip(marker_series, "^o", (_ORANGE, _TEXT_COLOR), strict=False):
        axes.plot(indices, values, marker, color=color, ms=4.5, label=label)
    tick_labels = [_truncate_label(locale.name) for locale in locales]
    axes.set_xticks(indices, tick_labels, rotation=90 if len(locales) > 12 else 0)
    axes.set(xlim=(-0.8, len(locales) - 0.2), ylim=(0, 103), ylabel="%")
    axes.xaxis.grid(False)


def _annotate_points(axes: Axes, points: Sequence[tuple[str, tuple[float, float]]]) -> None:
    """Label the first `_MAX_ANNOTATED_POINTS` points, skipping any whose label would overlap a point or a label."""
    centers = axes.transData.transform([coordinates for _, coordinates in points])
    occupied_boxes = [Bbox([center, center]).padded(4) for center in centers]
    for name, coordinates in points[:_MAX_ANNOTATED_POINTS]:
        for offset, ha, va in _ANNOTATION_POSITIONS:
            annotation = axes.annotate(
                _truncate_label(name), coordinates, offset, textcoords="offset points", ha=ha, va=va, size=8.5
            )
            if not (box := annotation.get_window_extent()).count_overlaps(occupied_boxes):
                occupied_boxes.append(box.padded(2))
                break
            annotation.remove()


def _truncate_label(label: str) -> str:
    label = " ".join(label.split())
    return label if len(label) <= _MAX_LABEL_LENGTH else f"{label[: _MAX_LABEL_LENGTH - 1]}…"
