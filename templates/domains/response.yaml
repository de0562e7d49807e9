# With free decoding, the target sequence is the slot's values, joined by the separator.
separator: ", "
# The paper does not specify the target sequence of an absent slot.
absent: none
