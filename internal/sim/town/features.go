package town

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

// featureSet has a bit for each of [world.Features].
type featureSet uint8

func bitOf(f world.Feature) featureSet { return 1 << slices.Index(world.Features, f) }

func (s featureSet) has(f world.Feature) bool { return s&bitOf(f) != 0 }

func (s featureSet) with(f world.Feature, present bool) featureSet {
	if present {
		return s | bitOf(f)
	}
	return s
}

// featuresAt returns all but [world.OnStreet]. They are those of the wild land, so building never takes one away.
func (t *Town) featuresAt(at geom.Vec2) featureSet {
	cell := at.Cell()
	features, known := t.features[cell]
	if !known {
		features = featuresOf(t.world.Wild(), cell.Centre())
		t.features[cell] = features
	}
	return features
}

func featuresOf(land *terrain.Land, at geom.Vec2) (features featureSet) {
	// These are in metres, but for the share of ground that is wooded.
	const bySquare, near, far, viewDrop, windyRise, wooded = 32.0, 20.0, 60.0, 4.5, 0.4, 0.25
	const directions = 8
	height := land.Height(at)
	var lowest, rise, woods float64
	isByWater := false
	for i := range directions {
		toward := geom.Dir(float64(float64(i) * (2 * math.Pi / directions)))
		near, far := at.Add(toward.Scale(near)), at.Add(toward.Scale(far))
		above := height - land.Height(far)
		rise += float64(above / directions)
		woods += float64(land.Forest(near.Cell()) / directions)
		if land.Forest(near.Cell()) < wooded {
			lowest = max(lowest, above)
		}
		for _, look := range [...]geom.Vec2{near, near.Lerp(far, 0.4)} {
			_, wet := land.Water(look.Cell())
			isByWater = isByWater || wet
		}
	}
	features = features.with(world.BySquare, at.Within(bySquare, land.Places().Start))
	features = features.with(world.View, lowest >= viewDrop)
	features = features.with(world.Wind, rise >= windyRise && woods < wooded)
	features = features.with(world.ByWoods, woods >= wooded)
	return features.with(world.ByWater, isByWater)
}
