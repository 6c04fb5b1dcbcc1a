package ground

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/world"
)

func TestEveryStreetIsPaintedUntilItIsTakenUp(t *testing.T) {
	borough := viewtest.NewBorough(1, 513, 3)
	cobbled := borough.Snapshot(play.Standard).Town
	gravel, bare := cobbled, cobbled
	gravel.Ranks, bare.Ranks, bare.Streets = nil, nil, nil
	var spots []geom.Vec2
	for _, street := range cobbled.Streets {
		if at := street.Line[len(street.Line)/2].At; street.Sort == world.SideStreet && FromLane(borough.Lanes(), at) == FarFromLane {
			spots = append(spots, at)
		}
	}
	if len(spots) < 2 {
		t.Fatalf("the town has %d side streets", len(spots))
	}

	g := New(borough.Land(), borough.Lanes(), 16)
	for _, c := range []struct {
		name string
		town *Town
		coat int
	}{{"bare", NewTown(&bare), 0}, {"gravel", NewTown(&gravel), gravelCoat}, {"taken up", NewTown(&bare), 0}, {"cobbles", NewTown(&cobbled), rutCoat}} {
		g.Lay(c.town)
		for _, at := range spots {
			patches := patchesFrom(g, at)
			patch := patches[slices.IndexFunc(patches, func(p *Patch) bool { return p.Holds(at) })]
			height, _ := topAt(patch.Surface, at)
			above, least := height-patch.Height(at), coatDepth*(float64(c.coat)-0.5)
			if above < least || above > 0.04 || c.coat == 0 && above > coatDepth/2 {
				t.Errorf("%s: at %v the top is %.4f m above the ground", c.name, at, above)
			}
		}
	}
}

func TestLeavingOutWhatCobblesHideLeavesNoHole(t *testing.T) {
	borough := viewtest.NewBorough(1, 513, 3)
	town := borough.Snapshot(play.Standard).Town
	g := New(borough.Land(), borough.Lanes(), 16)
	g.Lay(NewTown(&town))
	patches := patchesFrom(g, town.Square)
	for n := range 3000 {
		at := town.Square.Add(geom.Spiral(n))
		patch := patches[slices.IndexFunc(patches, func(p *Patch) bool { return p.Holds(at) })]
		if height, _ := topAt(patch.Surface, at); height < patch.Height(at)-0.01 {
			t.Fatalf("nothing is drawn at %v", at)
		}
	}
}
