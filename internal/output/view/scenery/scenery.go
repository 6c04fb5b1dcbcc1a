// Package scenery says how each landscape looks: its ground, water, horizon, plants and birds.
// What is built in a landscape's own manner is in package model.
package scenery

import (
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// Scenery is the look of one landscape.
type Scenery struct {
	Ground  Ground
	Water   Water
	Horizon Horizon
	Plants  Plants
	Birds   Birds
}

// Band is where something begins to show, and where it shows in full.
type Band struct{ From, To float64 }

// Ground is the colours of the land.
type Ground struct {
	// Grass is mottled with Lush and Dry, and gives way to Upland over the heights of Uplands.
	Grass, Lush, Dry, Upland, ForestFloor palette.Colour
	Uplands                               Band
	// Heath lies in drifts over the heights of Heaths. HeathShare is about how much of that ground they cover.
	Heath      palette.Colour
	Heaths     Band
	HeathShare float64
	// HeathDrift is the metres from one drift to the next.
	HeathDrift float64
	// Rock is banded with WarmRock. It shows over the grades of Cliffs, and just under the SnowLine.
	Rock, WarmRock palette.Colour
	Cliffs         Band
	SnowLine       float64
	// Crags is how thickly blocks stand on cliffs, and is 1 in a valley.
	Crags float64
	// HasFoothills clothes the land's rim in firs.
	HasFoothills bool
	// Sand is at the water's edge, and on all ground below the height BeachTop.
	Sand     palette.Colour
	BeachTop float64
}

// Water is the colours of the lake or the sea.
type Water struct {
	Shallows, Deeps palette.Colour
	// IsSea brings surf and boats in place of reeds and lilies, and carries the water on to the horizon.
	IsSea bool
}

// Horizon is the hills beyond the land's edge.
type Horizon struct {
	// Height is 1 for those round a valley, and SnowLine is in half widths of the land.
	Height, SnowLine float64
	Foot, Top        palette.Colour
}

// Plants are those that grow wild, and what stands among them.
type Plants struct {
	// Conifers is about their share of the trees on low ground. It grows by a hundredth in each Climb metres of height.
	Conifers, Climb       float64
	Petals, Bushes, Ferns []palette.Colour
	// Heath has two colours, between which the blooms on the ground's heath lie.
	Heath [2]palette.Colour
	// Scrub, Boulders and Deer are the chances of a bush, a large stone and a stag in two square metres of open ground.
	Scrub, Boulders, Deer float64
}

// Birds are those that are seen overhead.
type Birds struct {
	Colour palette.Colour
	// Wheeling is how many circle in each flock. If it is 0, they cross the sky in skeins.
	Wheeling int
	Size     float64
}

// Of returns a land's scenery. The caller must not change it.
func Of(land *terrain.Land) *Scenery {
	switch land.Landscape() {
	case terrain.Coast:
		return &coast
	case terrain.Highlands:
		return &highlands
	default:
		return &valley
	}
}

var valley = Scenery{
	Ground: Ground{
		Grass: palette.Meadow, Lush: palette.Lush, Dry: palette.DryGrass, ForestFloor: palette.ForestFloor,
		Upland: palette.Heath, Uplands: Band{50, 100},
		Heath: palette.Heather, Heaths: Band{55, 85}, HeathShare: 0.28, HeathDrift: 21,
		Rock: palette.Rock, WarmRock: palette.WarmRock, Cliffs: Band{0.46, 0.64}, SnowLine: 124, Crags: 1, HasFoothills: true,
		Sand: palette.Sand,
	},
	Water:   Water{Shallows: palette.Shallows, Deeps: palette.Deeps},
	Horizon: Horizon{Height: 1, SnowLine: 0.19, Foot: palette.Moss, Top: palette.Rock.Mix(palette.Heather, 0.6)},
	Plants: Plants{
		Conifers: 0.37, Climb: 0.7, Petals: palette.Petals, Bushes: palette.Leaves, Ferns: palette.Leaves,
		Heath: [2]palette.Colour{palette.Pink.Mix(palette.Violet, 0.4), palette.Violet}, Scrub: 0.003,
	},
	Birds: Birds{Colour: palette.White, Size: 0.85},
}

// The coast has chalk cliffs under pale turf. Its heath is thrift, and its scrub is gorse.
var coast = Scenery{
	Ground: Ground{
		Grass: palette.SeaTurf, Lush: palette.SeaTurf.Mix(palette.Moss, 0.4), Dry: palette.Marram, ForestFloor: palette.Marram.Mix(palette.Moss, 0.5),
		Upland: palette.SeaTurf.Mix(palette.Marram, 0.4), Uplands: Band{30, 70},
		Heath: palette.Pink, Heaths: Band{18, 34}, HeathShare: 0.16, HeathDrift: 17,
		Rock: palette.Chalk, WarmRock: palette.Chalk.Mix(palette.WarmRock, 0.3), Cliffs: Band{0.58, 0.8}, SnowLine: 600, Crags: 0.3,
		Sand: palette.Strand, BeachTop: terrain.SeaLevel + 2.7,
	},
	Water:   Water{Shallows: palette.Lagoon, Deeps: palette.Ocean, IsSea: true},
	Horizon: Horizon{Height: 0.3, SnowLine: 1, Foot: palette.SeaTurf.Mix(palette.Moss, 0.3), Top: palette.SeaTurf},
	Plants: Plants{
		Conifers: 0.6, Climb: 1.5, Petals: palette.SeaPetals, Bushes: palette.Gorse, Ferns: palette.SeaLeaves,
		Heath: [2]palette.Colour{palette.Pink, palette.Pink.Mix(palette.White, 0.4)}, Scrub: 0.012,
	},
	Birds: Birds{Colour: palette.White, Wheeling: 6, Size: 1.1},
}

var highlands = Scenery{
	Ground: Ground{
		Grass: palette.Moor, Lush: palette.Moor.Mix(palette.Moss, 0.55), Dry: palette.Bracken.Mix(palette.DryGrass, 0.5), ForestFloor: palette.Moor.Mix(palette.Moss, 0.5),
		Upland: palette.Bracken, Uplands: Band{25, 95},
		Heath: palette.Ling, Heaths: Band{8, 30}, HeathShare: 0.48, HeathDrift: 55,
		Rock: palette.Granite, WarmRock: palette.Rock, Cliffs: Band{0.68, 0.95}, SnowLine: 142, Crags: 0.1,
		Sand: palette.Stone,
	},
	Water:   Water{Shallows: palette.Peat, Deeps: palette.Loch},
	Horizon: Horizon{Height: 1.25, SnowLine: 0.2, Foot: palette.Granite, Top: palette.Granite.Mix(palette.Ling, 0.25)},
	Plants: Plants{
		Conifers: 0.45, Climb: 0.9, Petals: palette.MoorPetals, Bushes: palette.Needles, Ferns: []palette.Colour{palette.Bracken, palette.Crust},
		Heath: [2]palette.Colour{palette.Violet.Mix(palette.Pink, 0.35), palette.Ling}, Scrub: 0.002, Boulders: 0.01, Deer: 0.0003,
	},
	Birds: Birds{Colour: palette.Timber, Wheeling: 1, Size: 2},
}
