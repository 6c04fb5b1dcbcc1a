package gallery

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"gonum.org/v1/gonum/stat"

	"pedalvale/internal/base/timing"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// Ride returns every tick of a ride up the high street and through the middle of the town, from about an hour of the day.
func Ride(town Town, length time.Duration, hour float64) ([]*play.View, error) {
	s, err := newSet(town)
	if err != nil {
		return nil, err
	}
	s.begin()
	s.waitFor(hour, town.Setup.Settings.Valley.Weather)
	s.enterTown(50)
	ticks := []*play.View{s.now}
	for gametime.At(int64(len(ticks)-1)) < length {
		s.followHighStreet()
		ticks = append(ticks, s.now)
	}
	return ticks, nil
}

// Frames is what `bench frames --json` prints.
type Frames struct {
	Renderer  string  `json:"renderer"`
	Quality   string  `json:"quality"`
	Villagers int     `json:"villagers"`
	Frames    int     `json:"frames"`
	P50       float64 `json:"frame_ms_p50"`
	P99       float64 `json:"frame_ms_p99"`
	Slowest   float64 `json:"frame_ms_max"`
	// OwnP50 is the part of a frame that is spent outside GL.
	OwnP50 float64 `json:"own_ms_p50"`
	// DrawCalls and Triangles are the most in any frame, with every pass and the HUD.
	DrawCalls int `json:"draw_calls"`
	Triangles int `json:"triangles"`
	// Allocations is that of a frame in which nothing is seen for the first time.
	Allocations uint64 `json:"steady_allocations"`
}

// Draw draws the moment a share of the way between two snapshots, and waits until it is done.
type Draw func(before, now *play.View, blend float64) drawing.Cost

// Time draws a ride as fast as it can for as long as the ride took, so a slow
// screen skips ticks as it would in play. The first frame, which builds the valley's meshes, is left out.
func Time(ctx context.Context, ride []*play.View, draw Draw, progress func(share float64)) (Frames, error) {
	draw(ride[0], ride[0], 1)
	var (
		report      = Frames{Villagers: len(ride[0].Villagers)}
		frames, own timing.Histogram
	)
	for elapsed := time.Duration(0); elapsed < gametime.At(int64(len(ride)-1)); report.Frames++ {
		if ctx.Err() != nil {
			return report, errStopped
		}
		tick := int(elapsed * gametime.TicksPerSecond / time.Second)
		progress(float64(tick) / float64(len(ride)-1))
		cost := draw(ride[tick], ride[tick+1], elapsed.Seconds()*gametime.TicksPerSecond-float64(tick))
		elapsed += cost.Whole
		frames.Add(cost.Whole)
		own.Add(cost.Own)
		report.Renderer, report.Quality = cost.Renderer, cost.Quality
		report.DrawCalls, report.Triangles = max(report.DrawCalls, cost.Calls), max(report.Triangles, cost.Triangles)
	}
	report.P50, report.P99, report.OwnP50 = frames.Milliseconds(0.5), frames.Milliseconds(0.99), own.Milliseconds(0.5)
	report.Slowest = frames.Milliseconds(1)
	report.Allocations = steadyAllocations(ride[len(ride)-2], ride[len(ride)-1], draw)
	return report, nil
}

// steadyAllocations draws some frames within one tick, and returns the median of their counts.
func steadyAllocations(before, now *play.View, draw Draw) uint64 {
	var counts [5]float64
	for i := range counts {
		already := allocated()
		draw(before, now, float64(i)/float64(len(counts)))
		counts[i] = float64(allocated() - already)
	}
	slices.Sort(counts[:])
	return uint64(stat.Quantile(0.5, stat.Empirical, counts[:], nil))
}

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// String gives the report in a few lines, for a person.
func (f Frames) String() string {
	return fmt.Sprintf("%d frames of a village of %d, at %s quality on %s\n"+
		"Frames: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\nOutside GL: median %.2f ms, and %d allocations in a steady frame\n"+
		"The largest: %d draw calls, %d triangles",
		f.Frames, f.Villagers, f.Quality, f.Renderer, f.P50, f.P99, f.Slowest, f.OwnP50, f.Allocations, f.DrawCalls, f.Triangles)
}
