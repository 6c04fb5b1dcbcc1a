package sim

import (
	"slices"

	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// openings has the IDs of the finished buildings that wait, behind a ribbon, for a rider to pass. They are in use meanwhile.
type openings struct {
	*valley
	// waiting is replaced, never changed.
	waiting []int
}

// await takes a structure that has just been finished. If many wait, the oldest goes without.
func (o *openings) await(id int) {
	const most = 5
	if s := o.world.Structure(id); s.Kind.Form == world.Building && s.Kind.Group != world.Ways {
		o.waiting = append(slices.Clone(o.waiting[max(0, len(o.waiting)+1-most):]), id)
	}
}

// attend is for each tick that a player plays. It leaves a moment between two, so that each is seen.
func (o *openings) attend(p *Player) {
	const inSight, apart = 32.0, 3 * gametime.TicksPerSecond
	if len(o.waiting) == 0 || !o.village.Every(5) || o.tick < p.Senses.OpenedAt+apart {
		return
	}
	for i, id := range o.waiting {
		s := o.world.Structure(id)
		isReached := s != nil && (p.At.Within(inSight, s.Door()) || p.isLed() && o.isPassing(p, s.Door()))
		if s != nil && !isReached {
			continue
		}
		o.waiting = slices.Delete(slices.Clone(o.waiting), i, i+1)
		if isReached {
			p.Senses.OpenedAt = o.tick
			p.Figures.Opened++
			o.tell(p, Opened, s.Door(), News{Topic: BuildingOpened, Building: s.Kind, ID: id})
		}
		return
	}
}

func (o *openings) errands() (all []errand) {
	const most = 2
	for _, id := range o.waiting {
		if s := o.world.Structure(id); s != nil && len(all) < most {
			all = append(all, errand{Goal: Goal{Aim: ToOpenBuilding, At: s.Door(), Name: s.KindID}, worth: 110})
		}
	}
	return all
}
