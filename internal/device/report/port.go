package report

import (
	"fmt"

	"pedalvale/hw/serialbike"
)

// witnessedPort shows a report what passes through a serial port.
type witnessedPort struct {
	serialbike.Conn
	report *Report
	baud   int
}

func (p *witnessedPort) Read(into []byte) (int, error) {
	n, err := p.Conn.Read(into)
	if n > 0 {
		p.report.Heard("", into[:n])
	}
	return n, err
}

func (p *witnessedPort) Write(data []byte) (int, error) {
	p.report.Sent("", data)
	n, err := p.Conn.Write(data)
	if err != nil {
		p.report.Failed(err)
	}
	return n, err
}

func (p *witnessedPort) SetBaud(baud int) error {
	if baud != p.baud {
		p.baud = baud
		p.report.remark(fmt.Sprint(baud, " baud"))
	}
	return p.Conn.SetBaud(baud)
}
