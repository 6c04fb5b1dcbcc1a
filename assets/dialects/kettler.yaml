# Kettler ergometers with the text protocol. Written from owners' notes and
# recorded replies; not yet tried on a real bike.
name: kettler

port:
  baud: [9600, 57600]     # classic consoles, then the Racer and SJ10X

framing:
  kind: lines
  end: "\r\n"
  separator: "\t"
  either_case: true       # some consoles take only one

timing: {poll: 1s, reply: 750ms, pause: 150ms}
watts: {min: 25, max: 400, step: 5}
refusal: ERROR

handshake:
  - send: ID              # answered with the console's id, such as FX1S or SJ10X3240
    identify: true
    reply: {pattern: '^[A-Z]+[0-9][ -~]*$', example: EM1 EMULATOR}
  - send: CM              # command mode, which PW needs
    reply: [ACK, RUN]

polls:
  - send: ST
    reply: &status
      length: 8           # 3 and 5 are distance and energy
      example: "000\t000\t000\t000\t025\t0000\t00:00\t000"
      fields:
        pulse:   {index: 0, digits: 3}
        cadence: {index: 1, digits: 3}
        speed:   {index: 2, digits: 3, scale: 0.1}
        target:  {index: 4, digits: 3}
        clock:   {index: 6}
        power:   {index: 7, digits: 3}

set_load:
  send:
    starts: ["PW ", "PW"]
    fields:
      target: {index: 0}
  reply: [*status, ACK]   # after an ACK, ST is asked for the load

release:
  - send: RS              # the only known way out of command mode
    reply: [ACK, RUN]
