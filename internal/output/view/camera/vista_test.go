package camera

import (
	"math"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// passing rides a lane past a landmark for 11 s, with the arrival at its start, and visits each frame. Prepare may change a view first.
func passing(t *testing.T, country *viewtest.Village, landmark geom.Vec2, calm bool, prepare func(*play.View), visit func(now *play.View, c, plain Camera)) {
	t.Helper()
	const speed = 5.0
	now, network := country.Snapshot(play.Standard), country.Lanes()
	now.Constraints.Assist = sim.HandsFree
	from, _ := network.Nearest(landmark, lanes.Beside)
	if way := &network.Ways[from.Way]; 2*from.Point > len(way.Points) {
		from = network.Turned(from)
	}
	line := lanes.Segment{Points: network.Ways[from.Way].Points}
	rig, unmoved := Rig{Calm: calm}, Rig{Calm: calm}
	for step := range 330 {
		along := network.At(from).Along + speed*frame*float64(step)
		if along > line.Length() {
			return
		}
		now.Tick, now.Riders[0] = int64(1000+step), country.OnLane(line.PointAt(along))
		now.Arrival = play.Arrival{}
		plain := unmoved.Aim(now, now.Riders[0], 0, 0, frame)
		if step < play.ArrivalTicks {
			now.Arrival = play.Arrival{Name: "Here", At: landmark, Tick: 1000}
		}
		prepare(now)
		visit(now, rig.Aim(now, now.Riders[0], 0, 0, frame), plain)
	}
}

func TestAnArrivalShowsTheLandmarkAndTheRiderAndComesBack(t *testing.T) {
	country, whole := viewtest.NewCountry(2, 513), 0
	for _, landmark := range country.Land().Places().Landmarks {
		if !country.Lanes().Serves(landmark.At) {
			continue
		}
		var last Camera
		var lastMoved mesh.Vec
		passing(t, country, landmark.At, false, func(*play.View) {}, func(now *play.View, c, plain Camera) {
			step := now.Tick - 1000
			checkClear(t, now, c)
			moved := c.Eye.Sub(last.Eye)
			if jerk, turn := moved.Sub(lastMoved).Len(), math.Abs(geom.Wrap(c.Heading-last.Heading))/frame; step > 1 && (jerk > 0.2 || turn > 1.8) {
				t.Fatalf("%v, step %d: the camera jerks by %v m, and turns %v radians a second", landmark, step, jerk, turn)
			}
			last, lastMoved = c, moved
			if x, y := onScreen(c, mesh.Above(now.Me().At, now.Me().Height+1)); math.Abs(x) > 0.6 || math.Abs(y) > 0.7 {
				t.Fatalf("%v, step %d: the rider is at %.2f, %.2f", landmark, step, x, y)
			}
			switch step {
			case 120:
				sight := country.Start.Centre
				if landmark.Kind == terrain.Falls {
					sight = now.Land.Places().Waterfall
				}
				toward := geom.Dir(c.Heading).Dot(sight.Sub(landmark.At).Unit())
				x, y := onScreen(c, mesh.Above(landmark.At, now.Land.Height(landmark.At)+2))
				if math.Abs(x) > 0.6 || math.Abs(y) > 0.7 || c.Eye[1] < plain.Eye[1]+3 || toward < 0.25 {
					t.Errorf("%v is at %.2f, %.2f from %+v, which looks %.2f toward its sight", landmark, x, y, c, toward)
				}
				if fresh := new(Rig).Aim(now, now.Riders[0], 0, 0, 30); fresh.Eye[1] < plain.Eye[1]+3 {
					t.Errorf("%v: a camera that starts now is at %v", landmark, fresh.Eye)
				}
			case 329:
				whole++
				if c != plain {
					t.Errorf("%v: the camera ends at %+v, not %+v", landmark, c, plain)
				}
			}
		})
	}
	if whole < 4 {
		t.Errorf("only %d arrivals were seen to their end", whole)
	}
}

func TestThereIsNoVistaForACalmCameraAndSteeringEndsOne(t *testing.T) {
	country := viewtest.NewCountry(2, 513)
	landmark := country.Land().Places().Landmarks[0].At
	passing(t, country, landmark, true, func(*play.View) {}, func(now *play.View, c, plain Camera) {
		if c != plain {
			t.Fatalf("at tick %d a calm camera is at %+v", now.Tick, c)
		}
	})
	for assist, ends := range map[sim.Assist]bool{sim.Unassisted: true, sim.HandsFree: false} {
		steer := func(now *play.View) {
			now.Constraints.Assist, now.Trail = assist, []geom.Vec2{now.Me().At}
			if now.Tick >= 1060 && now.Tick < 1070 {
				now.Me().Steer = 0.5
			}
		}
		back := false
		passing(t, country, landmark, false, steer, func(now *play.View, c, plain Camera) { back = back || now.Tick == 1110 && c == plain })
		if back != ends {
			t.Errorf("with assistance %d, the camera is back soon after a touch of the bars: %v", assist, back)
		}
	}
}

func TestASiteStaysInViewWhileACartsLoadRaisesIt(t *testing.T) {
	const speed, unloadsAt, beside, raisingTicks = 10.0, 13.0, 9.0, 90
	country := viewtest.NewCountry(2, 513)
	now, street, rig := country.Snapshot(play.Standard), country.Start, Rig{}
	site := street.At(beside, unloadsAt)
	for step := range raisingTicks {
		at := street.At(0, speed*frame*float64(step))
		now.Tick = int64(1000 + step)
		now.Riders[0] = sim.Rider{At: at, Height: now.Land.Height(at), Heading: street.Facing.Heading(), Speed: speed}
		now.Delivery = play.Arrival{Name: "Well", At: site, Tick: 1000}
		c := rig.Aim(now, now.Riders[0], 0, 0, frame)
		for _, shown := range [...]geom.Vec2{site, at} {
			isAhead := shown.Sub(mesh.Under(c.Eye)).Dot(geom.Dir(c.Heading)) > 0
			if x, y := onScreen(c, mesh.Above(shown, now.Land.Height(shown)+1)); !isAhead || math.Abs(x) > 0.8 || math.Abs(y) > 0.8 {
				t.Fatalf("step %d: %v is at %.2f, %.2f", step, shown, x, y)
			}
		}
	}
}
