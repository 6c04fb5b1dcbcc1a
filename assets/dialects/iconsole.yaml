# iConsole+ consoles: Tunturi's "TUN " bikes, Toorx, Reebok and others. Written from
# public code and one owner's notes; not yet tried on a real bike.
name: iConsole+

bluetooth:
  names: [
    "TUN ", I-CONSOLE+, ICONSOLE+, I-CONSOIE+, IBIKING+, TOORX, VIRTUFIT, REEBOK, DKN MOTION,
    FITHIWAY, FIT HI WAY, BIKZU_, PASYOU-, FAL-SPORTS, "ADIDAS#",
  ]
  pipes:
    - {write: 49535343-8841-43f4-a8d4-ecbe34729bb3, notify: 49535343-1e4d-4bd9-ba61-23c647249616}
    - {write: FFF2, notify: FFF1}

port: {baud: 9600}        # older consoles take the same bytes on an rfcomm port, at any speed

framing: {kind: fixed, start: F0, checksum: sum, checksum_from: 0}

timing: {poll: 500ms, reply: 500ms, pause: 100ms}
levels: 32
lag: {start: 2s, stop: 3s}   # assumed, since no one has measured it

# Treadmills have these names and answer the pings too, but their status is shorter.
handshake:
  - send: A0 01 01
    reply:
      - {starts: B0 $address $address2}
      - {starts: B7 $address $address2, length: 4}   # seen after a ping to another address
  - {send: A0 $address $address2, reply: B0 $address $address2}
  - &status
    send: A2 $address $address2
    reply:
      starts: B2
      length: 19
      may_lack_checksum: true   # a Tunturi may send only the first 20 bytes
      fields:                   # each byte holds its value plus 1
        clock:   {offset: 3, type: u16, order: big, plus: 1, base: 60}
        speed:   {offset: 5, type: u16, order: big, plus: 1, base: 100, scale: 0.1}
        cadence: {offset: 7, type: u16, order: big, plus: 1, base: 100}
        pulse:   {offset: 13, type: u16, order: big, plus: 1, base: 100}
        power:   {offset: 15, type: u16, order: big, plus: 1, base: 100, scale: 0.1}
        target:  {offset: 17, plus: 1}

start:
  - send: A1 $address $address2
    reply: {starts: B1 $address $address2, fields: {top_level: {offset: 3, plus: 1}}}
  - {send: A3 $address $address2 01, pause: 400ms}
  - {send: A5 $address $address2 02, reply: B5 $address $address2 02}

polls:
  - *status

set_load:
  send:
    starts: A6 $address $address2
    fields:
      target: {offset: 3, plus: 1}

release:
  - {send: A5 $address $address2 04, reply: B5 $address $address2 04}
