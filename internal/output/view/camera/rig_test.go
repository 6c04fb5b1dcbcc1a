package camera

import (
	"math"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
)

const frame = 1.0 / 30

var village = viewtest.NewVillage(1, 257)

func checkClear(t *testing.T, now *play.View, c Camera) {
	t.Helper()
	at, height := mesh.Under(c.Eye), float64(c.Eye[1])
	if !(height > now.Land.Height(at)+near) {
		t.Fatalf("the eye at %v is in the ground", c.Eye)
	}
}

// The rider blunders about, sliding along walls and over banks, with the camera at every pitch.
func TestTheCameraMovesSmoothlyStaysClearAndKeepsTheRiderInView(t *testing.T) {
	now := village.Snapshot(play.Standard)
	for i, from := range []geom.Vec2{village.Start.At(-10, 24), village.Start.At(12, 31), now.Land.Places().Waterfall} {
		var rig Rig
		var last Camera
		var lastMoved, lastTurned mesh.Vec
		at, heading := village.Move(from, from, 0.6), 0.0
		for step := range 6000 {
			heading += 1.8 * frame * (2*geom.Chance(uint64(i), step/40, 0) - 1)
			if !at.Within(22, from) {
				heading += geom.Clamp(geom.Wrap(from.Sub(at).Heading()-heading), -0.1, 0.1)
			}
			at = village.Move(at, at.Add(geom.Dir(heading).Scale(5*frame)), 0.6)
			rider := village.Rider(at, heading)
			pitch := math.Sin(float64(step) / 200)
			c := rig.Aim(now, rider, pitch, float64(step)*frame, frame)
			checkClear(t, now, c)
			// A jerk is a change in how the camera moves, from one frame to the next.
			moved, turned := c.Eye.Sub(last.Eye), c.Focus.Sub(c.Eye).Normalize().Sub(last.Focus.Sub(last.Eye).Normalize())
			if metres, radians := moved.Sub(lastMoved).Len(), turned.Sub(lastTurned).Len(); step > 1 && (metres > 0.25 || radians > 0.03) {
				t.Fatalf("ride %d, step %d: the camera jerks by %v m and %v radians", i, step, metres, radians)
			}
			last, lastMoved, lastTurned = c, moved, turned
			toClip, _ := c.Matrices(16.0 / 9)
			if view := FrustumOf(toClip); !view.SeesBall(mesh.Above(at, rider.Height+1), 0) {
				t.Fatalf("ride %d, step %d: the rider at %v is out of the picture of %+v", i, step, at, c)
			}
		}
	}
}

func TestACalmCameraIgnoresSpeedAndSlopeAndDoesNotOrbit(t *testing.T) {
	for _, state := range []play.State{play.Standard, play.Start} {
		now := village.Snapshot(state)
		racing := *now.Me()
		racing.Speed, racing.Grade = 12, -0.2
		for _, calm := range []bool{false, true} {
			first, later := (&Rig{Calm: calm}).Aim(now, now.Riders[0], 0, 0, 0), (&Rig{Calm: calm}).Aim(now, racing, 0, 20, 0)
			if (first == later) != calm {
				t.Errorf("%v, calm %v: from %+v to %+v", state, calm, first, later)
			}
		}
	}
}

func TestPitchRaisesTheCamera(t *testing.T) {
	now := village.Snapshot(play.Standard)
	last := float32(math.Inf(-1))
	for _, pitch := range []float64{-1, 0, 1} {
		rider := *now.Me()
		eye := new(Rig).Aim(now, rider, pitch, 0, 0).Eye
		if eye[1] < last+0.5 {
			t.Errorf("at pitch %v the eye is at %v, after %v", pitch, eye[1], last)
		}
		last = eye[1]
	}
}

func TestTheBirdsEyeIsEasedToAndHasNorthUp(t *testing.T) {
	riding, building := village.Snapshot(play.Standard), village.Snapshot(play.InsertBuilding)
	building.Cursor.North++
	var rig Rig
	c := rig.Aim(riding, riding.Riders[0], 0, 0, 0)
	for step := range 60 {
		next := rig.Aim(building, building.Riders[0], 0, float64(step)*frame, frame)
		if jump := next.Eye.Sub(c.Eye).Len(); jump > 2.5 {
			t.Fatalf("the eye jumps %v m at step %d", jump, step)
		}
		c = next
		checkClear(t, building, c)
	}
	toClip, _ := c.Matrices(1)
	onScreen := func(at geom.Vec2) (x, y float64) {
		p := toClip.Mul4x1(mesh.Above(at, building.Land.Height(building.Cursor.At)).Vec4(1))
		return float64(p[0] / p[3]), float64(p[1] / p[3])
	}
	if x, y := onScreen(building.Cursor.At); math.Abs(x) > 0.01 || y > -0.05 || y < -0.2 { // a little low, under its score
		t.Errorf("the ghost is at %v, %v", x, y)
	}
	if x, y := onScreen(building.Cursor.At.Add(geom.Dir(building.Cursor.North).Scale(5))); math.Abs(x) > 0.01 || y < 0.05 {
		t.Errorf("north of the ghost is at %v, %v", x, y)
	}
}

func TestTheOrbitCirclesTheVillage(t *testing.T) {
	now := village.Snapshot(play.Start)
	var rig Rig
	first := rig.Aim(now, now.Riders[0], 0, 0, 0)
	for step := range 240 {
		c := rig.Aim(now, now.Riders[0], 0, float64(step)/2, 0.5)
		checkClear(t, now, c)
		toClip, _ := c.Matrices(16.0 / 9)
		fountain := now.Structures[2]
		if view := FrustumOf(toClip); !view.SeesBall(mesh.Above(fountain.At, fountain.Floor), 0) {
			t.Fatalf("the fountain is out of view after %d s", step/2)
		}
		if turned := math.Abs(geom.Wrap(c.Heading - first.Heading)); step == 120 && turned < 3 {
			t.Errorf("the camera turned only %v in a minute", turned)
		}
	}
}

func TestTheCameraKeepsUpWithTheQuickestSteering(t *testing.T) {
	now := village.Snapshot(play.Standard)
	var rig Rig
	rider := *now.Me()
	for step := range 120 {
		rider.Heading = geom.Wrap(rider.Heading + 2*math.Pi*frame)
		if lag := geom.Wrap(rider.Heading - rig.Aim(now, rider, 0, float64(step)*frame, frame).Heading); lag < -1e-9 || lag > 2 {
			t.Fatalf("at step %d the camera is %v behind", step, lag)
		}
	}
}
