package sim

import (
	"pedalvale/geom"
	"pedalvale/hw"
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
	p.Covered = 0
	if p.Stance != Planning {
		p.move(v)
	}
	p.countEffort()
}

func (p *Player) cyclePlainly(v *valley) {
	p.Stop()
	p.Stance = Riding
	p.changeGear(v)
	if p.Coach.IsOnCourse {
		p.Felt = p.Coach.Grade
	}
	p.countEffort()
}

func (p *Player) going() rider.Going {
	in := &p.input
	return rider.Going{
		Controls: hw.Controls{Steer: in.Steer, Forward: in.Forward, Brake: in.Brake}, Reading: in.Reading,
		Effort:      float64(p.exertion()*p.Fellow.boost()) / (1 + p.cartWeight()),
		CourseGrade: p.Coach.Grade, IsOnCourse: p.Coach.IsOnCourse,
	}
}

func (p *Player) move(v *valley) {
	covered, climbed := p.Ride(v.world, p.going(), &p.settings, gametime.TickSeconds)
	p.Covered = covered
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
	for _, flock := range v.Flocks() {
		for i := range flock.People {
			person := &flock.People[i]
			if !p.At.Within(reach, person.At) || person.Indoors(v.World) {
				continue
			}
			// Someone dead ahead is nudged to a side, and not carried along on the front wheel.
			right := geom.Dir(p.Heading).Right()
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
	props := w.Props()
	for i := range props {
		if !p.At.Within(rider.Radius+props[i].Kind.Radius, props[i].At) {
			continue
		}
		touched = true
		velocity := geom.Dir(p.Heading).Scale(p.Speed)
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
