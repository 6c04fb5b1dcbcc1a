package model

import (
	"hash/fnv"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
	"pedalvale/world"
)

// design draws a building for a site of the size it names. It is stretched to any other.
type design struct {
	width, depth float64
	draw         func(*mesh.Builder) fittings
}

// designs has the buildings by the names of their models.
var designs = map[string]design{
	"long_house": {13, 6, longHouse},

	"logging_camp": {7, 5, loggingCamp},
	"storehouse":   {10, 7, storehouse},
	"saw_mill":     {9, 6, sawMill},
	"quarry":       {9, 7, quarry},
	"mine":         {7, 7, mine},
	"smithy":       {8, 6, smithy},
	"farm":         {12, 10, farm},
	"mill":         {6, 6, windmill},
	"bakery":       {7, 6, bakery},
	"beehives":     {5, 3, beehives},
	"orchard":      {11, 9, orchard},

	"cycle_shop": {7, 6, cycleShop},
	"pottery":    {8, 6, pottery},
	"dye_works":  {9, 6, dyeWorks},

	"market": {10, 7, market},
	"dock":   {8, 5, dock},
	"inn":    {11, 8, inn},
	"school": {10, 7, school},
	"hall":   {14, 9, hall},
	"tower":  {5, 5, tower},

	"fountain":   {4, 4, fountain},
	"bench":      {3, 2, bench},
	"well":       {3, 3, well},
	"lantern":    {1, 1, lantern},
	"flower_bed": {4, 3, flowerBed},
	"maypole":    {4, 4, maypole},
	"bandstand":  {7, 7, bandstand},
	"statue":     {3, 3, statue},
	"fence":      {6, 1, fence},

	"net_loft":   {7, 6, netLoft},
	"smokehouse": {8, 6, smokehouse},
	"beach_huts": {11, 4, beachHuts},
	"bothy":      {8, 5, bothy},
	"distillery": {11, 8, distillery},
	"sheepfold":  {9, 9, sheepfold},

	"fell_tower":  {9, 9, fellTower},
	"great_wheel": {12, 7, greatWheel},
	"lighthouse":  {9, 9, lighthouse},
	"harbour":     {13, 9, harbour},
	"abbey":       {12, 9, abbey},
	"observatory": {10, 10, observatory},

	"museum":       {11, 6, museum},
	"postbox":      {2, 2, postbox},
	"swing":        {4, 3, swing},
	"goat_statue":  {3, 3, goatStatue},
	"three_steps":  {3, 3, threeSteps},
	"beached_boat": {7, 4, firstBoat},
	"easel":        {3, 3, easel},
	"weather_mast": {3, 3, weatherMast},
	"bell_frame":   {4, 3, bellFrame},
}

// livery is the colours in which one of a common building differs from the next.
type livery struct{ roof, trim, wall palette.Colour }

// painted has the designs that a village has many of, in each of their liveries.
var painted = map[string][]design{
	"cabin": inLiveries(6, 5, cabin,
		livery{roof: palette.Tile, trim: palette.Teal}, livery{roof: palette.Moss, trim: palette.Red}, livery{roof: palette.Straw, trim: palette.Blue}),
	"stone_house": inLiveries(7, 6, stoneHouse,
		livery{roof: palette.Slate, trim: palette.Red}, livery{roof: palette.Rust, trim: palette.Green}),
	"grocery": inLiveries(7, 6, grocery,
		livery{roof: palette.Slate, trim: palette.Red}, livery{roof: palette.Tile, trim: palette.Green}, livery{roof: palette.Moss, trim: palette.Orange}),
}

func inLiveries(width, depth float64, draw func(*mesh.Builder, livery) fittings, liveries ...livery) (all []design) {
	for _, l := range liveries {
		all = append(all, design{width, depth, func(b *mesh.Builder) fittings { return draw(b, l) }})
	}
	return all
}

// Livery is the manner and the colours of one structure. The zero Livery is that of a valley's first.
type Livery struct {
	landscape terrain.Landscape
	nth       int
}

// LiveryOf returns that of the structure with an ID.
func LiveryOf(landscape terrain.Landscape, k *world.Kind, id int) Livery {
	return Livery{landscape, max(0, id-1) % max(1, len(paintedIn(landscape, k)))}
}

func paintedIn(landscape terrain.Landscape, k *world.Kind) []design {
	if local := manners[landscape].painted[k.Model]; local != nil {
		return local
	}
	return painted[k.Model]
}

// builderFor returns one that uses the local materials, unless the kind was designed with its own.
func builderFor(k *world.Kind, livery Livery) mesh.Builder {
	local := manners[livery.landscape]
	if local.painted[k.Model] != nil || k.Given && k.Housing == 0 {
		return mesh.Builder{}
	}
	return mesh.Builder{Materials: local.materials}
}

func designFor(k *world.Kind, livery Livery) design {
	if k.Form == world.Bridge {
		span := logBridge
		if k.Model == "stone_bridge" {
			span = stoneBridge
		}
		return design{k.Width, k.Depth, func(b *mesh.Builder) fittings { return span(b, k.Width, k.Depth) }}
	}
	if liveries := paintedIn(livery.landscape, k); liveries != nil {
		return liveries[livery.nth]
	}
	if d, known := designs[k.Model]; known {
		return d
	}
	name := fnv.New64a()
	name.Write([]byte(k.Model))
	colour := palette.Pick([]palette.Colour{palette.Tile, palette.Slate, palette.Moss, palette.Orange}, geom.Chance(name.Sum64(), 0, 0))
	return design{6, 6, func(b *mesh.Builder) fittings { return house(b, colour) }}
}
