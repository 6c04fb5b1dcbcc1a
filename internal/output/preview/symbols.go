package preview

import (
	"image/color"
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// symbol marks one sort of place. No two have both the same shape and a like colour.
type symbol struct {
	name    string
	outline []geom.Vec2
	colour  color.NRGBA
}

func newSymbol(name string, outline []geom.Vec2, rgb uint32) *symbol {
	return &symbol{name, outline, color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}}
}

var (
	start      = newSymbol("Start", []geom.Vec2{{Z: -13}, {X: 9, Z: 10}, {Z: 5}, {X: -9, Z: 10}}, 0xe5322d)
	forestNode = newSymbol("Forest node", polygon(16, 4), 0xb9f07a)
	rockNode   = newSymbol("Rock node", polygon(6, 8), 0xd5d9de)
	oreNode    = newSymbol("Ore node", polygon(4, 9), 0xf08a24)
	pen        = newSymbol("Goats' pen", rectangle(6, 6), 0xc05ac8)

	landmarkSymbols = map[terrain.LandmarkKind]*symbol{
		terrain.Summit:    newSymbol("Summit", polygon(3, 9), 0xffffff),
		terrain.Falls:     newSymbol("Falls", []geom.Vec2{{Z: 9}, {X: -8, Z: -5}, {X: 8, Z: -5}}, 0x4fd8ff),
		terrain.Shore:     newSymbol("Shore", polygon(16, 7), 0x2f6fe0),
		terrain.GreatTree: newSymbol("Great tree", star(8, 10, 6.5), 0x2fd06a),
		terrain.Stones:    newSymbol("Standing stones", rectangle(3.5, 8), 0xb9a8ff),
		terrain.Ruin:      newSymbol("Ruin", star(4, 10, 4), 0xffb3a0),
	}
	fixtureSymbols = map[terrain.FixtureKind]*symbol{
		terrain.Wall:     newSymbol("Wall", rectangle(9, 1), 0x2b2622),
		terrain.Gate:     newSymbol("Gate", rectangle(9, 2), 0xff7a00),
		terrain.Building: newSymbol("Building", []geom.Vec2{{Z: -7}, {X: 5, Z: -2}, {X: 5, Z: 5}, {X: -5, Z: 5}, {X: -5, Z: -2}}, 0xb5562f),
		terrain.Pickup:   newSymbol("Pickup", star(5, 8, 3.6), 0xffdc2e),
		terrain.Animal:   newSymbol("Animal", polygon(5, 5), 0xffffff),
		terrain.Patrol:   newSymbol("Patrol point", polygon(4, 3), 0xff5fa2),
	}
)

// symbols are in the legend's order.
var symbols = func() []*symbol {
	all := []*symbol{start, forestNode, rockNode, oreNode, pen}
	for _, kind := range terrain.LandmarkKinds() {
		all = append(all, landmarkSymbols[kind])
	}
	for _, kind := range terrain.FixtureKinds() {
		all = append(all, fixtureSymbols[kind])
	}
	return all
}()

func polygon(sides int, radius float64) []geom.Vec2 {
	corners := make([]geom.Vec2, sides)
	for i := range corners {
		corners[i] = geom.Dir(2 * math.Pi * float64(i) / float64(sides)).Scale(radius)
	}
	return corners
}

func star(points int, outer, inner float64) []geom.Vec2 {
	corners := polygon(2*points, outer)
	for i := 1; i < len(corners); i += 2 {
		corners[i] = corners[i].Scale(inner / outer)
	}
	return corners
}

func rectangle(halfWidth, halfHeight float64) []geom.Vec2 {
	return []geom.Vec2{{X: -halfWidth, Z: -halfHeight}, {X: halfWidth, Z: -halfHeight}, {X: halfWidth, Z: halfHeight}, {X: -halfWidth, Z: halfHeight}}
}
