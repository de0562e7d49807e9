"""Domains, slots, descriptions and examples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex

from slotgen.core.rows import Row
from slotgen.errors import InputError, check_choice


@dataclass(frozen=True)
class SlotSpec:
    name: str
    description: str
    # Each marks one or more values of this slot. Its other slots are unlabeled.
    examples: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Domain:
    name: str
    description: str
    slots: tuple[SlotSpec, ...]


type Schema = dict[str, Domain]


def humanize_name(name: str) -> str:
    """Convert `fromloc.cityName` to `fromloc city name`."""
    spaced = regex.sub(r"(?<=\p{Ll})(?=\p{Lu})|[\p{P}\s]+", " ", name)
    return spaced.lower().strip() or name


def assign_domains(
    rows: Sequence[Row], schema: Schema, target_domain: str | None, flag: str = "--target_domain"
) -> list[Row]:
    """Set each row's intent to its domain: the one that it names, else `target_domain`, else the schema's only one."""
    default_domain = target_domain or (next(iter(schema)) if len(schema) == 1 else None)
    slot_names = {name: [slot.name for slot in domain.slots] for name, domain in schema.items()}
    assigned_rows = []
    for row in rows:
        domain = row.intent if row.intent in schema else default_domain
        try:
            if domain is None and row.intent is None:
                raise InputError(f"it has no intent, so name its domain with {flag}: {', '.join(schema)}")
            check_choice("domain", str(domain or row.intent), schema)
            for slot in row.slots:
                check_choice(f"slot of {domain}", slot.name, slot_names[str(domain)])
        except InputError as error:
            raise InputError(f"{row.text!r} does not match the schema: {error.cause}", row.file, row.line) from None
        assigned_rows.append(replace(row, intent=domain))
    return assigned_rows


def mark_unlabeled_if_slotless(rows: Sequence[Row]) -> list[Row]:
    """For a slot model: if no row has a slot, the intents only select domains and there is nothing to score."""
    return list(rows) if any(row.slots for row in rows) else [replace(row, is_labeled=False) for row in rows]
