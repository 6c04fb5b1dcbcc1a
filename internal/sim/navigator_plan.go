package sim

import (
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/route"
	"pedalvale/terrain/lanes"
)

// replanIfDue plans again every so often, and at once if there is a new errand or the player has left the route.
func (n *navigator) replanIfDue(p *Player, errands []errand) {
	const onTheClock, atLeisure, whenLost = 20 * gametime.TicksPerSecond, 90 * gametime.TicksPerSecond, 3 * gametime.TicksPerSecond
	const strayed, fewPoints = 14.0, 25
	j := &p.Journey
	keys := make([]Goal, len(errands))
	for i := range errands {
		keys[i] = errands[i].key()
	}
	age := n.tick - j.PlannedAt
	isOnRoute := len(j.points) > 0 && p.At.Within(strayed, j.points[j.Passed])
	isRunningOut := len(j.points)-j.Passed < fewPoints && !p.isOn(coach.Shaped) || j.Passed == len(j.points)-1
	isStale := age >= atLeisure || age >= onTheClock && (p.isOn(coach.Shaped) || p.isOn(coach.Workout) || !slices.Equal(keys, j.PlannedFor))
	hasNewErrand := slices.ContainsFunc(keys, func(key Goal) bool { return !slices.Contains(j.PlannedFor, key) })
	isDue := len(j.points) == 0 || isStale || age >= whenLost && (!isOnRoute || isRunningOut || hasNewErrand)
	if !isDue {
		return
	}
	j.PlannedAt = n.tick
	j.PlannedFor = keys

	// The next few seconds stay as they were, so that no turning comes as a surprise.
	const leastKept, keptSeconds = 15.0, 5.0
	var kept lanes.Route
	from, _ := n.lanes.Nearest(p.At, math.Inf(1))
	from = n.lanes.Facing(from, geom.Dir(p.Heading))
	before := p.At.Dist(n.lanes.At(from).At)
	if isOnRoute {
		last := min(j.Passed+int(max(leastKept, float64(keptSeconds*p.Speed))/lanes.Spacing), len(j.points)-1)
		kept, from = j.upTo(last), j.positions[last]
		before = n.lanes.LengthOf(kept)
		if j.turnsBack(last) {
			j.TurnedAt = n.tick
		}
	}
	request := n.request(p, errands, before)
	request.From = from
	request.Timed = n.timedAfter(p, kept)
	request.TurnedAgo = math.Inf(1)
	if j.TurnedAt > 0 {
		request.TurnedAgo = gametime.At(n.tick - j.TurnedAt).Seconds()
	}
	request.IsAtRest = !isOnRoute && (p.Speed < 1 || !p.At.Within(strayed, n.lanes.At(from).At))
	j.take(append(kept, n.roadMap.Plan(request)...), n.lanes)
	j.Waypoints = n.waypoints(p, errands)
}

// timedAfter returns one more than the index of the segment whose clock will be running after a route, or 0.
func (n *navigator) timedAfter(p *Player, kept lanes.Route) int {
	for _, a := range [...]*Attempt{&p.SecondAttempt, &p.Attempt} {
		if a.Began != 0 {
			return a.Segment + 1
		}
	}
	for point := range n.lanes.Walk(kept) {
		startsHere := func(s lanes.Segment) bool {
			return s.Points[1].At == point.At && s.Points[1].Ahead.Dot(point.Ahead) > 0
		}
		if i := slices.IndexFunc(n.lanes.Segments, startsHere); i >= 0 {
			return i + 1
		}
	}
	return 0
}

// request takes the metres to where the planned route will begin.
func (n *navigator) request(p *Player, errands []errand, before float64) route.Request {
	const reach, freeReach, slack, slowly = 15 * time.Minute, 8 * time.Minute, time.Minute, 2.5
	leadIn := time.Duration(before / max(p.Speed, slowly) * float64(time.Second))
	r := route.Request{Stale: n.staleness(&p.Journey), Monotony: 0.7, Finishing: 50}
	span := freeReach
	switch {
	case p.isOn(coach.Shaped):
		r.Punctuality = 3
		r.Finishing = map[coach.Shape]float64{
			coach.Steady: 50, coach.Hills: 110, coach.Intervals: 40, coach.Pyramid: 40, coach.Waves: 40, coach.Ascent: 110,
		}[p.Coach.Plan.Shaped.Shape]
	case p.isOn(coach.Workout): // its own ground matters more than getting home
		r.Punctuality = 0.6
		r.Monotony = 0.2
	}
	if r.Punctuality > 0 {
		r.HomeIn = (p.Coach.Remaining() - leadIn).Seconds()
		here, _ := n.stopFor(p.At)
		// A rider who is late must still be shown all the way home.
		span = max(min(p.Coach.Remaining(), reach), time.Duration(n.roadMap.MetresHome(here)/slowly)*time.Second) + slack
	}
	outlooks := p.Coach.Forecast(p.Profile.LevelOrGentle(), leadIn, route.Step, int(span/route.Step))
	var paces []pace
	for _, o := range outlooks {
		paces = slices.Compact(append(paces, p.paceFor(o)))
		r.Wishes = append(r.Wishes, route.Wish{Climbing: o.Climbing, Level: o.Level, Pace: len(paces) - 1})
	}
	r.Speed = func(pace int, grade float64) float64 {
		return float64(p.Journey.keepingOn(grade).share() * p.speedAt(paces[pace], grade))
	}
	for _, e := range errands {
		stop := route.Stop{Worth: e.worth, Patience: 500}
		stop.At, _ = n.stopFor(e.At)
		if e.isUrgent {
			stop.Patience = 100
		}
		r.Stops = append(r.Stops, stop)
	}
	return r
}

