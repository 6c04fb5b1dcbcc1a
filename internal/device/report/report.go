// Package report records what a bike advertises and says, for its owner to send to whoever
// mends the drivers. It leaves out addresses, serial numbers, paths, dates and the rider's pulse.
package report

import (
	"slices"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

const (
	// mostEntries is minutes of any bike's talk.
	mostEntries = 20_000
	// samePacketWithin joins the parts of one frame, so that a pulse in it can be found.
	samePacketWithin = 100 * time.Millisecond
	longestPacket    = 1024
)

// Report is safe for concurrent use. It is a [ble.Witness].
type Report struct {
	began time.Time

	mu       sync.Mutex
	secrets  secrets
	dialects []*dialect.Dialect
	link     string
	profile  *ble.Profile
	entries  []entry
	verdict  string
}

// entry is a packet, or else a remark.
type entry struct {
	at, ended time.Time
	heard     bool
	channel   string
	bytes     []byte
	// parts are the sizes in which the bytes arrived.
	parts  []int
	remark string
}

// New returns a report whose clock starts now.
func New() *Report { return &Report{began: time.Now()} }

// BeginBluetooth says where the bike is, and which dialects it may speak.
func (r *Report) BeginBluetooth(address string, dialects []*dialect.Dialect) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.link = "Bluetooth"
	r.secrets.place = address
	r.dialects = dialects
}

// BeginSerial returns a socket that shows the report all that passes through it.
func (r *Report) BeginSerial(socket serialbike.Socket, d *dialect.Dialect) serialbike.Socket {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.link = "a serial port, in the " + d.String() + " dialect"
	r.secrets.place = socket.Path
	r.dialects = d.Spellings()
	return serialbike.Socket{Path: socket.Path, Open: func(settings dialect.Port) (serialbike.Conn, error) {
		opened, err := socket.Open(settings)
		if err != nil {
			return nil, err
		}
		return &witnessedPort{Conn: opened, report: r}, nil
	}}
}

// HasBike reports whether a Begin method has been called.
func (r *Report) HasBike() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.link != ""
}

// Connected keeps the profile of the latest connection.
func (r *Report) Connected(p ble.Profile) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.profile = &p
	r.secrets.names = append(r.secrets.names, p.Name)
	r.add(entry{remark: "connected"})
}

// Sent records what the computer wrote.
func (r *Report) Sent(channel string, value []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(entry{channel: channel, bytes: slices.Clone(value)})
}

// Failed records why a write did not arrive.
func (r *Report) Failed(err error) { r.remark("the write failed: " + err.Error()) }

// Heard records what the bike said.
func (r *Report) Heard(channel string, value []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.entries) >= mostEntries {
		return
	}
	for i := range slices.Backward(r.entries) {
		e := &r.entries[i]
		if e.remark != "" || e.heard && e.channel != channel {
			continue
		}
		if e.heard && time.Since(e.ended) < samePacketWithin && len(e.bytes) < longestPacket {
			e.bytes = append(e.bytes, value...)
			e.parts = append(e.parts, len(value))
			e.ended = time.Now()
			return
		}
		break
	}
	r.add(entry{heard: true, channel: channel, bytes: slices.Clone(value), parts: []int{len(value)}})
}

// Judge records what the game makes of the bike, if that has changed.
func (r *Report) Judge(s hw.Status) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if verdict := verdictOn(s); verdict != r.verdict {
		r.verdict = verdict
		r.add(entry{remark: verdict})
	}
}

func (r *Report) remark(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(entry{remark: text})
}

// add needs the lock held.
func (r *Report) add(e entry) {
	e.at = time.Now()
	e.ended = e.at
	if len(r.entries) < mostEntries {
		r.entries = append(r.entries, e)
	}
}
