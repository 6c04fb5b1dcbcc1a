package serialbike

import (
	"fmt"
	"slices"
	"testing"

	"go.bug.st/serial"
)

// madeUpLines stand in for a port's, since a pty has none.
type madeUpLines struct {
	heard serial.ModemStatusBits
	set   []string
}

func (m *madeUpLines) GetModemStatusBits() (*serial.ModemStatusBits, error) { return &m.heard, nil }
func (m *madeUpLines) SetDTR(high bool) error                               { return m.note("DTR ", high) }
func (m *madeUpLines) SetRTS(high bool) error                               { return m.note("RTS ", high) }

func (m *madeUpLines) note(line string, high bool) error {
	m.set = append(m.set, fmt.Sprint(line, high))
	return nil
}

func TestALineIsPassedOnOnlyOnceItIsKnownToBeWired(t *testing.T) {
	software, bike := new(madeUpLines), new(madeUpLines)
	relay := lineRelay{from: software, to: bike}
	for _, software.heard = range []serial.ModemStatusBits{{}, {DSR: true}, {}, {}, {DSR: true, CTS: true}, {DSR: true}} {
		if err := relay.step(); err != nil {
			t.Fatal(err)
		}
	}
	if want := []string{"DTR false", "DTR true", "RTS false"}; !slices.Equal(bike.set, want) {
		t.Errorf("the bike's lines were set to %q", bike.set)
	}
}
