"""The slot model, which fills the slots of a given domain from their descriptions."""
