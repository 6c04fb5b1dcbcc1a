package villagers

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/rules"
)

// Rider is what villagers can tell of someone on a bike. It is made to be JSON, and its slices are replaced, never changed.
type Rider struct {
	// ID is the game's number for them.
	ID      int       `json:"id"`
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading,omitempty"`
	// Way is the next few points of their route, from the nearest, if the game leads them.
	Way []geom.Vec2 `json:"way,omitempty"`
	Readings
	// Recent has the readings of each of the last [RecentSeconds], the latest last.
	Recent []Readings `json:"recent,omitempty"`
	// Grade is in percent.
	Grade float64 `json:"grade,omitempty"`

	// Phase is one of [Phases], or empty for free riding.
	Phase       string  `json:"phase,omitempty"`
	Minutes     float64 `json:"minutes,omitempty"`
	MinutesLeft Figure  `json:"minutes_left,omitzero"`
	IsRacing    bool    `json:"racing,omitempty"`
	IsHauling   bool    `json:"hauling,omitempty"`
	// OverZone is the seconds for which their effort has stayed above their zone.
	OverZone float64 `json:"over_zone_s,omitempty"`
	// HasSetABest holds for a little while after a best time on a climb or a sprint.
	HasSetABest bool `json:"set_a_best,omitempty"`

	// Climb is the index of the named climb that they are on or will come to next, if ToClimb is known.
	// ToClimb is the metres to its start, and is negative once they are on it.
	Climb   int    `json:"climb,omitempty"`
	ToClimb Figure `json:"to_climb,omitzero"`
	// ToTop is the metres to its line, and ClimbBest the seconds of their best time on it.
	ToTop     Figure `json:"to_top,omitzero"`
	ClimbBest Figure `json:"climb_best,omitzero"`

	Past Past `json:"past,omitzero"`
	// Heard has the village tick on which each named rule last reached them.
	Heard Memory `json:"heard,omitempty"`
}

// Figure is a number that may be unknown.
type Figure = hw.Measure[float64]

// Readings are a rider's at one moment, in the order of readingNames.
type Readings struct {
	Of [len(readingNames)]Figure `json:"of"`
}

// readingNames are those that rules use.
var readingNames = [...]string{"cadence", "watts", "pulse", "effort", "speed"}

// The places of the readings.
const (
	Cadence = iota
	Watts
	Pulse
	Effort
	Speed
)

// RecentSeconds is how far back a mean or a trend can look.
const RecentSeconds = 120

// Phases are those of a shaped ride, and then the other plans.
var Phases = []string{"warm_up", "main", "work", "rest", "cool_down", "workout", "pulse_zone", "calibration"}

// Past is a rider's history before this ride.
type Past struct {
	RidesThisWeek Figure `json:"rides_this_week,omitzero"`
	// DaysAway is unknown before a first ride.
	DaysAway Figure `json:"days_away,omitzero"`
}

func valueOf(f Figure) float64 {
	if !f.Known {
		return math.NaN()
	}
	return f.Value
}

// mean is that of the known readings from some seconds ago until some fewer. It is unknown unless half of them are known.
func (r *Rider) mean(reading, from, until int) float64 {
	sum, known := 0.0, 0
	for i := max(0, len(r.Recent)-from); i < len(r.Recent)-until; i++ {
		if f := r.Recent[i].Of[reading]; f.Known {
			sum += f.Value
			known++
		}
	}
	if 2*known < from-until {
		return math.NaN()
	}
	return sum / float64(known)
}

func (r *Rider) trend(reading, seconds int) float64 {
	return r.mean(reading, seconds/2, 0) - r.mean(reading, seconds, seconds/2)
}

func (r *Rider) isPedalling() bool { return valueOf(r.Of[Cadence]) >= 10 }

// isFading goes by the cadence, which is the rider's own doing whatever sets the load.
func (r *Rider) isFading() bool {
	const lately, before, sunkTo = 10, 70, 0.88
	return r.isPedalling() && r.mean(Cadence, lately, 0) < float64(sunkTo*r.mean(Cadence, before, lately)) && r.Phase != "rest" && r.Phase != "cool_down"
}

// Nearest returns the rider whom someone at a place heeds.
func (s *Scene) Nearest(at geom.Vec2) *Rider {
	if len(s.Riders) == 0 {
		return new(Rider)
	}
	nearest := &s.Riders[0]
	for i := 1; i < len(s.Riders); i++ {
		if at.Dist(s.Riders[i].At) < at.Dist(nearest.At) {
			nearest = &s.Riders[i]
		}
	}
	return nearest
}

func (m *Mind) rider() *Rider { return m.scene.Nearest(m.v.At) }

