package fakebluez

import (
	"time"

	"pedalvale/hw/serialbike"
)

const leastWatts, mostWatts, topLevel = 25, 400, 24

// Load is a target that a bike accepted. Only the field for its Kind is set.
type Load struct {
	At time.Time
	// Grade is in percent.
	Watts, Level, Grade float64
}

// machine is the state behind a control point.
type machine struct {
	controlled, running bool
	load                Load
	// asks counts the requests for control.
	asks int
}

// PressStop is the rider's stop on the console. The bike keeps its load.
func (d *Device) PressStop() { d.setRunning(false, 0x02, 0x01) }

// PullSafetyKey is a safety stop.
func (d *Device) PullSafetyKey() { d.setRunning(false, 0x03) }

// PressStart resumes after a stop.
func (d *Device) PressStart() { d.setRunning(true, 0x04) }

// TakeControl withdraws the computer's control, and says so if told to.
func (d *Device) TakeControl(announce bool) {
	defer d.lock()()
	d.machine.controlled = false
	d.changeConsole((*serialbike.Emulator).Forget)
	if announce {
		d.notify(machineStatus, 0xFF)
	}
}

func (d *Device) setRunning(running bool, status ...byte) {
	defer d.lock()()
	d.machine.running = running
	d.changeConsole(func(e *serialbike.Emulator) { e.SetStopped(!running) })
	d.notify(machineStatus, status...)
}

const (
	success = iota + 1
	notSupported
	invalidParameter
	failed
	notPermitted
)

func (d *Device) command(command []byte) {
	result := 0
	if d.quirks.Answer != nil {
		result = d.quirks.Answer(command)
	}
	if result == 0 {
		result = d.obey(command[0], command[1:])
	}
	if result != NoAnswer {
		d.notify(controlPoint, 0x80, command[0], byte(result))
	}
}

func (d *Device) obey(opcode byte, parameter []byte) (result int) {
	m := &d.machine
	switch {
	case opcode == 0x00 && d.quirks.GivesControlAfter > 0:
		d.giveControlLater()
		return NoAnswer
	case opcode == 0x00:
		m.controlled = true
		return success
	case !m.controlled:
		return notPermitted
	case opcode == 0x07 && m.running:
		return failed
	case opcode == 0x07:
		m.running = true
		d.notify(machineStatus, 0x04)
		return success
	case opcode == 0x04 && d.hasLevels() && d.quirks.IgnoresLow && number(parameter) < 10:
		return success
	case opcode == 0x04 && d.hasLevels():
		level, valid := d.levelIn(parameter)
		return d.accept(valid, Load{Level: level}, 0x07, parameter)
	case opcode == 0x05 && d.quirks.IgnoresPower:
		return success
	case opcode == 0x05 && d.kind == PowerBike:
		watts := number(parameter)
		return d.accept(len(parameter) == 2 && watts >= leastWatts && watts <= mostWatts, Load{Watts: watts}, 0x08, parameter)
	case opcode == 0x11 && d.kind == SimulationBike && len(parameter) == 6:
		return d.accept(true, Load{Grade: number(parameter[2:4]) / 100}, 0x12, parameter)
	}
	return notSupported
}

func (d *Device) giveControlLater() {
	d.machine.asks++
	ask, link := d.machine.asks, d.link
	time.AfterFunc(d.quirks.GivesControlAfter, func() {
		defer d.lock()()
		if d.machine.asks == ask && d.link == link {
			d.machine.controlled = true
			d.notify(controlPoint, 0x80, 0x00, success)
		}
	})
}

func (d *Device) levelIn(parameter []byte) (level float64, valid bool) {
	q := d.quirks
	if level = number(parameter); !q.WholeLevels {
		level /= 10
	}
	clamped := min(max(level, 1), topLevel)
	fits := len(parameter) == q.ResistanceBytes || q.ResistanceBytes == 0 && (len(parameter) == 1 || len(parameter) == 2)
	return clamped, fits && (level == clamped || q.Clamps || q.WholeLevels)
}

func (d *Device) accept(valid bool, load Load, status byte, parameter []byte) (result int) {
	if !valid {
		return invalidParameter
	}
	load.At = time.Now()
	d.machine.load, d.loads = load, append(d.loads, load)
	d.notify(machineStatus, append([]byte{status}, parameter...)...)
	return success
}

// number reads one unsigned byte, or two signed ones.
func number(b []byte) float64 {
	switch len(b) {
	case 0:
		return 0
	case 1:
		return float64(b[0])
	}
	return float64(int16(b[0]) | int16(b[1])<<8)
}
