package fakebluez

import (
	"io"
	"slices"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

// packetSize is the most that a write or a notification holds.
const packetSize = 20

// console is the serial emulator, behind a dialect's pipe. The device's lock guards its fields.
type console struct {
	*serialbike.Emulator
	dialect *dialect.Dialect
	ends    dialect.Pipe
	wire    *wire
	// isLoaded means that it has accepted a load.
	isLoaded bool
}

// Speaking gives the device a console that speaks a dialect on the first of its pipes, and returns the device.
func (d *Device) Speaking(spoken *dialect.Dialect, address uint16) *Device {
	defer d.lock()()
	c := &console{dialect: spoken, ends: spoken.Bluetooth.Pipes[0]}
	plug := func() (serialbike.Wire, error) {
		c.wire = &wire{device: d, link: d.link, heard: make(chan []byte, 64), pulled: make(chan struct{})}
		return c.wire, nil
	}
	c.Emulator, _ = serialbike.EmulateOn(spoken, plug, serialbike.Quirks{Address: address}, d.noteLoad) // plug never fails
	_ = c.Unplug()
	c.SetCadence(hw.RPM(d.cadence))
	c.SetPulse(hw.BPM(d.pulse))
	d.console = c
	return d
}

func (c *console) loadOf(target float64) Load {
	if c.dialect.Levels > 0 {
		return Load{Level: target}
	}
	return Load{Watts: target}
}

func (d *Device) noteLoad(received serialbike.ReceivedLoad) {
	defer d.lock()()
	if !received.Refused {
		d.console.isLoaded = true
		d.loads = append(d.loads, Load{At: received.At, Watts: float64(received.Watts), Level: float64(received.Level)})
	}
}

// changeConsole needs the lock held, and does nothing for a device with no console.
func (d *Device) changeConsole(change func(*serialbike.Emulator)) {
	if d.console != nil {
		change(d.console.Emulator)
	}
}

// wire joins the console to one connection.
type wire struct {
	device *Device
	link   *Link
	heard  chan []byte
	pulled chan struct{}
}

// hear loses what does not fit in a packet.
func (w *wire) hear(value []byte) {
	select {
	case w.heard <- slices.Clone(value[:min(len(value), packetSize)]):
	default:
	}
}

func (w *wire) Read(into []byte) (int, error) {
	select {
	case value := <-w.heard:
		return copy(into, value), nil
	case <-w.pulled:
		return 0, io.EOF
	}
}

func (w *wire) Write(reply []byte) (int, error) {
	d := w.device
	defer d.lock()()
	sent := reply
	if longest := d.quirks.LongestPacket; longest > 0 {
		sent = reply[:min(len(reply), longest)]
	}
	for part := range slices.Chunk(sent, packetSize) {
		if d.link == w.link {
			d.notify(d.console.ends.Notify, part...)
		}
	}
	return len(reply), nil
}

func (w *wire) Baud() int { return 0 }

func (w *wire) Unplug() error {
	close(w.pulled)
	return nil
}
