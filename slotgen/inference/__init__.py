"""Parsing, without a dependency on any one backend."""
