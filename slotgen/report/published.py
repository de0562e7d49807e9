"""Published benchmark results, which the report shows as baselines. Metrics are percentages."""

from functools import cache
from importlib.resources import files

from pydantic import BaseModel, TypeAdapter

from slotgen.data.yaml_document import load_yaml

type F1ByShots = dict[int, float]


class SnipsResults(BaseModel):
    source: str
    backbone: str
    # By target domain.
    f1: dict[str, F1ByShots]
    mean_f1: F1ByShots
    # The size of each target domain's test set.
    test_rows: dict[str, int]


class MassiveSystem(BaseModel):
    name: str
    trained_on: str
    # With the keys of `compute_joint_metrics`.
    metrics: dict[str, float]


class MassiveResults(BaseModel):
    source: str
    test_rows_per_locale: int
    systems: dict[str, MassiveSystem]


class PublishedResults(BaseModel):
    snips: SnipsResults
    massive: MassiveResults


@cache
def load_published() -> PublishedResults:
    """Load the published results on SNIPS, ATIS and MASSIVE.

    Returns:
        Metrics as percentages. `snips.f1[domain][num_shots]` is the F1 of a SNIPS domain or "atis", and
        `snips.mean_f1[num_shots]` the mean over the SNIPS domains. Each value of `massive.systems` has `name`,
        `trained_on` and `metrics`. The object is cached, so do not modify it.
    """
    text = (files(__package__) / "published.yaml").read_text(encoding="utf-8")
    return load_yaml(text).validate(TypeAdapter(PublishedResults))
