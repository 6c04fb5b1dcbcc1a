package sim

import (
	"math"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
	"pedalvale/world"
)

func (p *Player) rest() {
	p.Stop()
	p.Rested++
}

// pedal earns a player's energy and, unless they are planning, moves them.
func (p *Player) pedal(v *valley) {
	earned := p.Earn(p.input.Reading, &p.settings, gametime.TickSeconds)
	p.Figures.Energy += earned
	v.earned += earned
	p.changeGear(v)
	if p.Stance != Planning {
		p.move(v)
	}
	p.countEffort()
}

func (p *Player) cyclePlainly(v *valley) {
	p.Stop()
	p.Stance = Riding
	p.changeGear(v)
	p.countEffort()
}

func (p *Player) move(v *valley) {
	in := &p.input
	hands := hw.Controls{Steer: in.Steer, Forward: in.Forward, Brake: in.Brake}
	covered, climbed := p.Ride(v.world, hands, in.Reading, &p.settings, gametime.TickSeconds)
	p.Figures.Distance += covered
	p.Figures.Climb += climbed

	p.pushPeople(v.village)
	touchedProp := p.pushProps(v.world)
	if heldUp := covered < float64(0.9*p.Speed*gametime.TickSeconds); touchedProp || heldUp {
		p.feelBump(v)
	}
}

// pushPeople moves aside whoever the player touches. They never move the player.
func (p *Player) pushPeople(v *village.Village) {
	const reach = rider.Radius + villagers.Radius
	right := geom.Dir(p.Heading).Right()
	for _, flock := range v.Flocks() {
		for i := range flock.People {
			person := &flock.People[i]
			if !p.At.Within(reach, person.At) || person.Indoors(v.World) {
				continue
			}
			// Someone dead ahead is nudged to a side, and not carried along on the front wheel.
			nudge := right.Scale(p.Speed * gametime.TickSeconds)
			if person.At.Sub(p.At).Dot(right) < 0 {
				nudge = nudge.Scale(-1)
			}
			person.At = v.World.Grid().Slide(person.At, p.At.PushOut(person.At.Add(nudge), reach))
		}
	}
}

func (p *Player) pushProps(w *world.World) (touched bool) {
	const withBike = 400 // kilograms, as a prop feels a rider
	velocity := geom.Dir(p.Heading).Scale(p.Speed)
	for i, prop := range w.Props() {
		touched = touched || p.At.Within(rider.Radius+prop.Kind.Radius, prop.At)
		p.At = w.Bump(i, world.Body{At: p.At, Velocity: velocity, Radius: rider.Radius, Mass: withBike})
	}
	return touched
}

// feelBump announces the first touch of a wall, a trunk or a prop, and not the slide along it.
func (p *Player) feelBump(v *valley) {
	const gentle = 1.5 // metres a second
	if p.Speed > gentle && v.tick-p.Senses.TouchedAt > gametime.TicksPerSecond/2 {
		v.tell(p, Bumped, p.At, News{})
	}
	p.Senses.TouchedAt = v.tick
}

// changeGear steps the player's plan, if they have one. A plan that sets the load takes the gear buttons too.
func (p *Player) changeGear(v *valley) {
	rested := p.Rested
	p.Rested = 0
	planTakesGears := p.Coach.Active() && p.Coach.TakesGears()
	if p.Coach.Active() {
		p.followPlan(v, rested)
	}
	if !planTakesGears && p.Stance != Planning {
		p.Shift(p.input.Shift, &p.settings)
	}
}

func (p *Player) followPlan(v *valley, rested int64) {
	const longestRest = 30 * gametime.TicksPerSecond
	reading := p.input.Reading
	m := coach.Moment{Rider: p.Profile, Reading: reading, Pedalling: rider.Pedalling(reading), Eased: p.input.Eased}
	if p.Coach.Plan.Kind() == coach.Calibration && p.Coach.Elapsed > 0 && rested > longestRest { // rested legs would find too high a level
		m.Eased = true
	}
	if p.Coach.TakesGears() && p.Stance != Planning {
		m.Shift = p.input.Shift
	}
	p.Coach.Step(m)
	if p.Coach.TakesGears() { // so that harder steps are faster too
		load := p.settings.Load
		gears := (float64(p.Coach.Target)/p.Profile.Scale() - float64(load.Base)) / max(1, float64(load.GearStep))
		p.Shift(1+int(math.Round(gears))-p.Gear, &p.settings)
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
	case level == 0:
		v.tell(p, Said, p.At, News{Topic: CalibrationTooShort})
	default:
		profile := p.Profile
		profile.Level = level
		p.setProfile(profile)
		v.tell(p, Completed, p.At, News{Topic: LevelFound, Amount: float64(level)})
	}
}
