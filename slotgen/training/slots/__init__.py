"""Training of the slot model."""
