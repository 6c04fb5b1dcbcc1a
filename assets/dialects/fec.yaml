# Tacx trainers that lack FTMS, and carry ANT+ FE-C pages over Bluetooth. Written
# from three public programs; not yet tried on a real trainer.
name: Tacx FE-C

bluetooth:
  names: [TACX]
  pipes:
    - {write: 6e40fec3-b5a3-f393-e0a9-e50e24dcca9e, notify: 6e40fec2-b5a3-f393-e0a9-e50e24dcca9e}

framing: {kind: fixed, start: A4, checksum: xor, checksum_from: 0}

timing: {poll: 250ms, reply: 1500ms, pause: 0s}
watts: {min: 25, max: 1000}
lag: {start: 2s, stop: 3s}   # assumed, since no one has measured it

# The trainer sends these unasked. A message is its length, type and channel, and then a page.
polls:
  - reply:
      starts: "09 4E ?? 19"
      length: 11
      fields:
        cadence: {offset: 5, none: 255}
        power:   {offset: 8, type: u16, bits: 12, none: 4095}
  - reply:
      starts: "09 4E ?? 10"
      length: 11
      fields:
        speed: {offset: 7, type: u16, scale: 0.0036}
        pulse: {offset: 9, none: 255}

set_load:
  send:
    starts: 09 4F 05 31 FF FF FF FF FF
    fields:
      target: {offset: 9, type: u16, scale: 0.25}
