"""Training: the config, the schedule, the trainer and the run directory. Each task has a subpackage."""
