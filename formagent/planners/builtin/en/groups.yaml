# Repeating groups.
say:
  entries: Entries
  subtotal: Subtotal
