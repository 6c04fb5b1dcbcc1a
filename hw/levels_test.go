package hw_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pedalvale/hw"
)

// magnetBike has levels and no watts. Its brake follows a curve that the governor
// does not know, and its console reports once a second, a second late, with noise.
type magnetBike struct {
	levels             int
	lightest, heaviest float64 // Nm at 70 rpm
	curve, noise       float64
	// shows scales the power that the console gives. 0 gives none.
	shows  float64
	random *rand.Rand

	level        int
	shown, ready hw.Reading
	next         time.Duration
}

func newMagnetBike(levels int) *magnetBike {
	return &magnetBike{levels: levels, lightest: 3, heaviest: 50, curve: 1.4, noise: 0.04, shows: 1, random: rand.New(rand.NewPCG(1, 1))}
}

func (b *magnetBike) torque(rpm float64) float64 {
	share := float64(max(b.level, 1)-1) / float64(b.levels-1)
	return (b.lightest + (b.heaviest-b.lightest)*math.Pow(share, b.curve)) * math.Sqrt(rpm/70)
}

func (b *magnetBike) power(rpm float64) float64 { return b.torque(rpm) * rpm * 2 * math.Pi / 60 }

func (b *magnetBike) status(now time.Duration, rpm float64) hw.Status {
	if now >= b.next {
		b.shown, b.next = b.ready, now+time.Second
		b.ready = hw.Reading{Cadence: hw.Measured(hw.RPM(math.Round(rpm)))}
		if b.shows > 0 {
			b.ready.Power = hw.Measured(hw.Watts(b.shows * b.power(rpm) * (1 + b.noise*(2*b.random.Float64()-1))))
		}
	}
	return hw.Status{Live: true, Drive: hw.ByLevel, Levels: b.levels, Reading: b.shown}.WithEstimates(hw.Load{Level: b.level})
}

// ride returns the level at each tick from second from to second to.
func (b *magnetBike) ride(g *hw.Governor, from, to time.Duration, target hw.Watts, legs func(s float64) float64) (levels []int) {
	for now := from * time.Second; now < to*time.Second; now += tick {
		b.level = g.Step(now, hw.Demand{Target: target}, b.status(now, legs(now.Seconds()))).Level
		levels = append(levels, b.level)
	}
	return levels
}

func steady(rpm float64) func(float64) float64 { return func(float64) float64 { return rpm } }

func changesIn(levels []int) (n int) {
	for i := 1; i < len(levels); i++ {
		if levels[i] != levels[i-1] {
			n++
		}
	}
	return n
}

func TestLevelsSettleNearTheWattsAndStayThere(t *testing.T) {
	for _, levels := range []int{10, 24, 48} {
		b, g := newMagnetBike(levels), governor(0, 250)
		for i, target := range []hw.Watts{100, 180, 70} {
			from := time.Duration(i) * 200
			b.ride(g, from, from+40, target, steady(75))
			settled := b.power(75)
			step := 1.4 * 47 / float64(levels-1) * 8.2 // the most watts between two levels
			if later := b.ride(g, from+40, from+200, target, steady(75)); settled > 1.15*float64(target) || settled < 0.9*float64(target)-step || changesIn(later) > 10 {
				t.Errorf("%d levels, asked for %v W: %.0f W after 40 s, then %d changes", levels, target, settled, changesIn(later))
			}
		}
	}
}

func TestSinkingLegsNeverMeetAHigherLevel(t *testing.T) {
	for _, shows := range []float64{1, 0} {
		b, g := newMagnetBike(24), governor(0, 200)
		b.shows, g.Limits.TopLevel = shows, 16
		b.ride(g, 0, 60, 150, steady(80))
		before := b.level
		for i, level := range b.ride(g, 60, 76, 150, func(s float64) float64 { return max(25, 80-5.5*(s-60)) }) {
			if level > before {
				t.Fatalf("level %d after %d, %v into the fall", level, before, time.Duration(i)*tick)
			}
			before = level
		}
		sunk := b.level
		if b.ride(g, 76, 136, 150, steady(80)); sunk > 2 || b.level < 9 {
			t.Errorf("level %d at 25 rpm, and %d a minute after the legs recovered", sunk, b.level)
		}
	}
}

func TestASprintPastTheCeilingShedsLevels(t *testing.T) {
	b, g := newMagnetBike(24), governor(0, 120)
	b.ride(g, 0, 60, 500, steady(60))
	cruising := b.power(60)
	if b.ride(g, 60, 64, 500, steady(110)); cruising < 95 || cruising > 120 || b.power(110) > 120 {
		t.Errorf("%.0f W cruising, and %.0f W four seconds into a sprint", cruising, b.power(110))
	}
}

func TestWithNoPowerReadingTheTopLevelStandsForTheCeiling(t *testing.T) {
	for _, c := range []struct {
		top    int
		target hw.Watts
		want   int
	}{{0, 500, 6}, {13, 500, 13}, {13, 60, 7}, {99, 500, 24}, {1, 500, 1}} {
		b, g := newMagnetBike(24), governor(0, 120)
		b.shows, g.Limits.TopLevel = 0, c.top
		if b.ride(g, 0, 60, c.target, steady(80)); b.level != c.want {
			t.Errorf("top %d, %v W: level %d, want %d", c.top, c.target, b.level, c.want)
		}
	}
}

func TestAConsoleThatShowsATenthOfItsPowerIsNotDrivenToTheTop(t *testing.T) {
	b, g := newMagnetBike(24), governor(0, 120)
	b.shows = 0.1
	if b.ride(g, 0, 300, 120, steady(80)); b.power(80) > 120 {
		t.Errorf("level %d, which is %.0f W", b.level, b.power(80))
	}
}
