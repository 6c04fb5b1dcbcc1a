package scene

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/trail"
)

func TestEachDoorHasAFootpathWhichGoesRoundWhatIsBuiltOnIt(t *testing.T) {
	v, paths := viewtest.NewVillage(1, 257), new(footpaths)
	v.Add("cabin", 40, 10, -90)
	paths.wear(v.Snapshot(play.Standard), new(ground.Town))
	far := v.Structures()[len(v.Structures())-1].Door()
	right, ahead := v.Start.Local(paths.from[far][len(paths.from[far])/2])
	v.Add("fountain", right, ahead, 0)

	now, before := v.Snapshot(play.Standard), paths.from[far]
	paths.wear(now, new(ground.Town))
	for _, built := range now.Structures {
		path := paths.from[built.Door()]
		if built.Kind.HasDoor() && (len(path) == 0 || !path[0].Within(2*geom.CellSize, built.Door()) || !(trail.Ground{Obstacles: now.Obstacles}).IsOpen(path)) {
			t.Errorf("the %s has the path %v", built.KindID, path)
		}
	}
	if slices.Equal(before, paths.from[far]) || len(paths.mesh.Indices) == 0 {
		t.Error("the path under the fountain is unchanged, or none is drawn")
	}
}

func TestTheTrailAndSownFlowersAreDrawnUnlessHidden(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	bars := len(copies(compose(s, now), s.props.Cube, drawing.Glow))
	for i := range 10 {
		now.Trail = append(now.Trail, village.Start.At(0, 4*float64(i)))
	}
	now.Spots = []sim.Spot{{Landmark: "ruin", At: village.Start.At(0, 30), Drifts: 3}}
	if scene := compose(s, now); len(copies(scene, s.props.Cube, drawing.Glow)) != bars+2*8 || len(copies(scene, s.nature.Blooms)) != 3*14 {
		t.Errorf("%d more bars, and %d clumps", len(copies(scene, s.props.Cube, drawing.Glow))-bars, len(copies(scene, s.nature.Blooms)))
	}
	if s.HideTrail = true; len(copies(compose(s, now), s.props.Cube, drawing.Glow)) != bars {
		t.Error("the hidden trail is drawn")
	}
}
