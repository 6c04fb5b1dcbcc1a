# Wahoo trainers from before FTMS. Written from three public programs; not yet
# tried on a real trainer. There are no polls: the readings come by Cycling Power.
name: Wahoo

bluetooth:
  names: [KICKR SNAP, KICKR CORE, WAHOO KICKR]
  pipes:
    - {write: a026e005-0a7d-4ab3-97fa-f1500f9feb8b, notify: a026e005-0a7d-4ab3-97fa-f1500f9feb8b}
  load_gap: 2s

framing: {kind: fixed}

timing: {reply: 1s, pause: 50ms}
watts: {min: 25, max: 1000}
lag: {start: 2s, stop: 3s}   # a count of turns takes this long to show either

handshake:
  - {send: 20 EE FC, pause: 200ms}   # unlock

set_load:
  send:
    starts: 42
    fields:
      target: {offset: 1, type: u16}
  reply:
    starts: 01 42 01 00
    fields:
      target: {offset: 4, type: u16}
