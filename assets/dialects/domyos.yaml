# Domyos bikes that lack FTMS. Written from one public program and its users' logs;
# not yet tried on a real bike.
name: Domyos

bluetooth:
  names: [Domyos-Bike]    # never widen this: Domyos treadmills give the very same replies
  pipes:
    - {write: 49535343-8841-43f4-a8d4-ecbe34729bb3, notify: 49535343-1e4d-4bd9-ba61-23c647249616}

framing: {kind: fixed, start: F0, checksum: sum, checksum_from: 0}

timing: {poll: 300ms, reply: 500ms, pause: 50ms}
levels: 15
lag: {start: 2s, stop: 3s}   # assumed, since no one has measured it

# The poll serves as the handshake. Other programs end this start with
# a frame that sets a treadmill's belt going, which is left out.
start:
  - {send: C8 01, reply: D8 01}
  - {send: C9, pause: 150ms}
  - {send: A3, pause: 150ms}
  - {send: A4, pause: 150ms}
  - {send: A5, pause: 150ms}
  - {send: AB, pause: 150ms}
  - {send: C4 03, pause: 150ms}
  - {send: AD FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF FF 01 FF FF FF, pause: 150ms}   # lights the Bluetooth sign

polls:
  - send: AC
    reply:
      starts: BC
      length: 24
      fields:
        speed:   {offset: 5, type: u16, order: big, scale: 0.1}
        cadence: {offset: 8}
        target:  {offset: 13}
        pulse:   {offset: 17}
        stopped: {offset: 21, when: 7, until: 6}   # the key that is pressed

set_load:
  send:
    starts: "AD FF FF FF FF FF FF FF FF ?? FF FF FF FF FF FF 00 01 FF FF FF"
    fields:
      target: {offset: 9}
