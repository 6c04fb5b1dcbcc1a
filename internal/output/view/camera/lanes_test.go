package camera

import (
	"math"
	"testing"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/terrain/lanes"
)

// onScreen returns where a point is, from -1 to 1 each way.
func onScreen(c Camera, at mesh.Vec) (x, y float64) {
	toClip, _ := c.Matrices(16.0 / 9)
	p := toClip.Mul4x1(at.Vec4(1))
	return float64(p[0] / p[3]), float64(p[1] / p[3])
}

// The rider takes every lane both ways, at 60 km/h wherever its bends allow.
func TestOnTheLanesTheCameraIsSteadyAndShowsTheRiderAndTheWayAhead(t *testing.T) {
	const fastest, grip, braking, ahead = 60 / 3.6, 4.0, 3.0, 12.0
	country := viewtest.NewCountry(2, 513)
	now, tightest := country.Snapshot(play.Standard), 0.0
	for way := range now.Lanes.Ways {
		line := lanes.Segment{Points: now.Lanes.Ways[way].Points}
		var rig Rig
		var last Camera
		var lastMoved, lastTurned mesh.Vec
		for step, along, speed := 0, 0.0, 0.0; along < line.Length()-fastest*frame; step++ {
			speed = min(fastest, speed+braking*frame)
			for look := 0.0; look < 45; look += lanes.Spacing {
				speed = min(speed, math.Sqrt(grip/line.PointAt(along+look).Bend+2*braking*look))
			}
			along += speed * frame
			rider := country.OnLane(line.PointAt(along))
			rider.Speed, tightest = speed, max(tightest, line.PointAt(along).Bend)
			c := rig.Aim(now, rider, 0, float64(step)*frame, frame)
			checkClear(t, now, c)
			moved, turned := c.Eye.Sub(last.Eye), c.Focus.Sub(c.Eye).Normalize().Sub(last.Focus.Sub(last.Eye).Normalize())
			if metres, radians := moved.Sub(lastMoved).Len(), turned.Sub(lastTurned).Len(); step > 1 && (metres > 0.1 || radians > 0.012) {
				t.Fatalf("way %d at %.0f m: the camera jerks by %v m and %v radians", way, along, metres, radians)
			}
			last, lastMoved, lastTurned = c, moved, turned
			if x, y := onScreen(c, mesh.Above(rider.At, rider.Height+1)); math.Abs(x) > 0.25 || math.Abs(y) > 0.5 {
				t.Fatalf("way %d at %.0f m: the rider is at %.2f, %.2f", way, along, x, y)
			}
			next := line.PointAt(along + ahead)
			if x, y := onScreen(c, mesh.Above(next.At, next.Height)); math.Abs(x) > 0.8 || math.Abs(y) > 0.5 {
				t.Fatalf("way %d at %.0f m: the lane ahead is at %.2f, %.2f", way, along, x, y)
			}
		}
	}
	if tightest < 0.1 {
		t.Errorf("the tightest bend has a radius of %.0f m, which is no hairpin", 1/tightest)
	}
}
