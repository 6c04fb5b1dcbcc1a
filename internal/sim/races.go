package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
)

// Race is a ride against the clock, kept so that it can be ridden again as a ghost. It is made to be JSON.
type Race struct {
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
	trackTicks = gametime.TicksPerSecond
	// startTrigger is how near to a course's start, in metres, a race must begin to be on that course.
	startTrigger = 8.0
	longestRace  = 30 * 60 * gametime.TicksPerSecond
)

// At returns where the race was after some ticks, on a curve that rounds the track's corners.
func (r *Race) At(ticks int64) geom.Vec2 {
	point := func(i int64) geom.Vec2 { return r.Track[min(max(i, 0), int64(len(r.Track)-1))] }
	nearest := (ticks + trackTicks/2) / trackTicks
	along := float64((ticks+trackTicks/2)%trackTicks) / trackTicks
	corner := point(nearest)
	in, out := point(nearest-1).Lerp(corner, 0.5), corner.Lerp(point(nearest+1), 0.5)
	return in.Lerp(corner, along).Lerp(corner.Lerp(out, along), along)
}

func (r *Record) bestRace(to geom.Vec2, practice bool) int {
	return slices.IndexFunc(r.Races, func(each Race) bool { return each.To == to && each.Practice == practice })
}

// Rival returns the player's best on the course that they are racing, or nil.
func (r *Record) Rival() *Race {
	if i := r.bestRace(r.Racing.To, r.Racing.Practice); i >= 0 && r.Racing.Track != nil && r.Races[i].From == r.Racing.From {
		return &r.Races[i]
	}
	return nil
}

// startsHere returns the index of the player's best race to a finish, if they are at its start, or else -1.
func (p *Player) startsHere(to geom.Vec2) int {
	if i := p.bestRace(to, p.input.Practice); i >= 0 && p.At.Within(startTrigger, p.Races[i].From) {
		return i
	}
	return -1
}

func (p *Player) startRace(to geom.Vec2) {
	p.Racing = Race{From: p.At, To: to, Practice: p.input.Practice, Track: []geom.Vec2{roughly(p.At)}}
	if i := p.startsHere(to); i >= 0 {
		p.Racing.From = p.Races[i].From
	}
	if p.Rematch != to {
		p.Rematch = geom.Vec2{}
	}
}

// roughly keeps a track short as JSON.
func roughly(p geom.Vec2) geom.Vec2 {
	return geom.Vec2{X: math.Floor(p.X*10) / 10, Z: math.Floor(p.Z*10) / 10}
}

// runRace starts a rematch at its line, and follows whichever race is under way.
func (p *Player) runRace(v *valley) {
	r := &p.Racing
	if r.Track == nil {
		if p.startsHere(p.Rematch) >= 0 {
			p.startRace(p.Rematch)
			v.tell(p, Asked, p.At, News{Topic: RematchBegun, Place: r.To})
		}
		return
	}
	r.Ticks++
	finished := p.At.Within(finishTrigger, r.To)
	if finished || r.Ticks%trackTicks == 0 {
		r.Track = append(r.Track, roughly(p.At))
	}
	fair := r.Practice == p.input.Practice && r.Ticks < longestRace
	if finished && fair {
		p.keepIfBest(v)
	}
	if finished || !fair {
		p.Racing = Race{}
		p.Rematch = geom.Vec2{}
	}
}

func (p *Player) keepIfBest(v *valley) {
	r, rival := p.Racing, p.Rival()
	switch i := p.bestRace(r.To, r.Practice); {
	case i < 0:
		p.Races = append(slices.Clip(p.Races), r)
	case rival == nil: // it began somewhere else
	case r.Ticks < rival.Ticks:
		v.tell(p, Completed, r.To, News{Topic: BestBeaten, Place: r.To, Amount: gametime.At(rival.Ticks - r.Ticks).Seconds()})
		p.Races = slices.Concat(p.Races[:i], []Race{r}, p.Races[i+1:])
	default:
		v.tell(p, Said, r.To, News{Topic: BestMissed, Amount: gametime.At(r.Ticks - rival.Ticks).Seconds()})
	}
}

func (p *Player) rematchGoal() (Goal, bool) {
	switch i := p.bestRace(p.Rematch, p.input.Practice); {
	case i < 0:
		return Goal{}, false
	case p.Racing.Track == nil:
		return Goal{Aim: ToStartRematch, At: p.Races[i].From, Place: p.Rematch}, true
	}
	return Goal{Aim: ToFinishRematch, At: p.Rematch, Place: p.Rematch}, true
}
