package lab

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim/gametime"
)

// Rider is legs to try rules on. They do the same whatever the load is and whatever villagers do, as no person would.
type Rider struct {
	// Name is that of a made-up rider, or the path of a recording.
	Name string
	// A made-up rider has a round, and a recorded one their figures and a reading for each second.
	round    []stint
	figures  config.Rider
	recorded []hw.Reading
}

// stint takes some seconds to go evenly from the stint before to a cadence and an effort, which are shares of the rider's own.
type stint struct {
	seconds         int
	cadence, effort float64
}

// rounds are ridden over and over.
var rounds = map[string][]stint{
	"steady":      {{60, 1, 0.7}},
	"fading":      {{90, 1, 0.75}, {20, 0.7, 0.45}, {40, 0.7, 0.45}, {30, 1, 0.75}},
	"intervals":   {{60, 0.9, 0.45}, {3, 1.15, 1.1}, {54, 1.15, 1.1}, {3, 0.9, 0.45}},
	"stop-and-go": {{65, 1, 0.7}, {3, 0, 0}, {19, 0, 0}, {3, 1, 0.7}},
}

// madeUpLevel is for a made-up rider if the settings have none. With no level there is no zone.
const madeUpLevel = 150

// MadeUpRiders returns their names.
func MadeUpRiders() []string { return slices.Sorted(maps.Keys(rounds)) }

// RiderNamed returns a made-up rider, or the one in a recording. A path starts in the folder of a file, which may be empty.
func RiderNamed(name, file string) (*Rider, error) {
	if round, is := rounds[strings.ReplaceAll(strings.ToLower(name), "_", "-")]; is {
		return &Rider{Name: name, round: round}, nil
	}
	path := name
	if file != "" {
		path = content.Beside(file, name)
	}
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("the rider %.80q is neither a made-up one nor a recording that can be read%s", name, yamlfile.Suggest(name, MadeUpRiders()))
	}
	ride, err := recording.Open(path)
	if err != nil {
		return nil, err
	}
	opening, err := recording.ReadOpening(path)
	if err != nil {
		return nil, err
	}
	r := &Rider{Name: path, figures: opening.Settings.Rider}
	r.recorded, err = ride.Readings()
	if err == nil && len(r.recorded) == 0 {
		err = fmt.Errorf("%s has not one second of riding", path)
	}
	return r, err
}

// IsRecorded reports whether the rider brings their own figures.
func (r *Rider) IsRecorded() bool { return r.round == nil }

// Digest is the same for two riders who ride the same.
func (r *Rider) Digest() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, r.round, r.figures, r.recorded)))
}

// Caution is what every report of a run with such a rider says.
const Caution = "Unlike people, made-up and recorded riders do not react to villagers."

// figuresFor has no pulse limit, which would pause a rider who cannot press a button.
func (r *Rider) figuresFor(settings config.Rider) config.Rider {
	figures := r.figures
	if !r.IsRecorded() {
		figures = settings
		figures.Level = cmp.Or(figures.Level, madeUpLevel)
	}
	figures.PulseLimit = 0
	return figures
}

// stepping returns a function that plays a frame with the rider's legs on the pedals.
func (r *Rider) stepping(seat *play.Seat, figures config.Rider) func(play.Frame) *play.View {
	next, ticks := r.legs(figures, seat.Game().Village().Seed), 0
	var reading hw.Reading
	return func(frame play.Frame) *play.View {
		if ticks%gametime.TicksPerSecond == 0 {
			reading = next()
		}
		ticks++
		frame.Bike, frame.Practice = hw.Status{Live: true, Reading: reading}, true
		frame.Controls.Forward = 0 // which would push off for a rider who has stopped
		seat.Step(frame)
		return seat.View()
	}
}

// legs returns a function that gives the reading of each second in turn. A seed adds a little wobble to a made-up rider.
func (r *Rider) legs(figures config.Rider, seed uint64) func() hw.Reading {
	const (
		wobble                       = 0.03
		restingPulse, perLevel, lags = 75.0, 85.0, 25.0 // the last is in seconds
	)
	second, pulse := -1, restingPulse
	return func() hw.Reading {
		second++
		if r.IsRecorded() {
			return r.recorded[second%len(r.recorded)]
		}
		now := r.stintAt(second)
		luck := geom.Lerp(1-wobble, 1+wobble, geom.Chance(seed, second, 0))
		pulse += (geom.Lerp(restingPulse, restingPulse+perLevel, now.effort) - pulse) / lags
		return hw.Reading{
			Cadence: hw.Measured(hw.RPM(math.Round(float64(figures.UsualCadence()) * now.cadence * luck))),
			Power:   hw.Measured(hw.Watts(math.Round(float64(min(figures.Level, figures.MostLoad())) * now.effort * luck))),
			Pulse:   hw.Measured(hw.BPM(math.Round(pulse))),
		}
	}
}

func (r *Rider) stintAt(second int) stint {
	length := 0
	for _, s := range r.round {
		length += s.seconds
	}
	second %= length
	before := r.round[len(r.round)-1]
	for _, s := range r.round {
		if second < s.seconds {
			share := float64(second) / float64(s.seconds)
			return stint{cadence: geom.Lerp(before.cadence, s.cadence, share), effort: geom.Lerp(before.effort, s.effort, share)}
		}
		second -= s.seconds
		before = s
	}
	return before
}
