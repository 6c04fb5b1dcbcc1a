package launch

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/session"
)

// madeUpBody is the built-in bike with a strap, so that a rehearsal fills every column that people will. It is no model of anyone's physiology.
type madeUpBody struct {
	session.Bike
	pace   float64
	chance *rand.Rand

	pedalled time.Duration
	pulse    float64
	// untilBeat is the rest of the interval that is under way, and beats are those that have ended since the last packet.
	untilBeat time.Duration
	interval  hw.Milliseconds
	beats     []hw.Milliseconds
}

const (
	restingPulse  = 66
	beatsPerWatt  = 0.45
	secondsToHalf = 15
	// jitter is the deviation of an interval at rest, in milliseconds. It falls as the pulse rises.
	jitter = 30
)

// The legs fade now and then, soon enough for a shortened visit, so that a rule which answers that is rehearsed too.
const (
	freshFor     = 90 * time.Second
	fadedFor     = 20 * time.Second
	fadedCadence = 0.7
)

// newMadeUpBody behaves alike whenever it has the same name.
func newMadeUpBody(pace float64, name string) *madeUpBody {
	seed := fnv.New64a()
	seed.Write([]byte(name))
	b := &madeUpBody{Bike: session.BuiltIn(), chance: rand.New(rand.NewPCG(seed.Sum64(), 0)), pulse: restingPulse * pace}
	b.pace = pace + 0.03*b.chance.NormFloat64()
	return b
}

func (b *madeUpBody) Pedal(toward hw.RPM, d time.Duration) {
	if toward > 0 {
		b.pedalled += d
	}
	if b.pedalled%(freshFor+fadedFor) > freshFor {
		toward *= fadedCadence
	}
	b.Bike.Pedal(toward*hw.RPM(b.pace), d)
	watts := float64(b.Bike.Status().Reading.Power.Value)
	b.pulse += (restingPulse*b.pace + beatsPerWatt*watts - b.pulse) * math.Ln2 * d.Seconds() / secondsToHalf
	b.untilBeat -= d
	if b.untilBeat > 0 {
		return
	}
	if b.interval > 0 {
		b.beats = append(b.beats, b.interval)
	}
	calm := restingPulse / b.pulse
	b.interval = hw.Milliseconds(math.Round(60_000/b.pulse + b.chance.NormFloat64()*jitter*calm*calm*calm))
	b.untilBeat += time.Duration(b.interval) * time.Millisecond
}

func (b *madeUpBody) Status() hw.Status {
	status := b.Bike.Status()
	status.Reading.Pulse = hw.Measured(hw.BPM(math.Round(b.pulse)))
	return status
}

func (b *madeUpBody) TakeArrivals() []hw.Arrival {
	if b.beats == nil {
		return nil
	}
	packet := hw.Arrival{Sensor: "made-up strap", Beats: b.beats}
	b.beats = nil
	return []hw.Arrival{packet}
}
