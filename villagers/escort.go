package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/rules"
)

// escort is how a villager goes with the rider, until the rules next run. The zero escort does not.
type escort struct {
	IsOn bool `json:"on,omitempty"`
	// Pace is the share of the rider's level that the villager sets, or 0 for one who stays beside them.
	Pace float64 `json:"pace,omitempty"`
}

// A pacer is this many metres ahead of the rider. Passing one gains nothing, so none can be passed.
const leastLead, mostLead = 3.0, 18.0

// escorter is a villager who goes with a rider, by their IDs.
type escorter struct{ villager, rider int }

var escorting = []builtin{
	activity("cycle", "Moves on a bicycle, at three times a walk.", Cycling),
	action("go_alongside", "Goes beside the rider, with no need of a goal or of move. Add run or cycle: a runner sprints, but only a cyclist can always keep up.",
		func(m *Mind) { m.plans.Escort = escort{IsOn: true} }),
	{Name: "set_pace", Params: []rules.Param{{Name: "effort", Range: rules.Range{Min: 0.1, Max: 1.5}}},
		Help:   "As go_alongside, but 3 m in front. The villager pulls away, by up to 18 m, while rider_effort is under this share, and comes back while it is over.",
		Action: func(m *Mind, a args) { m.plans.Escort = escort{IsOn: true, Pace: a[0].Number} }},
	{Name: "rider_company", Range: amount, Help: "How many others go alongside the rider or set a pace. One who does so counts only the older of them, so `rider_company < 2` keeps it to two.",
		Number: func(m *Mind, _ args) float64 { return float64(m.company()) }},
}

// company counts those who come before the villager in going with their rider.
func (m *Mind) company() (others int) {
	rider := m.rider().ID
	for _, e := range m.scene.escorts {
		if e.villager == m.v.ID {
			break
		}
		if e.rider == rider {
			others++
		}
	}
	return others
}

// escortVelocity is that which takes the villager to their place by the rider, and keeps them there. It is false if the way is not plain.
func (m *Mind) escortVelocity() (velocity geom.Vec2, isPlain bool) {
	const closing, behind = 1.5, 2.5 // shares of the gap a second, and metres
	r, at, grid := m.rider(), m.v.At, m.scene.World.Grid()
	if !at.Within(plainSight, r.At) {
		return velocity, false
	}
	spot, ahead := m.placeBy(r)
	if !grid.LineFree(at, spot) { // as on a narrow bridge
		spot = r.At.Sub(ahead.Scale(behind))
	}
	return ahead.Scale(r.speed()).Add(spot.Sub(at).Scale(closing)), grid.LineFree(at, spot)
}

// placeBy puts the rider's company in two files, or a pacer on the way ahead.
func (m *Mind) placeBy(r *Rider) (spot, ahead geom.Vec2) {
	const aside, firstRank, betweenRanks = 1.55, 1.2, 2.6
	const pullingAway = 5.0 // metres a second, for a whole level of effort
	p, nth := m.plans, m.company()
	rank := float64(betweenRanks * float64(nth/2))
	side := float64(aside * float64(1-2*(nth%2)))
	if p.Escort.Pace == 0 {
		p.Lead = 0
		ahead = geom.Dir(r.Heading)
		return r.At.Add(ahead.Scale(firstRank - rank)).Add(ahead.Right().Scale(side)), ahead
	}
	if effort := r.Of[Effort]; effort.Known {
		p.Lead += float64(pullingAway * (p.Escort.Pace - effort.Value) * m.dt)
	}
	p.Lead = geom.Clamp(p.Lead, leastLead, mostLead)
	spot, ahead = r.onward(p.Lead + rank)
	return spot.Add(ahead.Right().Scale(side / 2)), ahead
}

// onward returns the place so many metres along the rider's way, and the direction there. With no way, that is straight on.
func (r *Rider) onward(metres float64) (at, ahead geom.Vec2) {
	const onTheWay = 6.0 // metres
	at, ahead = r.At, geom.Dir(r.Heading)
	if len(r.Way) > 1 && at.Within(onTheWay, r.Way[0]) {
		for _, next := range r.Way[1:] {
			ahead = next.Sub(at).Unit()
			if at.Dist(next) >= metres {
				break
			}
			metres -= at.Dist(next)
			at = next
		}
	}
	return at.Add(ahead.Scale(metres)), ahead
}

// speed is in metres a second.
func (r *Rider) speed() float64 { return math.Abs(r.Of[Speed].Value) / 3.6 }
