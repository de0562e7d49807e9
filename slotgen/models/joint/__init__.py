"""The joint model, which predicts the intent and the slots in any language."""