func (n *navigator) staleness(j *journey) []float64 {
	const forgotten = 20 * 60 * gametime.TicksPerSecond
	stale := make([]float64, n.roadMap.Pieces())
	for i, at := range j.RiddenAt {
		if at > 0 {
			stale[i] = max(0, 1-float64(n.tick-at)/forgotten)
		}
	}
	return stale
}

// pace is how a player will be loaded: by a coach's target or, without one, by a gear and a share of the hills.
type pace struct {
	target hw.Watts
	gear   int
	hills  float64
}

// paceFor rounds a target, so that a ramp has few paces.
func (p *Player) paceFor(o coach.Outlook) pace {
	const steps = 25 // in the player's strength
	if o.Target > 0 {
		step := float64(p.strength() / steps)
		return pace{target: hw.Watts(math.Round(float64(o.Target)/step) * step)}
	}
	if o.Effort == 0 {
		return pace{gear: p.Gear, hills: o.Hills}
	}
	return pace{gear: min(max(p.gearFor(o.Effort)+p.Shifted, 1), p.settings.Load.Gears), hills: o.Hills}
}

func (p *Player) speedAt(pace pace, grade float64) float64 {
	load := pace.target
	if pace.gear > 0 {
		load = rider.Load(pace.gear, float64(grade*pace.hills), &p.settings)
	}
	return rider.Cruise(p.effortOf(load), grade, &p.settings)
}

// learnPace compares each tick's riding with what would have been predicted. That covers
// the rider's cadence and braking, a bike that is worked by hand, and the other models of motion.
func (n *navigator) learnPace(p *Player) {
	const memory = 120.0 // seconds
	j := &p.Journey
	if !rider.Pedalling(p.input.Reading) || p.Stance == Planning || len(j.positions) == 0 {
		return
	}
	grade, fastest := n.roadMap.GroundAt(j.positions[j.Passed])
	k := j.keepingOn(grade)
	k.Ridden = geom.Lerp(k.Ridden, p.Speed, gametime.TickSeconds/memory)
	k.Foreseen = geom.Lerp(k.Foreseen, min(fastest, rider.Cruise(p.effortOf(p.Demand().Target), grade, &p.settings)), gametime.TickSeconds/memory)
}

// keeping is two fading sums of speeds, as they were and as they would have been predicted. It is made to be JSON.
type keeping struct {
	Ridden   float64 `json:"ridden,omitempty"`
	Foreseen float64 `json:"foreseen,omitempty"`
}

func (j *journey) keepingOn(grade float64) *keeping {
	const level = 0.025
	switch {
	case grade < -level:
		return &j.Keeping[0]
	case grade <= level:
		return &j.Keeping[1]
	}
	return &j.Keeping[2]
}

// share is 1 until there is something to go by.
func (k *keeping) share() float64 {
	const prior = 0.8
	return geom.Clamp((k.Ridden+prior)/(k.Foreseen+prior), 0.3, 3)
}

// waypoints are the errands and the landmarks that the route passes, and home if it ends there.
func (n *navigator) waypoints(p *Player, errands []errand) (all []waypoint) {
	j := &p.Journey
	add := func(goal Goal) {
		stop, _ := n.stopFor(goal.At)
		if i := slices.Index(j.points, n.lanes.At(stop).At); i >= 0 {
			all = append(all, waypoint{goal, i})
		}
	}
	for _, e := range errands {
		add(e.Goal)
	}
	isHomeward := p.isOn(coach.Shaped) && p.Coach.Part.Phase == coach.CoolDown
	for _, spot := range n.scout.atlas.spots {
		if spot.Landmark != "" && spot.Found && !isHomeward && n.lanes.Serves(spot.At) {
			add(Goal{Aim: ToVisit, At: spot.At, Place: spot.At})
		}
	}
	if last := len(j.points) - 1; j.points[last] == n.roadMap.Home() {
		all = append(all, waypoint{Goal{Aim: ToRideHome, At: j.points[last]}, last})
	}
	slices.SortStableFunc(all, func(a, b waypoint) int { return a.Point - b.Point })
	return all
}
