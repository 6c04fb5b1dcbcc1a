format: 1
bindings:
  ease_off: [pad:guide]
  action: [pad:b]
