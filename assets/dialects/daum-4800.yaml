# The oldest Daum cockpits. Written from one public description, which gives
# the lengths of the replies; the fields are taken to lie as in daum.yaml. Not
# yet tried on a real bike.
name: daum-4800

port:
  baud: 4800

framing:
  kind: fixed             # no start, end or checksum

timing: {poll: 500ms, reply: 1s, pause: 60ms}
watts: {min: 25, max: 400, step: 5}

# No step is marked identify: at address 0 the first reply is the same as an echo.
handshake:
  - {send: 11 00, reply: 11 $address}
  - {send: 12 $address, reply: "12 $address ??", pause: 100ms, optional: true}   # reset
  - {send: 23 $address 00, reply: "23 $address ??"}   # program 0, manual
  - {send: 21 $address, reply: "21 $address ??"}      # start it

polls:
  - send: 40 $address
    reply:
      starts: 40 $address
      length: 17
      fields:
        power:   {offset: 5, scale: 5}
        target:  {offset: 5, scale: 5}
        cadence: {offset: 6}
        speed:   {offset: 7}
        clock:   {offset: 10, type: u16}
        pulse:   {offset: 14}

set_load:
  send: &load
    starts: 51 $address
    fields:
      target: {offset: 2, scale: 5}
  reply: *load
