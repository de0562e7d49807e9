"""Times slotgen and its baselines, and writes results/speed.json and the docs' tables."""
