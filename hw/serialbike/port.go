package serialbike

import (
	"os"
	"strings"
	"sync"
	"time"

	"go.bug.st/serial"

	"pedalvale/hw/dialect"
)

const (
	readSlice    = 50 * time.Millisecond
	writeTimeout = 500 * time.Millisecond
)

// devicePort adds a second handle to the library's, for two things that it
// lacks: a write that can time out, and a lock that binds root too.
type devicePort struct {
	serial serial.Port
	mode   serial.Mode
	handle *os.File
	// endTurn lets other Pedalvales have the port. It may be nil.
	endTurn func()
	// restore puts back the settings that the port had. It may be nil.
	restore func()
	// The library frees its descriptor before it stops a reader, which could
	// then read whatever file takes the number. So the two never overlap.
	reading sync.Mutex
}

func modeOf(settings dialect.Port) serial.Mode {
	return serial.Mode{
		BaudRate: settings.Bauds[0],
		DataBits: settings.DataBits,
		Parity:   map[string]serial.Parity{"none": serial.NoParity, "even": serial.EvenParity, "odd": serial.OddParity}[settings.Parity],
		StopBits: map[int]serial.StopBits{1: serial.OneStopBit, 2: serial.TwoStopBits}[settings.StopBits],
	}
}

func isPty(path string) bool {
	device, _ := resolve(path)
	return strings.HasPrefix(device, "/dev/pts/")
}

func (p *devicePort) SetBaud(baud int) error {
	if baud == p.mode.BaudRate {
		return nil
	}
	p.mode.BaudRate = baud
	return p.serial.SetMode(&p.mode)
}

func (p *devicePort) Read(into []byte) (n int, err error) {
	for n == 0 && err == nil {
		p.reading.Lock()
		n, err = p.serial.Read(into)
		p.reading.Unlock()
	}
	return n, err
}

func (p *devicePort) Write(data []byte) (int, error) {
	// A handle that cannot take a deadline is still non-blocking: it fails at once.
	_ = p.handle.SetWriteDeadline(time.Now().Add(writeTimeout))
	n, err := p.handle.Write(data)
	if err != nil {
		// Old loads must not arrive late, nor Close wait for them to drain.
		_ = p.serial.ResetOutputBuffer()
	}
	return n, err
}

// Close also tidies a port that is only half open.
func (p *devicePort) Close() error {
	p.reading.Lock()
	defer p.reading.Unlock()
	if p.endTurn != nil {
		defer p.endTurn()
	}
	if p.handle != nil {
		defer p.handle.Close()
	}
	if p.restore != nil {
		p.restore()
	}
	if p.serial == nil {
		return nil
	}
	return p.serial.Close()
}
