package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/nav"
)

// plans is what a villager is in the middle of. Its JSON is part of [Saved].
type plans struct {
	// Turn is the angle by which they have yet to turn.
	Turn float64 `json:"turn,omitempty"`
	// IsPressed is [IsPressed], as of the last time that they steered.
	IsPressed bool `json:"pressed,omitempty"`
	// IsAtEase means that they then saw no one, and went as they wished. They need not steer so often.
	IsAtEase bool `json:"at_ease,omitempty"`
	// Doing is what the last rule to fire asked for. It is Walking if that asked for nothing else.
	Doing Activity `json:"doing,omitempty"`
	// Escort is part of that. Lead is the metres by which a pacer means to be ahead of the rider.
	Escort escort  `json:"escort,omitzero"`
	Lead   float64 `json:"lead,omitempty"`
	Goal   goal    `json:"goal,omitzero"`
	// Tree is the index of the chosen tree, or -1. Picks counts choices, to vary them.
	Tree  int `json:"tree"`
	Picks int `json:"picks,omitempty"`
	// Shunned are the IDs of the last structures to which no way was found.
	Shunned [4]int `json:"shunned,omitzero"`

	Errand errand `json:"errand,omitzero"`
	// Seeking lists, in order, the kinds of load that have been asked for since loads were last handed out.
	Seeking [4]purpose `json:"seeking,omitzero"`

	// Route is being walked toward Points[Leg]. Came is the one before, for reverse_path.
	Route nav.Route   `json:"route,omitzero"`
	Leg   int         `json:"leg,omitempty"`
	Came  []geom.Vec2 `json:"came,omitempty"`
	// Ticket names the route that was asked for and has not come.
	Ticket int64 `json:"ticket,omitempty"`
	// Stretch means that something keeps the villager from the last few metres to the goal.
	Stretch bool `json:"stretch,omitempty"`
	// Anchor is where the villager last made progress.
	Anchor geom.Vec2 `json:"anchor,omitzero"`

	// These are in seconds. NoWay, NoTree and NoLoad count down to the next
	// search, after one that failed, and Shunning to forgetting Shunned.
	Timer    float64 `json:"timer,omitempty"`
	Worked   float64 `json:"worked,omitempty"`
	Hindered float64 `json:"hindered,omitempty"`
	Stalled  float64 `json:"stalled,omitempty"`
	NoWay    float64 `json:"no_way,omitempty"`
	NoTree   float64 `json:"no_tree,omitempty"`
	NoLoad   float64 `json:"no_load,omitempty"`
	Shunning float64 `json:"shunning,omitempty"`
}

const noTree = -1

// Seconds between searches that fail, and for which a place with no way to it is passed over.
const retryAfter, shunFor = 8.0, 60.0

// TakeRoute gives the villager the route that an [AskRoute] intent asked for. One
// for a goal that has since changed is dropped.
func (v *Villager) TakeRoute(ticket int64, route nav.Route) {
	const nowhere = 4.0 // metres
	p := &v.plans
	if ticket != p.Ticket || ticket == 0 {
		return
	}
	p.Ticket = 0
	p.Route = route
	p.Leg = 0
	if len(route.Points) == 0 || route.Partial && route.Points[len(route.Points)-1].Within(nowhere, v.At) {
		p.Route = nav.Route{}
		p.NoWay = retryAfter
		if id := p.Goal.structure(); id != 0 && !p.shuns(id) {
			p.Shunned = [4]int{id, p.Shunned[0], p.Shunned[1], p.Shunned[2]}
			p.Shunning = shunFor
		}
	}
}

// isHurrying is true of those who go too fast, or too close to others, to steer only on the beat.
func (p *plans) isHurrying() bool {
	return p.IsPressed || p.Escort.IsOn || p.Doing == Running || p.Doing == Cycling
}

func (p *plans) shuns(id int) bool {
	return id == p.Shunned[0] || id == p.Shunned[1] || id == p.Shunned[2] || id == p.Shunned[3]
}

// Goal returns where the villager is bound, or zero for nowhere.
func (v *Villager) Goal() geom.Vec2 { return v.plans.Goal.At }

// Route returns the way that the villager is walking, and the index of the point that they are walking to.
// That is past the last point once they have walked it all. The caller must not change the points.
func (v *Villager) Route() (route nav.Route, next int) {
	return v.plans.Route, min(v.plans.Leg, len(v.plans.Route.Points))
}

// Digest sums up where the villager is, and what they need, hold and plan, for finding the tick
// at which two runs part. It is cheap, and it may differ between versions.
func (v *Villager) Digest() uint32 {
	p, mixed := &v.plans, uint64(0)
	for _, value := range [...]float64{
		v.At.X, v.At.Z, v.Energy, v.Satiety, v.Cheer, float64(v.Count), float64(v.Workshop),
		p.Timer, p.Worked, float64(p.Ticket), p.Goal.At.X, p.Goal.At.Z, float64(p.Errand.Count),
	} {
		mixed = (mixed ^ math.Float64bits(value)) * 0x9e3779b97f4a7c15
		mixed ^= mixed >> 29
	}
	return uint32(mixed >> 32)
}
