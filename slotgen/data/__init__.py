"""Data readers and writers, splits, augmentation and benchmark loaders."""
