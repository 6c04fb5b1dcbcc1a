package study

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// noter writes a visit's streams: each once a second, and readings and commands also as they change.
type noter struct {
	journal   *session.Journal
	reading   hw.Reading
	load      hw.Load
	paused    bool
	chain     beatChain
	eased     bool
	lastEvent int64
}

var efforts = map[sim.Effort]string{sim.Still: "still", sim.Easy: "easy", sim.InZone: "zone", sim.Hard: "hard"}

func (n *noter) note(s *play.View, r hw.Reading, load hw.Load, at moment, atRest bool) {
	newSecond := s.Tick%gametime.TicksPerSecond == 0
	if newSecond || r != n.reading {
		n.journal.Note(readings, reading{s.Me().Reading != hw.Reading{}, only(r.Cadence, false), only(r.Power, false), only(r.Pulse, false), only(r.Speed, false)})
	}
	if newSecond || load != n.load {
		told := command{Target: load.Watts, Level: load.Level, Released: s.Demand.Release}
		if !told.Released {
			told.Asked = new(hundredths(float64(s.Demand.Target)))
		}
		n.journal.Note(commands, told)
	}
	if newSecond {
		d := derive(s, at)
		if atRest {
			d.State = resting
		}
		n.journal.Note(derived, d)
	}
	for _, e := range s.Events {
		if e.Number > n.lastEvent {
			n.journal.Note(events, recording.EventOf(e))
			n.lastEvent = e.Number
		}
	}
	n.reading = r
	n.load = load
}

func (n *noter) noteArrivals(phase string, clockRan bool) {
	if !clockRan {
		phase = ""
	}
	for _, a := range n.journal.Arrivals() {
		clock := n.journal.ClockAt(a)
		// The built-in bike's readings arrive with the tick, so its arrivals would only repeat them.
		if r := a.Reading; r != (hw.Reading{}) && !a.At.IsZero() {
			n.journal.NoteAt(clock, arrivals, arrival{a.Sensor, r.Cadence.OrNil(), r.Power.OrNil(), r.Pulse.OrNil(), r.Speed.OrNil()})
		}
		if len(a.Beats) == 0 {
			continue
		}
		follows := n.chain.follows(a, clock)
		for i, interval := range a.Beats {
			n.journal.NoteAt(clock, beats, beat{interval, phase, follows || i > 0})
		}
	}
}

// noteChanges marks pauses, and holds on the load.
func (n *noter) noteChanges(s *play.View, paused bool) {
	if paused && !n.paused {
		n.journal.Mark("paused", s.Menu.Note)
	} else if !paused && n.paused {
		n.journal.Mark("resumed", "")
	}
	if s.Eased.Holds && !n.eased {
		n.journal.Mark("load_held", s.Eased.Words)
	} else if !s.Eased.Holds && n.eased {
		n.journal.Mark("load_resumed", "")
	}
	n.paused = paused
	n.eased = s.Eased.Holds
}

// only returns a value that is known, and estimated or measured as asked.
func only[T ~float64](m hw.Measure[T], estimated bool) *T {
	if m.Estimated != estimated {
		return nil
	}
	return m.OrNil()
}

func derive(s *play.View, at moment) derivation {
	me := s.Me()
	d := derivation{
		moment: at, State: s.State.String(), Effort: efforts[me.Effort], Gear: me.Gear, Work: hundredths(s.Ride.Work / 1000), Calories: hundredths(s.Ride.Calories),
		EstimatedCadence: only(me.Reading.Cadence, true), EstimatedPower: only(me.Reading.Power, true),
	}
	if !s.Constraints.Plain {
		finished, sites := s.Built()
		d.inGame = &inGame{hundredths(me.At.X), hundredths(me.At.Z), hundredths(me.Speed * 3.6), hundredths(me.Grade * 100),
			hundredths(s.Ride.Distance), hundredths(s.Ride.Energy), len(s.Villagers), finished + sites}
	}
	return d
}

// beatChain tells whether a packet's beats go on from the packet before.
type beatChain struct {
	sensor  string
	heard   time.Duration
	isBegun bool
}

// follows is given each packet that has beats. A strap sends about once a second, so a longer wait than its beats and that can explain is a loss.
func (c *beatChain) follows(a hw.Arrival, clock time.Duration) bool {
	explained := 1200 * time.Millisecond
	for _, interval := range a.Beats {
		explained += time.Duration(interval) * time.Millisecond
	}
	follows := c.isBegun && a.Sensor == c.sensor && clock-c.heard <= explained
	*c = beatChain{a.Sensor, clock, true}
	return follows
}
