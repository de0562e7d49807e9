"""The files of models and runs, and the Hub."""
