package scene

import (
	"testing"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

func companionOf(kind play.CompanionKind, name string, right, ahead float64) play.Companion {
	return play.Companion{Kind: kind, Name: name, Rider: village.Rider(village.Start.At(right, ahead), village.Start.Facing.Heading())}
}

func TestAGhostIsSeenThroughAndNoCompanionHidesTheRider(t *testing.T) {
	for _, c := range []struct {
		play.Companion
		solid, veiled int
	}{
		{companionOf(play.OwnGhost, "ahead", 0, 12), 0, 1},
		{companionOf(play.HouseholdGhost, "beside", 1.1, 0), 0, 1},
		{companionOf(play.OwnGhost, "in the rider's place", 0, 0), 0, 0},
		{companionOf(play.Pacer, "beside", 1.1, 0), 1, 0},
		{companionOf(play.Racer, "ahead", 0, 5), 1, 0},
		{companionOf(play.Pacer, "on the rider's wheel", 0, -2.5), 0, 0},
	} {
		s, now := NewStage(), village.Snapshot(play.Standard)
		now.Companions = []play.Companion{c.Companion}
		picture := compose(s, now)
		if solid, veiled := copies(picture, s.bicycle.Frame), copies(picture, s.bicycle.Frame, drawing.Veil); len(solid) != 1+c.solid || len(veiled) != c.veiled {
			t.Errorf("kind %d, %s: %d solid frames and %d veiled", c.Kind, c.Name, len(solid), len(veiled))
		}
	}
}

func TestPacersKeepJerseysOfTheirOwnAndMoveBetweenTicks(t *testing.T) {
	s, before := NewStage(), village.Snapshot(play.Standard)
	before.Villagers = nil
	before.Companions = []play.Companion{companionOf(play.Pacer, "Ada", 1, 4), companionOf(play.Pacer, "Bo", -1, 8)}
	first := copies(compose(s, before), s.body.Tunic)
	if colours := map[palette.Colour]bool{first[0].Dye: true, first[1].Dye: true, first[2].Dye: true}; len(colours) != 3 {
		t.Errorf("three riders wear %v", colours)
	}
	now := later(before, 1)
	now.Companions = []play.Companion{companionOf(play.Pacer, "Bo", -1, 9)}
	then := copies(s.Compose(before, now, 0.5, 16.0/9, drawing.Low), s.body.Tunic)
	moved := mesh.Under(then[1].Pose.Origin()).Dist(mesh.Under(first[2].Pose.Origin()))
	if len(then) != 2 || then[1].Dye != first[2].Dye || moved < 0.45 || moved > 0.55 {
		t.Errorf("once Ada has gone, Bo has moved %v m and changed from %v to %v", moved, first[2].Dye, then[1].Dye)
	}
}
