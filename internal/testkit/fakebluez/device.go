package fakebluez

import (
	"maps"
	"slices"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/serialbike"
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
	// console is nil unless the device speaks a dialect.
	console *console
	writes  [][]byte
	loads   []Load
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
	d.changeConsole((*serialbike.Emulator).SwitchOff)
}

// SwitchOn makes the device advertise again.
func (d *Device) SwitchOn() {
	defer d.lock()()
	d.changeConsole((*serialbike.Emulator).SwitchOn)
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
	d.changeConsole(func(e *serialbike.Emulator) { e.SetSilent(silent) })
}

// SetMute stops or resumes all that the device sends, its answers too. A mute bike still obeys.
func (d *Device) SetMute(mute bool) {
	defer d.lock()()
	d.mute = mute
}

// SetFrozen makes a bike repeat its present data, with its clock standing still, or ends that. A frozen bike still obeys.
func (d *Device) SetFrozen(frozen bool) {
	defer d.lock()()
	d.changeConsole(func(e *serialbike.Emulator) { e.SetFrozen(frozen) })
	d.frozen = nil
	if frozen {
		d.frozen = d.bikeData()
	}
}

// SetPower makes the device report these watts, whatever its load. 0 ends that.
func (d *Device) SetPower(watts int) {
	defer d.lock()()
	d.falsePower = watts
	d.changeConsole(func(e *serialbike.Emulator) { e.SetPower(hw.Watts(watts)) })
}

// SetCadence sets the rider's turns a minute.
func (d *Device) SetCadence(rpm float64) {
	defer d.lock()()
	d.turn()
	d.cadence = rpm
	d.changeConsole(func(e *serialbike.Emulator) { e.SetCadence(hw.RPM(rpm)) })
}

// SetPulse sets what a strap reports; 0 is a strap that has come off.
func (d *Device) SetPulse(bpm int) {
	defer d.lock()()
	d.pulse = bpm
	d.changeConsole(func(e *serialbike.Emulator) { e.SetPulse(hw.BPM(bpm)) })
}

// Notify sends any value on the characteristic with a short UUID, if it is subscribed to.
func (d *Device) Notify(characteristic string, value ...byte) {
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
	return d.load()
}

func (d *Device) load() Load {
	if d.console != nil && d.console.isLoaded {
		return d.console.loadOf(float64(d.console.Load()))
	}
	return d.machine.load
}

func (d *Device) triesClassic() bool {
	defer d.lock()()
	return d.quirks.Classic
}

func (d *Device) makersData() []byte {
	defer d.lock()()
	return d.quirks.MakersData
}

// flags are BlueZ's words for what can be done with a characteristic.
func (d *Device) flags(characteristic string) []string {
	defer d.lock()()
	var flags []string
	if _, has := d.valueOf(characteristic); has {
		return []string{"read"}
	}
	isPipe := d.console != nil && characteristic == d.console.ends.Write
	if !isPipe || characteristic == d.console.ends.Notify {
		flags = append(flags, "notify")
	}
	switch {
	case !isPipe && characteristic != controlPoint:
		return flags
	case d.quirks.OnlyCommands:
		return append(flags, "write-without-response")
	}
	return append(flags, "write")
}

func (d *Device) valueOf(characteristic string) (value []byte, has bool) {
	if text, isAbout := d.quirks.About[characteristic]; isAbout {
		return []byte(text), true
	}
	if value, has = d.quirks.Values[characteristic]; !has {
		value, has = d.kind.values(d.quirks)[characteristic]
	}
	return value, has
}

func (d *Device) lock() (unlock func()) {
	d.mu.Lock()
	return d.mu.Unlock
}

func (d *Device) kinds() []Kind { return append([]Kind{d.kind}, d.quirks.Also...) }

func (d *Device) services() map[string][]string {
	all := map[string][]string{}
	for _, kind := range d.kinds() {
		uuid, characteristics := kind.service()
		all[uuid] = slices.Compact(slices.Sorted(slices.Values(append(all[uuid], characteristics...))))
	}
	if c := d.console; c != nil {
		all[pipeService] = slices.Compact([]string{c.ends.Write, c.ends.Notify})
	}
	for characteristic := range d.quirks.About {
		all[informationService] = append(all[informationService], characteristic)
	}
	return all
}

func (d *Device) serviceUUIDs() []string {
	defer d.lock()()
	all := d.services()
	delete(all, pipeService) // most consoles do not advertise theirs
	return slices.Sorted(maps.Keys(all))
}
