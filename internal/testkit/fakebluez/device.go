package fakebluez

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// Device is a make-believe bike or sensor. Its methods are safe for concurrent use.
type Device struct {
	kind          Kind
	address, name string

	mu     sync.Mutex
	quirks Quirks
	off    bool
	silent bool
	// mute is silent, and also sends no answer or status.
	mute bool
	// frozen is the bike data that is repeated, or nil.
	frozen     []byte
	falsePower int
	link       *Link
	cadence    float64
	pulse      int
	// The sensor's clock starts at epoch, and the counts are as of turned.
	epoch        time.Time
	turned       time.Duration
	crank, wheel rotor
	machine      machine
	writes       [][]byte
	loads        []Load
}

// NewDevice returns a device that is switched on, with a rider at 80 rpm and,
// for a strap, 120 beats a minute. The address must be in capitals.
func NewDevice(kind Kind, address, name string) *Device {
	return &Device{kind: kind, address: address, name: name, cadence: 80, pulse: 120, epoch: time.Now()}
}

// Address is as given to [NewDevice].
func (d *Device) Address() string { return d.address }

// With replaces the device's quirks, and returns it. Services change with the next connection.
func (d *Device) With(q Quirks) *Device {
	defer d.lock()()
	d.quirks = q
	return d
}

// SwitchOff ends any connection, and forgets the load and the counts.
func (d *Device) SwitchOff() {
	defer d.lock()()
	d.drop()
	d.off, d.machine = true, machine{}
}

// SwitchOn makes the device advertise again.
func (d *Device) SwitchOn() {
	defer d.lock()()
	if d.off {
		d.off, d.epoch, d.turned, d.crank, d.wheel = false, time.Now(), 0, rotor{}, rotor{}
	}
}

// DropLink ends the connection, as interference does. A bike keeps its load.
func (d *Device) DropLink() {
	defer d.lock()()
	d.drop()
}

// SetSilent stops or resumes the readings, and leaves the connection up.
func (d *Device) SetSilent(silent bool) {
	defer d.lock()()
	d.silent = silent
}

// SetMute stops or resumes all that the device sends, its answers too. A mute bike still obeys.
func (d *Device) SetMute(mute bool) {
	defer d.lock()()
	d.mute = mute
}

// SetFrozen makes a bike repeat its present data, with its clock standing still, or ends that. A frozen bike still obeys.
func (d *Device) SetFrozen(frozen bool) {
	defer d.lock()()
	d.frozen = nil
	if frozen {
		d.frozen = d.bikeData()
	}
}

// SetPower makes the device report these watts, whatever its load. 0 ends that.
func (d *Device) SetPower(watts int) {
	defer d.lock()()
	d.falsePower = watts
}

// SetCadence sets the rider's turns a minute.
func (d *Device) SetCadence(rpm float64) {
	defer d.lock()()
	d.turn()
	d.cadence = rpm
}

// SetPulse sets what a strap reports; 0 is a strap that has come off.
func (d *Device) SetPulse(bpm int) {
	defer d.lock()()
	d.pulse = bpm
}

// Notify sends any value on the characteristic with a 16-bit UUID, if it is subscribed to.
func (d *Device) Notify(characteristic uint16, value ...byte) {
	defer d.lock()()
	d.notify(characteristic, value...)
}

// Connected reports whether a computer holds a link to the device.
func (d *Device) Connected() bool {
	defer d.lock()()
	return d.link != nil
}

// Advertising reports whether the device is on and free to connect.
func (d *Device) Advertising() bool {
	defer d.lock()()
	return !d.off && d.link == nil
}

// Writes returns every value that was written to the device, in order.
func (d *Device) Writes() [][]byte {
	defer d.lock()()
	return slices.Clone(d.writes)
}

// Loads returns every load that the bike accepted, in order.
func (d *Device) Loads() []Load {
	defer d.lock()()
	return slices.Clone(d.loads)
}

// Load is what the bike holds now. It is zero until one is set.
func (d *Device) Load() Load {
	defer d.lock()()
	return d.machine.load
}

func (d *Device) lock() (unlock func()) {
	d.mu.Lock()
	return d.mu.Unlock
}

func (d *Device) kinds() []Kind { return append([]Kind{d.kind}, d.quirks.Also...) }

func (d *Device) services() map[uint16][]uint16 {
	all := map[uint16][]uint16{}
	for _, kind := range d.kinds() {
		uuid, characteristics := kind.service()
		all[uuid] = slices.Compact(slices.Sorted(slices.Values(append(all[uuid], characteristics...))))
	}
	return all
}

func (d *Device) serviceUUIDs() []uint16 {
	defer d.lock()()
	return slices.Sorted(maps.Keys(d.services()))
}
