package dialect_test

import (
	"fmt"
	"log"

	"pedalvale/hw/dialect"
)

func ExampleParse() {
	d, err := dialect.Parse("mybike.yaml", []byte(`
name: my bike
port: {baud: 9600}
framing: {kind: lines, end: "\r"}
watts: {min: 25, max: 400, step: 5}
handshake:
  - {send: HELLO, reply: OK}
polls:
  - send: RPM
    reply: {starts: R, fields: {cadence: {index: 0, digits: 3}}}
set_load:
  send: {starts: W, fields: {target: {index: 0, digits: 3}}}
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", d.SetLoad.Request.Encode(dialect.Values{dialect.Target: 75}))
	fmt.Println(d.Polls[0].Reply.Decode([]byte("R082\r")))
	// Output:
	// "W075\r"
	// map[cadence:82] <nil>
}
