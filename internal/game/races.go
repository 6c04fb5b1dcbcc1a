package game

import (
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/words"
)

// race is a ride against the clock, kept so that it can be ridden again as a ghost. It is made to be JSON.
type race struct {
	// From is the course's start, which a later best does not move.
	From geom.Vec2 `json:"from"`
	To   geom.Vec2 `json:"to"`
	// Practice races have bests of their own, which no one on a real bike has to beat.
	Practice bool  `json:"practice,omitempty"`
	Ticks    int64 `json:"ticks"`
	// Track has a place for every trackTicks, and then the last. It only grows.
	Track []geom.Vec2 `json:"track"`
}

const (
	trackTicks = TicksPerSecond
	// startTrigger is how near to a course's start, in metres, a race must begin to be on that course.
	startTrigger = 8.0
	longestRace  = 30 * 60 * TicksPerSecond
)

// Race is the rider's best to a place.
type Race struct {
	Place string
	// To names it in [Orders].
	To   geom.Vec2
	Time time.Duration
	// Chosen means that the rider has asked to ride it again.
	Chosen bool
}

// Rival is a ghost of the rider.
type Rival struct {
	Rider
	// Lead is how many metres nearer to the finish it is than the rider. Best is the time that it takes.
	Lead          float64
	Elapsed, Best time.Duration
}

func (g *Game) bestRace(to geom.Vec2, practice bool) int {
	return slices.IndexFunc(g.Races, func(r race) bool { return r.To == to && r.Practice == practice })
}

// rival returns the best on the course being raced, or nil.
func (g *Game) rival() *race {
	if i := g.bestRace(g.Racing.To, g.Racing.Practice); i >= 0 && g.Racing.Track != nil && g.Races[i].From == g.Racing.From {
		return &g.Races[i]
	}
	return nil
}

func (g *Game) startRace(to geom.Vec2) {
	at := g.riders[0].At
	g.Racing = race{From: at, To: to, Practice: g.practice, Track: []geom.Vec2{roughly(at)}}
	if i := g.bestRace(to, g.practice); i >= 0 && at.Within(startTrigger, g.Races[i].From) {
		g.Racing.From = g.Races[i].From
	}
	if g.Rematch != to {
		g.Rematch = geom.Vec2{}
	}
}

// roughly keeps a track short as JSON.
func roughly(p geom.Vec2) geom.Vec2 {
	return geom.Vec2{X: math.Floor(p.X*10) / 10, Z: math.Floor(p.Z*10) / 10}
}

// runRacing starts a rematch at its line, and follows whichever race is under way.
func (g *Game) runRacing() {
	r, at := &g.Racing, g.riders[0].At
	if r.Track == nil {
		if i := g.bestRace(g.Rematch, g.practice); i >= 0 && at.Within(startTrigger, g.Races[i].From) {
			g.startRace(g.Rematch)
			g.announce(Asked, at, g.say("goal.race_ghost", "place", g.nameOfSpot(r.To)))
		}
		return
	}
	r.Ticks++
	finished := at.Within(finishTrigger, r.To)
	if finished || r.Ticks%trackTicks == 0 {
		r.Track = append(r.Track, roughly(at))
	}
	fair := r.Practice == g.practice && r.Ticks < longestRace
	if finished && fair {
		g.keepIfBest()
	}
	if finished || !fair {
		g.Racing, g.Rematch = race{}, geom.Vec2{}
	}
}

func (g *Game) keepIfBest() {
	r, rival := g.Racing, g.rival()
	switch i := g.bestRace(r.To, r.Practice); {
	case i < 0:
		g.Races = append(slices.Clip(g.Races), r)
	case rival == nil: // it began somewhere else
	case r.Ticks < rival.Ticks:
		g.announce(Completed, r.To, g.say("news.race_best", "place", g.nameOfSpot(r.To), "seconds", words.Tenths(TimeAt(rival.Ticks-r.Ticks).Seconds())))
		g.Races = slices.Concat(g.Races[:i], []race{r}, g.Races[i+1:])
	default:
		g.announce(Said, r.To, g.say("news.race_behind", "seconds", words.Tenths(TimeAt(r.Ticks-rival.Ticks).Seconds())))
	}
}

func (g *Game) rematchGoal() (Goal, bool) {
	i := g.bestRace(g.Rematch, g.practice)
	switch {
	case i < 0:
		return Goal{}, false
	case g.Racing.Track == nil:
		return Goal{Kind: Errand, At: g.Races[i].From, Text: g.say("goal.race_start", "place", g.nameOfSpot(g.Rematch))}, true
	}
	return Goal{Kind: Errand, At: g.Rematch, Text: g.say("goal.race_ghost", "place", g.nameOfSpot(g.Rematch))}, true
}

func (g *Game) describeRaces() (races []Race) {
	for _, r := range g.Races {
		if r.Practice == g.practice {
			races = append(races, Race{g.nameOfSpot(r.To), r.To, TimeAt(r.Ticks), r.To == g.Rematch})
		}
	}
	return races
}

// at returns where the race was after some ticks, on a curve that rounds the track's corners.
func (r *race) at(ticks int64) geom.Vec2 {
	point := func(i int64) geom.Vec2 { return r.Track[min(max(i, 0), int64(len(r.Track)-1))] }
	nearest := (ticks + trackTicks/2) / trackTicks
	along, corner := float64((ticks+trackTicks/2)%trackTicks)/trackTicks, point(nearest)
	in, out := point(nearest-1).Lerp(corner, 0.5), corner.Lerp(point(nearest+1), 0.5)
	return in.Lerp(corner, along).Lerp(corner.Lerp(out, along), along)
}

func (g *Game) describeRival() *Rival {
	const ghostLegs = 85
	best := g.rival()
	if best == nil {
		return nil
	}
	ticks := min(g.Racing.Ticks, best.Ticks)
	at, step := best.at(ticks), best.at(ticks+1).Sub(best.at(ticks-1))
	ghost := Rider{At: at, Height: g.village.world.Footing(at).Height, Heading: step.Heading()}
	if ticks < best.Ticks {
		ghost.Speed, ghost.Legs = step.Len()*TicksPerSecond/2, ghostLegs
	}
	return &Rival{ghost, g.riders[0].At.Dist(best.To) - at.Dist(best.To), TimeAt(g.Racing.Ticks), TimeAt(best.Ticks)}
}
