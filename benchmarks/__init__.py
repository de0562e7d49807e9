"""The commands that write results/ and the tables of docs/results.md."""
