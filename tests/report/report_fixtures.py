"""Builds predictions from `[value](slot)` markup, and runs from predictions."""

import re
from dataclasses import replace

from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.artifacts.runs import Run
from slotgen.core.enums import Task
from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.data.writers import write_rows


def parse_markup(markup, intent, locale, score=None):
    text, slots = "", []
    for value, name, plain_text in re.findall(r"\[(.+?)\]\((.+?)\)|([^\[]+)", markup):
        if name:
            slots.append(Slot(name, value, len(text), len(text) + len(value), score))
        text += value or plain_text
    return Row(text, intent, tuple(slots), locale)


def make_prediction(gold, predicted=None, intents=(None, None), locale=None, score=0.9, unplaced=()):
    """`predicted` defaults to `gold`, and `intents` is (gold, predicted)."""
    gold_intent, predicted_intent = intents
    return replace(
        parse_markup(predicted or gold, predicted_intent, locale, score),
        unplaced=tuple(Unplaced(name, value) for name, value in unplaced),
        gold=parse_markup(gold, gold_intent, locale),
    )


def make_run(rows, name="run", **metadata):
    return Run(name, rows, RunMetadata(**metadata))


def make_snips_run(domain, num_shots, rows=None, **metadata):
    metadata |= {"task": Task.SLOTS, "benchmark": "snips", "target_domain": domain, "num_shots": num_shots}
    return make_run(rows or WEATHER_ROWS, f"{domain}-{num_shots}", **metadata)


def save_run(directory, rows, **metadata):
    directory.mkdir(parents=True)
    write_rows(rows, directory / "predictions.jsonl")
    RunMetadata(**metadata).save(directory)
    return directory


WEATHER_ROWS = [
    make_prediction("rain in [Oslo](city) [today](date)"),
    make_prediction("rain in [New York](city)", "rain in New [York](city)", score=0.6),
    make_prediction("snow in [Peru](country)", "snow in [Peru](city)", score=0.3),
    make_prediction("sun in [Chad](country)", "sun in [Chad](city)", score=0.25),
    make_prediction("fog [tonight](date)", "fog tonight", unplaced=[("date", "tomorrow")]),
]
ALARM_ROWS = [
    make_prediction("wake me at [six](time)", intents=("set", "set"), locale="en-US"),
    make_prediction("weck mich um [sechs](time)", intents=("set", "set"), locale="de-DE"),
    make_prediction("lösche den wecker", intents=("remove", "set"), locale="de-DE"),
    make_prediction("[明日](date)の[六時](time)に起こして", "明日の[六時](date)に起こして", ("set", "set"), "ja-JP"),
    make_prediction(
        "olly أيقظني في [السادسة صباحا](time)", "olly أيقظني في ال[سادسة](time) صباحا", ("set", "set"), "ar-SA"
    ),
]
