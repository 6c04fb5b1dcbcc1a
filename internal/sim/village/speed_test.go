package village_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/terrain"
)

func settled(b *testing.B, people, size int, changes ...playtest.Option) *playtest.Player {
	options := append([]playtest.Option{playtest.WithBuiltInStory}, changes...)
	p := playtest.NewOn(b, playtest.Must(terrain.Valley(1, size)), options...)
	p.Settle(people)
	return p
}

func BenchmarkTick(b *testing.B) {
	for _, c := range []struct{ people, size int }{{50, 769}, {1000, 769}, {10_000, 2049}} {
		b.Run(fmt.Sprint(c.people), func(b *testing.B) {
			p := settled(b, c.people, c.size)
			p.Run(40)
			b.ReportAllocs()
			for b.Loop() {
				p.Run(gametime.TickSeconds)
			}
		})
	}
}

// BenchmarkBurst runs in real time. A tick that takes over 33 ms would hold up a frame's snapshot.
func BenchmarkBurst(b *testing.B) {
	p := settled(b, 1000, 769, walkers)
	p.Run(11)
	runtime.GC()
	var worst time.Duration
	most := 0
	for b.Loop() {
		sendAllFar(p)
		clock := time.NewTicker(gametime.At(1))
		for range 3 * gametime.TicksPerSecond {
			<-clock.C
			began := time.Now()
			p.Run(gametime.TickSeconds)
			p.View()
			worst = max(worst, time.Since(began))
			most = max(most, len(p.Village().Folk.RoutesDue()))
		}
		clock.Stop()
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-tick-ms")
	b.ReportMetric(float64(most), "routes-in-flight")
}