func riderNumber(name, help string, within rules.Range, value func(*Rider) float64) builtin {
	return builtin{Name: name, Help: help, Range: within, MayBeUnknown: true, Number: func(m *Mind, _ args) float64 { return value(m.rider()) }}
}

func riderReading(reading int, help string) builtin {
	return riderNumber("rider_"+readingNames[reading], help, amount, func(r *Rider) float64 { return valueOf(r.Of[reading]) })
}

func riderPredicate(name, help string, holds func(*Rider) bool) builtin {
	return predicate(name, help, func(m *Mind) bool { return holds(m.rider()) })
}

var overSeconds = []rules.Param{{Name: "reading", OneOf: readingNames[:]}, {Name: "seconds", Range: rules.Range{Min: 2, Max: RecentSeconds}}}

var sensingTheRider = []builtin{
	riderReading(Cadence, "Turns of the pedals a minute."),
	riderReading(Watts, "The rider's power."),
	riderReading(Pulse, "Beats a minute. It is unknown without a believable pulse, and always at a kiosk."),
	riderReading(Effort, "The rider's power as a share of their level or their ceiling, whichever is less."),
	riderReading(Speed, "Kilometres an hour."),
	riderNumber("rider_grade", "The slope under the rider, in percent. It is negative downhill.", rules.Range{}, func(r *Rider) float64 { return r.Grade }),
	{Name: "rider_mean", Params: overSeconds, Range: amount, MayBeUnknown: true, Help: "The mean of a reading over the last 2 to 120 seconds.",
		Number: func(m *Mind, a args) float64 { return m.rider().mean(a[0].Choice, int(a[1].Number), 0) }},
	{Name: "rider_trend", Params: overSeconds, MayBeUnknown: true, Help: "The mean over the later half of those seconds, less that over the earlier half.",
		Number: func(m *Mind, a args) float64 { return m.rider().trend(a[0].Choice, int(a[1].Number)) }},
	riderPredicate("rider_climbing", "The rider is pedalling up a named climb, or up any slope of 4% or more.", func(r *Rider) bool {
		return r.isPedalling() && (r.Grade >= 4 || valueOf(r.ToClimb) <= 0)
	}),
	riderPredicate("rider_hauling", "The rider is pulling a cart.", func(r *Rider) bool { return r.IsHauling }),
	riderPredicate("rider_racing", "The rider is in a race, or is fleeing the goats.", func(r *Rider) bool { return r.IsRacing }),
	riderPredicate("rider_fading", "The rider's cadence over 10 s is 12% under that of the minute before, outside a rest or a cool-down.", (*Rider).isFading),
	riderPredicate("rider_resting", "The rider is not pedalling, or is in a shaped ride's rest.", func(r *Rider) bool { return !r.isPedalling() || r.Phase == "rest" }),
	riderPredicate("rider_over_zone", "The rider's effort is above their zone, as the HUD shows it.", func(r *Rider) bool { return r.OverZone > 0 }),
	riderNumber("seconds_over_zone", "How long it has stayed there.", amount, func(r *Rider) float64 { return r.OverZone }),
	riderPredicate("rider_set_best", "The rider has beaten their best on a climb or a sprint in the last 30 s.", func(r *Rider) bool { return r.HasSetABest }),
	riderNumber("climb_ahead", "Metres along the rider's route to the next named climb. It is 0 on one, and unknown if there is none.", amount,
		func(r *Rider) float64 { return max(0, valueOf(r.ToClimb)) }),
	riderNumber("climb_left", "Metres along that route to the top of the climb that the rider is on, or of the next.", amount, func(r *Rider) float64 { return valueOf(r.ToTop) }),
	riderNumber("climb_best", "The seconds of the rider's best time on that climb. It is unknown if they have none.", amount, func(r *Rider) float64 { return valueOf(r.ClimbBest) }),
	{Name: "ride_phase", Params: []rules.Param{{Name: "phase", OneOf: slices.Clone(Phases)}}, Help: "The ride is in this phase of its shape, or follows this sort of plan.",
		Predicate: func(m *Mind, a args) bool { return m.rider().Phase == a[0].Text }},
	riderNumber("ride_minutes", "How long the rider has pedalled on this ride.", amount, func(r *Rider) float64 { return r.Minutes }),
	riderNumber("ride_minutes_left", "What is left of a shaped ride or a workout. It is unknown on any other ride.", amount, func(r *Rider) float64 { return valueOf(r.MinutesLeft) }),
	riderNumber("rides_this_week", "The rider's earlier rides on a real bike since Monday. It is unknown for a guest.", amount, func(r *Rider) float64 { return valueOf(r.Past.RidesThisWeek) }),
	riderNumber("days_away", "Whole days since the rider's last ride on a real bike. It is unknown before their first, and for a guest.", amount, func(r *Rider) float64 { return valueOf(r.Past.DaysAway) }),
}
