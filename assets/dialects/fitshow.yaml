# FitShow consoles, which Merach and others use. Written from public code and one
# owner's notes; not yet tried on a real bike.
name: FitShow

bluetooth:
  names: [FS-, MRK-, X100-, H9110 OSAKA]
  pipes:
    - {write: FFF2, notify: FFF1}

framing: {kind: fixed, start: 02, end: 03, checksum: xor}

timing: {poll: 500ms, reply: 500ms, pause: 100ms}
levels: 24                # some have 32
lag: {start: 2s, stop: 3s}   # assumed, since no one has measured it

# The first poll serves as the handshake, so nothing is started that does not give a bike's status.
start:
  - {send: 44 01, pause: 300ms}
  - {send: 44 02, pause: 300ms}

polls:
  - send: 42
    reply:
      - starts: 42
        length: 12
        fields:
          stopped: {offset: 1, when: 3, until: 2}
          speed:   {offset: 2, type: u16, scale: 0.01}
          target:  {offset: 4}
          cadence: {offset: 5, type: u16}
          power:   {offset: 8, type: u16, scale: 0.1, estimate: true}   # one model's falls as its knob tightens
      - starts: 42
        length: 11
        fields:
          speed:   {offset: 5, type: u16, scale: 0.1}
          cadence: {offset: 7}
  - send: 43 01
    reply:
      starts: 43 01
      length: 10
      fields:
        clock: {offset: 2, type: u16}

set_load:
  send:
    starts: "44 05 ?? 00"
    fields:
      target: {offset: 2}
