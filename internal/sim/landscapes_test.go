package sim_test

import (
	"slices"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/terrain"
	"pedalvale/world"
)

func TestALandsOwnBuildingsAreOfferedOnlyThere(t *testing.T) {
	for _, landscape := range terrain.Landscapes {
		setup := playtest.NewSetup(playtest.WithStory("quests: []"))
		seat := play.Found(setup, 1, playtest.Must(terrain.Generate(landscape, 1, 257)))
		p := playtest.At(t, setup, seat)
		p.Press(hw.Build)
		offered := seat.View().Cursor.Kinds
		for id, home := range map[string]terrain.Landscape{"smokehouse": terrain.Coast, "bothy": terrain.Highlands, "cabin": landscape} {
			if slices.ContainsFunc(offered, func(k *world.Kind) bool { return k.ID == id }) != (home == landscape) {
				t.Errorf("%s is wrongly offered or withheld in the %s", id, landscape)
			}
		}
	}
}
