package terrain_test

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/testkit/terraintest"
	"pedalvale/terrain"
)

var newLandscapes = []terrain.Landscape{terrain.Coast, terrain.Highlands}

func generate(t *testing.T, landscape terrain.Landscape, seed uint64, size int) *terrain.Land {
	t.Helper()
	land, err := terrain.Generate(landscape, seed, size)
	if err != nil {
		t.Fatal(err)
	}
	return land
}

func TestASmallLandOfAnyLandscapeKeepsThePromisesOfItsPlaces(t *testing.T) {
	for _, landscape := range newLandscapes {
		for _, size := range []int{129, 257, 513} {
			for seed := range uint64(2) {
				t.Run(fmt.Sprint(landscape, " size ", size, " seed ", seed), func(t *testing.T) {
					terraintest.Promises(t, generate(t, landscape, seed, size))
				})
			}
		}
	}
}

func TestALandIsStoredWithItsLandscape(t *testing.T) {
	land := generate(t, terrain.Coast, 1, 769)
	decoded, err := terrain.Decode(land.Encode())
	if err != nil || decoded.Landscape() != terrain.Coast || len(land.Places().Ascent) == 0 || !reflect.DeepEqual(decoded.Places(), land.Places()) {
		t.Errorf("the coast changed: %v", err)
	}
	unknown := bytes.Replace(unzip(t, land.Encode()), []byte(`"coast"`), []byte(`"desert"`), 1)
	if _, err := terrain.Decode(zip(unknown)); err == nil || !strings.Contains(err.Error(), "desert") {
		t.Errorf("an unknown landscape gave %v", err)
	}
	if bytes.Contains(unzip(t, valley(t, 1, 129).Encode()), []byte("landscape")) {
		t.Error("a valley is not stored as it was in the first release")
	}
}

// shareNear is that of the cells within a radius of the start for which something holds.
func shareNear(land *terrain.Land, radius float64, holds func(geom.Cell) bool) float64 {
	var all, some float64
	for c := range land.Places().Start.CellsAround(radius) {
		if !c.Centre().Within(radius, land.Places().Start) {
			continue
		}
		all++
		if holds(c) {
			some++
		}
	}
	return some / all
}

func TestSeedsDifferInLayoutAndLeaveRoomForATown(t *testing.T) {
	const townRadius = 215
	for _, landscape := range newLandscapes {
		// Neither figure changes when a land is turned or mirrored.
		var offCentre, water [2]float64
		for i := range 2 {
			land := generate(t, landscape, uint64(i+1), 1025)
			terraintest.Promises(t, land)
			gentle := shareNear(land, townRadius, func(c geom.Cell) bool { return land.Open(c) && land.Slope(c).Len() < 0.15 })
			if gentle < 0.7 {
				t.Errorf("%s %d: only %.2f of the town's ground is gentle", landscape, i+1, gentle)
			}
			offCentre[i] = land.Places().Start.Dist(geom.Vec2{X: 1024, Z: 1024})
			water[i] = shareNear(land, 600, func(c geom.Cell) bool { _, wet := land.Water(c); return wet })
		}
		if math.Abs(offCentre[0]-offCentre[1]) < 20 && math.Abs(water[0]-water[1]) < 0.01 {
			t.Errorf("%s: the towns are %.0f m off centre, with %.3f of water near", landscape, offCentre, water)
		}
	}
}

func TestTheNextSeedIsAnotherKindOfValley(t *testing.T) {
	// No figure changes when a land is turned or mirrored.
	type lie struct{ offCentre, water, upland float64 }
	var earlier []lie
	for seed := range uint64(5) {
		land := valley(t, seed, 1025)
		isWet := func(c geom.Cell) bool { _, wet := land.Water(c); return wet }
		isHigh := func(c geom.Cell) bool { return land.CellHeight(c) > 45 }
		this := lie{land.Places().Start.Dist(geom.Vec2{X: 1024, Z: 1024}), shareNear(land, 700, isWet), shareNear(land, 550, isHigh)}
		for other, that := range earlier {
			if math.Abs(this.offCentre-that.offCentre) < 20 && math.Abs(this.water-that.water) < 0.005 && math.Abs(this.upland-that.upland) < 0.03 {
				t.Errorf("seeds %d and %d lie alike: %+v and %+v", other, seed, that, this)
			}
		}
		earlier = append(earlier, this)
	}
}
