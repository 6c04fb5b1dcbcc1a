package play

import (
	"cmp"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
)

// Companion is someone who rides beside the rider. They are only seen, and nothing can touch them.
type Companion struct {
	sim.Rider
	Kind CompanionKind
	// Name is the same from view to view, and differs between two of a kind.
	Name string
	// Lead is how far ahead of the rider they are.
	Lead time.Duration
}

// CompanionKind says who a Companion is.
type CompanionKind uint8

// The kinds. A Pacer holds a share of the rider's level, and a Racer is the other side in a villager's race.
const (
	OwnGhost CompanionKind = iota
	HouseholdGhost
	Pacer
	Racer
	// Fellow is one of the view's Riders, in a race up a climb.
	Fellow
)

// company is those who ride with the rider.
type company struct {
	*seatContext
	ghosts []Ghost
	// field is those on the segment whose timing began on this tick.
	field      []starter
	fieldBegan int64
	// finished is the last attempt that was, and finishedAt its tick.
	finished   Attempt
	finishedAt int64
	// behind is where the rider has lately been, the nearest first.
	behind []geom.Vec2
}

type starter struct {
	kind   CompanionKind
	name   string
	splits Splits
}

// pacerEfforts are shares of the rider's strength: one that is soon passed, and one to work for.
var pacerEfforts = [...]float64{0.7, 1}

// keepUp is for each tick that is played.
func (c *company) keepUp() {
	const spacing, mostPoints = 3.0, 60
	p := c.player
	if len(c.behind) == 0 || !p.At.Within(spacing, c.behind[0]) {
		c.behind = slices.Insert(c.behind[:min(len(c.behind), mostPoints)], 0, p.At)
	}
	if p.Attempt.Began != c.fieldBegan {
		c.fieldBegan = p.Attempt.Began
		c.field = c.field[:0]
		if c.fieldBegan != 0 {
			c.lineUp(c.segment(p.Attempt.Segment))
		}
	}
}

func (c *company) segment(i int) *lanes.Segment { return &c.game.Village().World.Lanes().Segments[i] }

// lineUp has no pacers in a study's strict plan or with another model of motion, where they would not be at the rider's level.
func (c *company) lineUp(s *lanes.Segment) {
	const mostOthers = 3
	if own := c.ownBest(s); own != nil {
		c.field = append(c.field, starter{OwnGhost, c.words.Say("company.own_best"), own.Splits})
	}
	key, others := s.Key(), 0
	for _, g := range c.ghosts {
		if g.Segment == key && g.Rider != "" && others < mostOthers {
			c.field = append(c.field, starter{HouseholdGhost, g.Rider, g.Splits})
			others++
		}
	}
	if c.setup.Settings.Motion.Model != "effort" || c.player.Coach.Plan.Strict {
		return
	}
	for _, effort := range pacerEfforts {
		c.field = append(c.field, starter{Pacer, c.words.Say("company.pacer", "n", 100*effort), splitsAt(effort, s, &c.setup.Settings)})
	}
}

func (c *company) ownBest(s *lanes.Segment) *Ghost {
	key := s.Key()
	if i := slices.IndexFunc(c.ghosts, func(g Ghost) bool { return g.Segment == key && g.Rider == "" }); i >= 0 {
		return &c.ghosts[i]
	}
	return nil
}

// finish takes the pass that has just ended. If it is a best, it is the ghost from now on.
func (c *company) finish() Pass {
	passes := c.player.Figures.Passes
	timed := passes[len(passes)-1]
	s := c.segment(timed.Segment)
	pass := Pass{Key: s.Key(), Name: c.words.segmentNames[timed.Segment], Kind: s.Kind, Length: s.Length(), Gain: s.Gain()}
	for _, ticks := range timed.Ticks {
		pass.Splits = append(pass.Splits, gametime.At(ticks))
	}
	if best := c.ownBest(s); best == nil {
		c.ghosts = append(c.ghosts, Ghost{Segment: pass.Key, Splits: pass.Splits})
	} else {
		pass.Best = best.Splits.Whole()
		if pass.Splits.Whole() < pass.Best {
			best.Splits = pass.Splits
		}
	}
	c.finished = Attempt{Segment: timed.Segment, Along: s.Length(), Elapsed: pass.Splits.Whole(), Best: pass.Best, IsOver: true}
	c.finishedAt = c.game.Tick()
	return pass
}

