//go:build cgo

package sound

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/play"
	"pedalvale/terrain"
)

// emitter is an ambient source at one of its places.
type emitter struct {
	*source
	// sounding is whether its level was last above 0, and present whether its place still exists.
	sounding, present bool
}

type emitterKey struct {
	ambient *soundfile.Ambient
	at      geom.Vec2
}

// lag is the seconds in which an ambient level follows its measures.
const lag = 0.25

func (s *scape) hearAmbience(now *play.View, seconds float64) {
	if now != nil {
		for _, a := range s.file.Ambient {
			if a.Land != "" && terrain.Landscape(a.Land) != now.Land.Landscape() {
				continue
			}
			level, pitch := a.By.At(s.measures), geom.Clamp(a.PitchBy.At(s.measures), 0.25, 4)
			forEachPlace(a, now, func(where place) {
				if a.Every == 0 {
					s.emitterAt(a, where, pitch).follow(a, level, pitch, seconds)
				} else if s.dice.Float64() < level*seconds/a.Every.Seconds() {
					s.playOnce(a.Clip, s.scattered(where, a.Spread), pitch)
				}
			})
		}
	}
	for key, e := range s.emitters {
		if !e.present {
			e.level = follow(e.level, 0, lag, seconds)
			if e.level == 0 {
				e.stop()
				e.discarded = true
				delete(s.emitters, key)
			}
		}
		e.present = false
	}
}

func forEachPlace(a *soundfile.Ambient, now *play.View, visit func(place)) {
	switch places := now.Land.Places(); {
	case len(a.Buildings) > 0:
		for i := range now.Structures {
			if b := &now.Structures[i]; b.Finished && slices.Contains(a.Buildings, b.Kind.ID) {
				visit(place{outside: true, at: above(b.At, b.Floor+1.5), facing: above(geom.Dir(b.Heading), 0)})
			}
		}
	case a.Landmark == string(terrain.Falls): // the landmark is a spot to look from
		if places.Waterfall != (geom.Vec2{}) {
			visit(onGround(now, places.Waterfall))
		}
	case a.Landmark != "":
		for _, l := range places.Landmarks {
			if string(l.Kind) == a.Landmark {
				visit(onGround(now, l.At))
			}
		}
	case a.Place != nil:
		visit(onGround(now, geom.Vec2{X: a.Place[0], Z: a.Place[1]}))
	default:
		visit(place{})
	}
}

// scattered picks a spot within spread metres of a place, and up among the branches.
func (s *scape) scattered(where place, spread float64) place {
	if spread == 0 {
		return where
	}
	if !where.outside {
		where = place{outside: true, at: s.listener.At}
	}
	off := geom.Dir(2 * math.Pi * s.dice.Float64()).Scale(spread * math.Sqrt(s.dice.Float64()))
	where.at.X, where.at.Y, where.at.Z = where.at.X+off.X, where.at.Y+spread/6, where.at.Z+off.Z
	return where
}

func (s *scape) emitterAt(a *soundfile.Ambient, where place, pitch float64) *emitter {
	key := emitterKey{a, geom.Vec2{X: where.at.X, Z: where.at.Z}}
	e := s.emitters[key]
	if e == nil {
		e = &emitter{source: s.newSource(a.Clip, where)}
		e.level = 0
		e.pitch = pitch
		e.loops = a.Loop
		s.emitters[key] = e
	}
	e.place = where
	e.present = true
	return e
}

func (e *emitter) follow(a *soundfile.Ambient, level, pitch, seconds float64) {
	e.level = follow(e.level, level, lag, seconds)
	e.pitch = follow(e.pitch, pitch, lag, seconds)
	switch sounding := e.level > 0; {
	case sounding && !e.sounding:
		if !a.Loop {
			e.level = level // its start is not to be faded away
		}
		e.play()
	case !sounding && a.WhenSilent == "pause":
		e.pause()
	case !sounding && a.WhenSilent == "stop":
		e.stop()
	}
	e.sounding = e.level > 0
}
