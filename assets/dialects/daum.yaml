# Daum classic cockpits: the 8008 TRS and its relatives. Written from public
# descriptions of the protocol; not yet tried on a real bike.
name: daum

port:
  baud: 9600

framing:
  kind: fixed             # no start, end or checksum

timing: {poll: 500ms, reply: 1s, pause: 60ms}   # the cockpit needs 50 ms between packets
watts: {min: 25, max: 800, step: 5}             # some cockpits stop at 400

# The version request (73) is left out, since any type of cockpit will do.
handshake:
  - {send: 11, reply: 11 $address, identify: true}
  - {send: 12 $address, reply: 12 $address, pause: 100ms, optional: true}   # reset
  - {send: 23 $address 00, reply: "23 $address ?? ??"}      # program 0, manual
  - {send: 21 $address, reply: "21 $address ??"}            # start it

polls:
  - send: 40 $address
    reply:
      starts: 40 $address
      length: 19
      fields:
        power:   {offset: 5, scale: 5}    # one byte with the target, so it counts as an estimate
        target:  {offset: 5, scale: 5}    # a fall to 25 W shows a restart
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
