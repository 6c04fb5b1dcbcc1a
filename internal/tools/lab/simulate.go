// Package lab runs villages for measurement.
package lab

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Simulation runs a game with no clock and no display.
type Simulation struct {
	Seat *play.Seat
	// Rules are those that its villagers follow.
	Rules *villagers.Rules
	For   time.Duration
	// Tally asks for the report's. Trace asks for that of a villager: a place in the list from 1, a name or a job. Neither changes the state.
	Tally bool
	Trace string
	// Measures are those for the report's Measured.
	Measures Measures
	// Play plays one tick. If nil, the rider stands by.
	Play func()
	// Progress, if not nil, is told the share done about once a game second.
	Progress func(share float64)
}

// Report is what `simulate --json` prints.
type Report struct {
	Ticks     int64 `json:"ticks"`
	Villagers int   `json:"villagers"`
	Buildings int   `json:"buildings"`
	// Delivered counts what reached the stores in this run.
	Delivered world.Goods `json:"delivered"`
	// Stuck counts those who at any time wanted to move and made no progress for 30 s.
	Stuck int `json:"stuck"`
	// Starved counts those who at any time were too hungry to stand.
	Starved        int     `json:"starved"`
	Hash           string  `json:"state_hash"`
	TickP50        float64 `json:"tick_ms_p50"`
	TickP99        float64 `json:"tick_ms_p99"`
	RealtimeFactor float64 `json:"realtime_factor"`
	// Measured has the measures that were asked for by name.
	Measured map[string]float64 `json:"measures,omitempty"`
	*Tally
	Trace *Trace `json:"trace,omitempty"`
}

// Run fails only if ctx ends first, or the villager to trace never appears.
func (s Simulation) Run(ctx context.Context) (Report, error) {
	if !s.Tally && s.Trace == "" && s.Measures == nil {
		return s.run(ctx)
	}
	counts := counter{fired: make([]int64, 1+s.Rules.Len())}
	watchers := []func(*play.Seat, int64){counts.listen}
	var follower *tracer
	if s.Trace != "" {
		follower = &tracer{who: s.Trace}
		follower.find(s.Seat)
		watchers = append(watchers, follower.follow)
	}
	s.Seat.Game().Village().Folk.Observe(counts.observe)
	report, err := s.run(ctx, watchers...)
	report.Tally = counts.tally(s.Rules, s.Seat.Game().Village().Folk.People)
	report.Measured = map[string]float64{}
	for _, m := range s.Measures {
		report.Measured[m.Name] = m.Of(report)
	}
	if !s.Tally {
		report.Tally = nil
	}
	if follower != nil && err == nil {
		report.Trace, err = follower.result()
	}
	return report, err
}

// run shows each watcher the seat after each tick, with the count of those.
func (s Simulation) run(ctx context.Context, watchers ...func(*play.Seat, int64)) (Report, error) {
	if s.Play == nil {
		standingBy := play.Frame{Bike: hw.Status{Live: true}}
		s.Play = func() { s.Seat.Step(standingBy) }
	}
	g := s.Seat.Game()
	var (
		report  Report
		ticks   timing.Histogram
		stuck   = map[int]bool{}
		starved = map[int]bool{}
		before  = maps.Clone(g.Village().Delivered)
		began   = time.Now()
	)
	for last := began; gametime.At(report.Ticks) < s.For; {
		s.Play()
		report.Ticks++
		for _, watch := range watchers {
			watch(s.Seat, report.Ticks)
		}
		if report.Ticks%gametime.TicksPerSecond == 0 {
			if ctx.Err() != nil {
				return report, fmt.Errorf("stopped after %v of %v", gametime.At(report.Ticks), s.For)
			}
			g.Village().Folk.AddStuck(stuck)
			g.Village().Folk.AddStarved(starved)
			if s.Progress != nil {
				s.Progress(float64(gametime.At(report.Ticks)) / float64(s.For))
			}
		}
		now := time.Now()
		ticks.Add(now.Sub(last))
		last = now
	}
	report.RealtimeFactor = math.Round(10*gametime.At(report.Ticks).Seconds()/time.Since(began).Seconds()) / 10
	report.TickP50, report.TickP99 = ticks.Milliseconds(0.5), ticks.Milliseconds(0.99)

	end := g.Snapshot()
	finished, sites := end.Built()
	report.Villagers, report.Buildings, report.Stuck, report.Hash = len(end.Villagers), finished+sites, len(stuck), g.Hash()
	report.Starved = len(starved)
	report.Delivered = world.Goods{world.Wood: 0}
	for good, n := range g.Village().Delivered {
		report.Delivered[good] = n - before[good]
	}
	return report, nil
}

// String gives the report in a few lines, for a person.
func (r Report) String() string {
	var delivered []string
	for _, good := range slices.Sorted(maps.Keys(r.Delivered)) {
		delivered = append(delivered, fmt.Sprint(r.Delivered[good], " ", good))
	}
	text := fmt.Sprintf("%d villagers and %d structures after %v\nDelivered: %s\nStuck: %d\nState hash: %s\n"+
		"Ticks: median %.3f ms, 99th percentile %.3f ms, %.0f times real time",
		r.Villagers, r.Buildings, gametime.At(r.Ticks), strings.Join(delivered, ", "), r.Stuck, r.Hash, r.TickP50, r.TickP99, r.RealtimeFactor)
	if r.Starved > 0 {
		text += fmt.Sprintf("\nStarved: %d. A rule that keeps firing may stand above the one that eats; --trace shows which.", r.Starved)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Measured)) {
		text += fmt.Sprintf("\n%s: %s", name, strconv.FormatFloat(r.Measured[name], 'f', -1, 64))
	}
	if r.Tally != nil {
		text += "\n\n" + r.Tally.String()
	}
	if r.Trace != nil {
		text += "\n\n" + r.Trace.String()
	}
	return text
}
