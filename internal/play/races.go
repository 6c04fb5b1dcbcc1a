package play

import (
	"time"

	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Race is the rider's best to a place.
type Race struct {
	Place string
	// To names it in [Changes].
	To   geom.Vec2
	Time time.Duration
	// Chosen means that the rider has asked to ride it again.
	Chosen bool
}

// Rival is the ghost of the rider's best race.
type Rival struct {
	sim.Rider
	// Lead is how many metres nearer to the finish it is than the rider. Best is the time that it takes.
	Lead          float64
	Elapsed, Best time.Duration
}

func racesOf(at *seatContext, practice bool) (races []Race) {
	for _, r := range at.player.Races {
		if r.Practice == practice {
			races = append(races, Race{Place: at.words.spot(r.To), To: r.To, Time: gametime.At(r.Ticks), Chosen: r.To == at.player.Rematch})
		}
	}
	return races
}

func rivalOf(at *seatContext) *Rival {
	const ghostLegs = 85
	p := at.player
	best := p.Rival()
	if best == nil {
		return nil
	}
	ticks := min(p.Racing.Ticks, best.Ticks)
	here, step := best.At(ticks), best.At(ticks+1).Sub(best.At(ticks-1))
	ghost := sim.Rider{At: here, Height: at.game.Village().World.HeightAt(here), Heading: step.Heading()}
	if ticks < best.Ticks {
		ghost.Speed = step.Len() * gametime.TicksPerSecond / 2
		ghost.Legs = ghostLegs
	}
	return &Rival{Rider: ghost, Lead: p.At.Dist(best.To) - here.Dist(best.To), Elapsed: gametime.At(p.Racing.Ticks), Best: gametime.At(best.Ticks)}
}
