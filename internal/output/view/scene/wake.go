package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// wake is the last few puffs that a back wheel threw up, each at its place in turn.
type wake [7]struct {
	at       mesh.Vec
	turn     int
	strength float64
}

// addWake raises dust behind a quick rider, or spray in the rain, or powder in the snow.
func (s *Stage) addWake(r sim.Rider, w *wake) {
	const apart = 0.07 // seconds
	if s.Calm {
		return
	}
	turns := s.outlook.Seconds / apart
	if puff := &w[int(turns)%len(w)]; puff.turn != int(turns) {
		puff.at, puff.turn = mesh.Above(r.At.Sub(geom.Dir(r.Heading).Scale(0.7)), r.Height), int(turns)
		puff.strength = geom.Smoothstep(3, 7, r.Speed) * max(0.35+0.65*r.Rough, s.now.Weather.Rain, s.now.Weather.Snow)
	}
	colour := s.dimmed(dust.Mix(palette.Glass, s.now.Weather.Rain).Mix(palette.White, s.now.Weather.Snow))
	for _, puff := range w {
		if life := (turns - float64(puff.turn)) / float64(len(w)); life >= 0 && life < 1 && puff.strength > 0 {
			at := s.facingEye(puff.at).Move(0.3*life*math.Sin(2.4*float64(puff.turn)), 0.14+0.22*life, 0)
			s.out.Add(drawing.Glow, s.air.Spark, drawing.Instance{Pose: at.Sized(0.14 + 0.24*life), Dye: colour.Faded(0.8 * puff.strength * (1 - life))})
		}
	}
}

// wobble is the lean of a bike that has just met something.
func (s *Stage) wobble(r sim.Rider) (lean float64) {
	const lasts, reach = 0.8, 8
	for i := range s.now.Events {
		e := &s.now.Events[i]
		if age := s.outlook.Seconds - seconds(e.Tick); e.Kind == sim.Bumped && age > 0 && age < lasts && e.At.Within(reach, r.At) && !s.Calm {
			lean += 0.16 * math.Sin(20*age) * (1 - age/lasts) * (1 - age/lasts)
		}
	}
	return lean
}
