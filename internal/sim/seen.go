package sim

import (
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
	"pedalvale/villagers"
)

// updateSeen brings what the villagers can tell of the player up to date. It is for each tick that they play.
func (p *Player) updateSeen(v *valley, quests *questBook) {
	const bestIsNews, pointsShown = 30 * gametime.TicksPerSecond, 12
	seen := &p.Seen
	seen.Readings = p.readings()
	if v.setup.Shared { // where a rule could otherwise speak a visitor's pulse, or count it into the stored village
		seen.Of[villagers.Pulse] = villagers.Figure{}
	}
	way, _ := p.WayAhead()
	seen.Way = way[:min(len(way), pointsShown)]
	seen.Grade = float64(100 * p.Grade)
	seen.Phase = p.phase()
	seen.Minutes = p.Figures.Pedalling().Minutes()
	seen.MinutesLeft = villagers.Figure{Value: p.Coach.Remaining().Minutes(), Known: p.hasASetLength()}
	seen.IsRacing = quests.isChasing(p)
	seen.IsHauling = p.Hauling()
	seen.OverZone += gametime.TickSeconds
	isZoneSecret := v.setup.Shared && p.settings.Rider.EffortByPulse
	if p.Effort() != Hard || isZoneSecret {
		seen.OverZone = 0
	}
	seen.HasSetABest = p.BestSetAt > 0 && v.tick-p.BestSetAt < bestIsNews
	seen.Past = p.Recalled
	if v.village.Every(1) {
		seen.Recent = seen.Recent[max(0, len(seen.Recent)+1-villagers.RecentSeconds):]
		seen.Recent = append(seen.Recent, seen.Readings) // which writes only past the end of any earlier slice
		p.updateSeenClimb(v.world.Lanes())
	}
}

func (p *Player) updateSeenClimb(n *lanes.Network) {
	seen := &p.Seen
	seen.Climb, seen.ToClimb = p.nextClimb(n)
	seen.ToTop = villagers.Figure{}
	seen.ClimbBest = villagers.Figure{}
	if !seen.ToClimb.Known {
		return
	}
	seen.ToTop = hw.Measured(max(0, n.Segments[seen.Climb].Timed()+seen.ToClimb.Value))
	if seen.Climb < len(p.Bests) && p.Bests[seen.Climb] > 0 {
		seen.ClimbBest = hw.Measured(gametime.At(p.Bests[seen.Climb]).Seconds())
	}
}

func figureOf[T ~float64](m hw.Measure[T]) villagers.Figure {
	return villagers.Figure{Value: float64(m.Value), Known: m.Known}
}

func (p *Player) readings() (r villagers.Readings) {
	reading := p.input.Reading
	r.Of[villagers.Cadence] = figureOf(reading.Cadence)
	r.Of[villagers.Watts] = figureOf(reading.Power)
	r.Of[villagers.Pulse] = figureOf(reading.Pulse)
	r.Of[villagers.Effort] = villagers.Figure{Value: p.exertion(), Known: reading.Cadence.Known}
	r.Of[villagers.Speed] = hw.Measured(float64(3.6 * p.Speed))
	return r
}

func (p *Player) phase() string {
	if !p.Coach.Active() {
		return ""
	}
	return [...]string{
		coach.Workout: "workout", coach.HoldPulse: "pulse_zone", coach.Calibration: "calibration", coach.Shaped: string(p.Coach.Part.Phase),
	}[p.Coach.Plan.Kind()]
}

// nextClimb returns the one that the player is on, or else the first that their route rides to its end, and the metres to its start.
func (p *Player) nextClimb(n *lanes.Network) (segment int, metres villagers.Figure) {
	if a := &p.Attempt; a.Began != 0 && n.Segments[a.Segment].Kind == lanes.Climb {
		return a.Segment, hw.Measured(-a.Along)
	}
	ahead, _ := p.WayAhead()
	nearest := len(ahead)
	for each := range n.Segments {
		s := &n.Segments[each]
		if s.Kind != lanes.Climb {
			continue
		}
		start, finish, steps := s.Start().At, s.Finish().At, len(s.Points)-1
		for i := 0; i < nearest && i+steps < len(ahead); i++ {
			if ahead[i] == start && ahead[i+steps] == finish {
				segment, nearest = each, i
			}
		}
	}
	if nearest == len(ahead) {
		return 0, metres
	}
	return segment, hw.Measured(float64(float64(nearest) * lanes.Spacing))
}
