package scene

import (
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
)

func TestAGhostIsSeenThroughAndNotAtAllWhereTheRiderIs(t *testing.T) {
	for ahead, want := range map[float64]int{0: 0, 12: 1} {
		s, now := NewStage(), village.Snapshot(play.Standard)
		now.Rival = &play.Rival{Rider: village.Rider(now.Me().At.Add(geom.Dir(now.Me().Heading).Scale(ahead)), now.Me().Heading)}
		picture := compose(s, now)
		if solid, veiled := copies(picture, s.bicycle.Frame), copies(picture, s.bicycle.Frame, drawing.Veil); len(solid) != 1 || len(veiled) != want {
			t.Errorf("%v m ahead: %d solid frames and %d veiled", ahead, len(solid), len(veiled))
		}
	}
}