func (c *company) attempt() *Attempt {
	const shown = 8 * gametime.TicksPerSecond
	a := &c.player.Attempt
	switch {
	case c.finished.IsOver && c.game.Tick()-c.finishedAt < shown:
		return new(c.finished)
	case a.Began == 0:
		return nil
	}
	now := &Attempt{Segment: a.Segment, Along: a.Along, Elapsed: gametime.At(c.game.Tick() - a.Began)}
	if len(c.field) > 0 && c.field[0].kind == OwnGhost {
		now.Best = c.field[0].splits.Whole()
	}
	return now
}

// companions takes a view that has its Trail, Quests and Rival.
func (c *company) companions(v *View) (all []Companion) {
	if v.Rival != nil {
		lead := v.Rival.Lead / max(v.Me().Speed, 1)
		all = append(all, Companion{v.Rival.Rider, OwnGhost, c.words.Say("company.own_race"), time.Duration(lead * float64(time.Second))})
	}
	if i := slices.IndexFunc(v.Quests, func(q Quest) bool { return q.IsRace }); i >= 0 {
		all = append(all, c.racer(-v.Quests[i].Lead, v.Trail))
	}
	if v.Group.Place > 0 {
		return append(all, c.rivalsOnClimb(v)...)
	}
	for i := range c.field {
		all = append(all, c.onSegment(i))
	}
	return all
}

func (c *company) onSegment(nth int) Companion {
	a, who := &c.player.Attempt, &c.field[nth]
	s, elapsed := c.segment(a.Segment), gametime.At(c.game.Tick()-a.Began)
	share, rate := who.splits.shareAt(elapsed)
	point := s.PointAt(float64(share * s.Timed()))
	side := [...]float64{1.1, -1.1, 1.7, -1.7}[nth%4]
	return Companion{c.riderAt(point.At, point.Ahead, side, rate*s.Timed()), who.kind, who.name, elapsed - who.splits.timeAt(a.Along/s.Timed())}
}

// racer rides on the rider's own way, as far ahead or behind as the race stands.
func (c *company) racer(lead time.Duration, ahead []geom.Vec2) Companion {
	const metresPerSecondOfLead, side, half = 4.0, 1.3, 2.0
	p, metres := c.player, float64(metresPerSecondOfLead*lead.Seconds())
	pointAt := func(metres float64) geom.Vec2 {
		if metres < 0 {
			return along(p.At, c.behind, -metres)
		}
		return along(p.At, ahead[min(1, len(ahead)):], metres)
	}
	direction := cmp.Or(pointAt(metres+half).Sub(pointAt(metres-half)).Unit(), geom.Dir(p.Heading))
	return Companion{c.riderAt(pointAt(metres), direction, side, p.Speed), Racer, c.words.Say("company.racer"), lead}
}

// along returns the place so many metres from a start by way of some points, or the last of them.
func along(from geom.Vec2, points []geom.Vec2, metres float64) geom.Vec2 {
	for _, to := range points {
		if from.Dist(to) > metres {
			return from.Add(to.Sub(from).Limit(metres))
		}
		metres -= from.Dist(to)
		from = to
	}
	return from
}

func (c *company) riderAt(middle, direction geom.Vec2, side, speed float64) sim.Rider {
	const legs hw.RPM = 85
	w, at := c.game.Village().World, middle.Add(direction.Right().Scale(side))
	r := sim.Rider{At: at, Height: w.HeightAt(at), Heading: direction.Heading(), Speed: speed}
	r.Grade = w.HeightAt(at.Add(direction)) - r.Height
	if speed > 0 {
		r.Legs = legs
	}
	return r
}
