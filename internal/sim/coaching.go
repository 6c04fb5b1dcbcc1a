package sim

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// isOn reports whether the player is following a plan of a kind.
func (p *Player) isOn(kind coach.Kind) bool { return p.Coach.Active() && p.Coach.Plan.Kind() == kind }

func (p *Player) hasASetLength() bool { return p.Coach.Active() && p.Coach.Plan.Length() > 0 }

func (p *Player) isNearTheEnd() bool {
	const rideHome = 4 * time.Minute
	return p.hasASetLength() && p.Coach.Remaining() < rideHome
}

func (p *Player) follow(plan coach.Plan) {
	if p.Coach.TakesGears() { // its gear suited its load, and not the hills
		p.Gear = 1
	}
	p.Coach = coach.New(plan, gametime.TicksPerSecond)
	p.Shifted = 0
}

// changeGear steps the player's plan, if they have one. A plan that sets the load takes the gear buttons too.
func (p *Player) changeGear(v *valley) {
	rested := p.Rested
	p.Rested = 0
	shift := p.input.Shift
	if p.Stance == Planning || p.Coach.TakesGears() {
		shift = 0
	}
	if p.Coach.Active() {
		p.followPlan(v, rested)
	}
	if p.isOn(coach.Shaped) {
		p.keepToShape(shift)
		return
	}
	p.Shift(shift, &p.settings)
}

// keepToShape moves the gear as the ride's parts go by. What the player shifts stays added to it.
func (p *Player) keepToShape(shift int) {
	own := p.gearFor(p.Coach.Effort)
	p.Gear = own
	p.Shift(p.Shifted, &p.settings)
	before := p.Gear
	p.Shift(shift, &p.settings)
	if p.Gear != before {
		p.Shifted = p.Gear - own
	}
}

func (p *Player) gearFor(effort float64) int {
	return rider.GearFor(hw.Watts(effort)*p.strength(), &p.settings)
}

func (p *Player) followPlan(v *valley, rested int64) {
	const longestRest = 30 * gametime.TicksPerSecond
	reading := p.input.Reading
	m := coach.Moment{
		Rider: p.Profile, Reading: reading, Pedalling: rider.Pedalling(reading), Eased: p.input.Eased,
		Covered: p.Covered, IsOutdoors: p.input.Doing == Playing, IsHome: p.Journey.IsHome,
	}
	if p.Coach.Plan.Kind() == coach.Calibration && p.Coach.Elapsed > 0 && rested > longestRest { // rested legs would find too high a level
		m.Eased = true
	}
	if p.Coach.TakesGears() && p.Stance != Planning {
		m.Shift = p.input.Shift
	}
	p.Coach.Step(m)
	if p.Coach.TakesGears() { // so that harder steps are faster in the cadence model too
		p.Gear = rider.GearFor(p.Coach.Target, &p.settings)
	}
	if p.Coach.Done {
		p.endPlan(v)
	}
}

// endPlan leaves the player in the lowest gear, since they may be spent.
func (p *Player) endPlan(v *valley) {
	p.Gear = 1
	switch level := p.Coach.Level; {
	case p.Coach.Plan.Kind() == coach.Workout:
		v.tell(p, Completed, p.At, News{Topic: WorkoutDone, Name: p.Coach.Plan.Workout.Name})
	case p.Coach.Plan.Kind() == coach.Shaped:
		v.tell(p, Completed, p.At, News{Topic: RideDone})
	case level == 0:
		v.tell(p, Said, p.At, News{Topic: CalibrationTooShort})
	default:
		profile := p.Profile
		profile.Level = level
		p.setProfile(profile)
		topic := LevelFound
		if p.Coach.LevelIsLeast {
			topic = LeastLevelFound
		}
		v.tell(p, Completed, p.At, News{Topic: topic, Amount: float64(level)})
	}
}

// Asked returns the load that a workout asks for now, as far as the player's ceiling allows it.
func (p *Player) Asked() hw.Measure[hw.Watts] {
	if !p.isOn(coach.Workout) || !p.Coach.Sets || p.Coach.Waiting {
		return hw.Measure[hw.Watts]{}
	}
	return hw.Measured(min(p.Coach.Target, p.ceiling()))
}

// Planned is [Player.Asked], or in a shaped ride the watts that its gear is chosen for on level ground.
func (p *Player) Planned() hw.Measure[hw.Watts] {
	if p.isOn(coach.Shaped) && !p.Coach.Waiting {
		return hw.Measured(hw.Watts(p.Coach.Effort) * p.strength())
	}
	return p.Asked()
}
