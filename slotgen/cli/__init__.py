"""The `slotgen` command, and what the scripts share with it. Only this package prints, exits or reads `sys.argv`."""
