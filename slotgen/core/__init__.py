"""The data model and word segmentation. Nothing here does I/O."""
