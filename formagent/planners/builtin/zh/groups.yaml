# Repeating groups.
say:
  entries: 明细
  subtotal: 小计
