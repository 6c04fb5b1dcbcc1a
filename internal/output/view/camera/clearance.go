package camera

import (
	"pedalvale/internal/play"
)

// groundRoom is the height that the eye keeps, in metres. It keeps none from trees and
// buildings, since dodging them would throw it about: the scene fades them instead.
const groundRoom = 0.7

// overRises lifts a boom over any rise between its ends.
func (s shot) overRises(now *play.View) shot {
	const steps = 12
	for step := 4; step <= steps; step++ {
		share := float64(step) / steps
		s.up = max(s.up, (Surface(now, s.behind(s.back*share))+(groundRoom+0.8)*share-s.height)/share)
	}
	return s
}

// aboveGround lifts an eye that smoothing has left too low.
func (s shot) aboveGround(now *play.View) shot {
	s.up = max(s.up, Surface(now, s.behind(s.back))+groundRoom-s.height)
	return s
}
