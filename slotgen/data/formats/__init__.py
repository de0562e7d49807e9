"""One module per data format. `slotgen.data.files` selects the reader for a file."""
