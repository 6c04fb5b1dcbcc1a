package scene

import (
	"math"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// The rider turns on the spot at a cabin's door, which sweeps the camera through it.
func TestABuildingFadesBeforeTheCameraReachesItAndComesBack(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	cabin := now.Structures[0]
	entered, opacity := false, 1.0
	for tick := range int64(200) {
		turned := math.Pi + 2*math.Pi*geom.Smoothstep(0, 150, float64(tick))
		next := later(now, tick)
		next.Riders = []sim.Rider{village.Rider(cabin.Site.At(0, cabin.Site.HalfDepth+3), cabin.Heading+turned)}
		scene, walls, was := compose(s, next), s.modelOf(&cabin).Mesh, opacity
		opacity = float64(len(copies(scene, walls)))
		for _, in := range copies(scene, walls, drawing.Veil) {
			opacity = float64(in.Dye.A) / 255
		}
		inside := cabin.Site.Dist(mesh.Under(scene.Eye)) == 0
		if entered = entered || inside; inside && opacity > 0 || math.Abs(opacity-was) > 0.35 {
			t.Fatalf("at tick %d the opacity goes from %v to %v, and the eye is inside: %v", tick, was, opacity, inside)
		}
	}
	if !entered || opacity != 1 {
		t.Errorf("the eye entered: %v; the opacity ends at %v", entered, opacity)
	}
}

func TestAVillagerNeverHidesTheRider(t *testing.T) {
	for place, solid := range map[[2]float64]bool{{0, 3}: true, {0, -3}: false, {1.5, -2}: true} {
		s, now := NewStage(), withVillager(sim.Villager{})
		now.Villagers[0].At = village.Start.At(place[0], place[1])
		if legs := copies(compose(s, now), s.body.Leg); len(legs) > 0 != solid {
			t.Errorf("at %v, %d legs are solid", place, len(legs))
		}
	}
}

func TestALanternThatTheCameraPassesNeverFillsThePicture(t *testing.T) {
	for place, solid := range map[[2]float64]bool{{-1.2, -5.5}: false, {0.3, -2}: false, {3, -1}: true, {0, 4}: true} {
		v := viewtest.NewVillage(1, 129)
		v.Add("lantern", place[0], place[1], 0)
		s, now := NewStage(), v.Snapshot(play.Standard)
		scene := compose(s, now)
		if got := len(copies(scene, s.modelOf(&now.Structures[len(now.Structures)-1]).Mesh)) > 0; got != solid {
			t.Errorf("at %v, solid is %v", place, got)
		}
	}
}
