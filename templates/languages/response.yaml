# With free decoding, the target sequence is the intent and one label per word, joined by the separator.
separator: " | "
outside: Other
