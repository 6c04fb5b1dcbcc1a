package serialbike

import (
	"io"

	"pedalvale/hw/dialect"
)

// Conn is an open serial port. Read waits for bytes, and fails after Close.
type Conn interface {
	io.ReadWriteCloser
	SetBaud(baud int) error
}

// Socket is the place where a bike is plugged in. [Device] gives a real one, and a simulation has its own.
type Socket struct {
	// Path names it in messages.
	Path string
	// Open fails with [ErrBusy] while another Pedalvale has the port.
	Open func(dialect.Port) (Conn, error)
}

// Use is the reason for opening a port, which decides how other programs are treated.
type Use uint8

// The uses.
const (
	// ToRide keeps every other Pedalvale off the port.
	ToRide Use = iota
	// ToAsk also leaves alone a port that any other program has open, and puts the port's settings back afterwards.
	ToAsk
	// ToRelease is for the port of a game that has ended, which may be gone for minutes.
	// It waits for another Pedalvale that has the port, unless that one is stopped.
	ToRelease
	// ToRescue shares the port with a game that holds it and has stopped running.
	ToRescue
)

// Device returns the socket of the port at path, which is followed afresh at each opening.
func Device(path string, use Use) Socket {
	return Socket{Path: path, Open: func(settings dialect.Port) (Conn, error) {
		p := &devicePort{mode: modeOf(settings)}
		if err := p.open(path, use); err != nil {
			p.Close()
			return nil, explainOpening(path, err)
		}
		return p, nil
	}}
}
