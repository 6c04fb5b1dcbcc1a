package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// Streets are painted in the coats of the lanes, in colours that depend only on the place, so that where two meet they are one surface.

const kerbWidth = 0.16

var (
	flagstone = palette.Birch.Mix(palette.Sand, 0.4).Shade(0.92).Faded(0.6)
	kerbstone = palette.WarmRock.Shade(0.84).Faded(0.5)
	cobbleBed = palette.Stone.Mix(palette.WarmRock, 0.5).Faded(0.3)
)

func plain(colour palette.Colour) func(geom.Vec2) palette.Colour {
	return func(geom.Vec2) palette.Colour { return colour }
}

func (p *lanePainter) paintTown() {
	for _, plot := range p.town.Plots {
		if p.isWithin(plot.Radius(), plot.Centre) {
			p.paintPlot(plot)
		}
	}
	for i := range p.town.streets {
		p.paintStreet(&p.town.streets[i])
	}
	if p.town.hasSquare() && p.isWithin(world.SquareRadius+PavementWidth+p.widening, p.town.square) {
		p.paintSquare()
	}
	if p.town.isCobbled && p.step == 1 {
		p.paintCobbles()
	}
}

func (p *lanePainter) paintPlot(plot Plot) {
	outline := outlineOf(plot.Box)
	switch {
	case plot.Use == Lawn:
		p.paint(lawnCoat, outline, plain(plot.Colour))
	case p.step > 2*coarsestNear: // too small to be seen
	case plot.Use == Bed:
		p.paint(bedCoat, outline, plain(plot.Colour))
	case p.town.isCobbled:
		p.paint(pavementCoat, outline, plain(flagstone))
		p.paintSlabs(plot.Box)
	default:
		p.paint(gravelCoat, outline, gravelAt)
	}
}

func outlineOf(box geom.Box) []geom.Vec2 {
	x, z := box.HalfWidth, box.HalfDepth
	return []geom.Vec2{box.At(-x, -z), box.At(x, -z), box.At(x, z), box.At(-x, z)}
}

// paintSlabs picks out some of a forecourt's, in a chequer.
func (p *lanePainter) paintSlabs(court geom.Box) {
	const side = 0.85
	across, along := int(2*court.HalfWidth/side+0.01), int(2*court.HalfDepth/side)
	for i := 0; i < across*along && p.step == 1; i++ {
		x, z := i%across, i/across
		slab := geom.Box{Centre: court.At(side*(float64(x)-float64(across-1)/2), side*(float64(z)+0.5)-court.HalfDepth), Facing: court.Facing}.Grown(0.47 * side)
		if (x+z)%2 == 0 && p.town.fromCobbles(slab.Centre) > PavementWidth {
			p.paint(pebbleCoat, outlineOf(slab), plain(flagstone.Mix(kerbstone, 0.12+0.2*Noise(51, slab.Centre, 1))))
		}
	}
}

func (p *lanePainter) paintStreet(street *world.Street) {
	isCobbled := p.town.cobbles(street.Sort)
	if street.Sort == world.HighStreet && !isCobbled { // it is a lane
		return
	}
	first, last := street.Line[0].At, street.Line[len(street.Line)-1].At
	if !p.isWithin(float64(len(street.Line))*lanes.Spacing+2*lanes.HalfWidth, first) {
		return
	}
	way, half := wayAlong(street), street.Sort.HalfWidth()
	if !isCobbled {
		p.paintLane(way, half)
		p.paintRing(first, half-0.1)
		p.paintRing(last, half-0.1)
		return
	}
	half += p.widening / 2
	p.paintStrip(way, pavementCoat, half, half+PavementWidth, flagstone)
	if p.step == 1 {
		p.paintStrip(way, kerbCoat, half, half+kerbWidth, kerbstone)
	}
	p.paintStrip(way, rutCoat, 0, half, cobbleBed)
}

// wayAlong gives a street's points what a lane's have.
func wayAlong(street *world.Street) *lanes.Way {
	line := street.Line
	points := make([]lanes.Point, len(line))
	for i := range points {
		before, after := max(i-1, 0), min(i+1, len(line)-1)
		points[i] = lanes.Point{
			RoadPoint: line[i],
			Along:     points[before].Along + line[i].At.Dist(line[before].At),
			Ahead:     line[after].At.Sub(line[before].At).Unit(),
		}
	}
	return &lanes.Way{Points: points}
}

// paintStrip has straight edges and round ends. It leaves out the middle that a higher coat will cover, to some metres on each side.
func (p *lanePainter) paintStrip(way *lanes.Way, coat int, covered, halfWidth float64, colour palette.Colour) {
	const corners, overlap = 16, 0.05
	spans := [][2]float64{{-halfWidth, halfWidth}}
	if covered > 0 {
		spans = [][2]float64{{-halfWidth, overlap - covered}, {covered - overlap, halfWidth}}
	}
	for _, span := range spans {
		strip := band(func(*lanes.Point) (left, right float64) { return span[0], span[1] })
		for from, to := range p.stretchesOf(way) {
			p.paint(coat, strip.between(from, to), plain(colour))
		}
	}
	for _, end := range [...]geom.Vec2{way.Points[0].At, way.Points[len(way.Points)-1].At} {
		if p.isWithin(halfWidth, end) {
			p.paint(coat, circle(end, halfWidth, corners), plain(colour))
		}
	}
}

// circle is anticlockwise from above.
func circle(centre geom.Vec2, radius float64, corners int) []geom.Vec2 {
	rim := make([]geom.Vec2, corners)
	for i := range rim {
		rim[i] = centre.Add(geom.Dir(-2 * math.Pi * float64(i) / float64(corners)).Scale(radius))
	}
	return rim
}

// paintSquare is a green with a walk round it, until it is cobbled all over.
func (p *lanePainter) paintSquare() {
	const corners = 32
	centre := p.town.square
	rim, green := circle(centre, world.SquareRadius, corners), circle(centre, greenRadius, corners)
	kerb := circle(centre, world.SquareRadius+PavementWidth, corners)
	for i := range corners {
		next := (i + 1) % corners
		if p.town.isCobbled {
			p.paint(pavementCoat, []geom.Vec2{rim[i], kerb[i], kerb[next], rim[next]}, plain(flagstone))
			continue
		}
		p.paint(gravelCoat, []geom.Vec2{green[i], rim[i], rim[next], green[next]}, gravelAt)
		if p.step == 1 {
			p.paintVerge(rim[i], rim[next], rim[i].Sub(centre).Unit(), rim[next].Sub(centre).Unit())
		}
	}
	if p.town.isCobbled {
		p.paint(kerbCoat, circle(centre, world.SquareRadius+kerbWidth, corners), plain(kerbstone))
		p.paint(rutCoat, rim, plain(cobbleBed))
	} else {
		p.paint(lawnCoat, green, plain(palette.Lush.Mix(palette.Meadow, 0.35)))
	}
}

// paintCobbles lays stones on one lattice over the whole valley, so that no two streets' courses clash.
func (p *lanePainter) paintCobbles() {
	const pitch, rowPitch, margin = 0.74, 0.64, 0.25
	corner := p.first.Centre()
	for row := int(corner.Z / rowPitch); float64(row)*rowPitch < corner.Z+p.side(); row++ {
		for column := int(corner.X/pitch) - 1; float64(column)*pitch < corner.X+p.side(); column++ {
			at := geom.Vec2{X: pitch * (float64(column) + float64(row%2)/2), Z: rowPitch * float64(row)}
			if p.isWithin(0, at) && p.town.fromCobbles(at) < -margin {
				p.layCobble(at, geom.Cell{X: column, Z: row})
			}
		}
	}
}

// layCobble adds a stone that is small enough to need no cutting. Those of the square are laid in rings of colour.
func (p *lanePainter) layCobble(at geom.Vec2, place geom.Cell) {
	const corners, lift, sunk = 5, 0.03, 0.25
	luck := func(n int) float64 { return geom.Chance(uint64(50+n), place.X, place.Z) }
	colour := palette.Stone.Mix(palette.Sand, 0.1+0.5*luck(0)).Shade(0.95 + 0.12*luck(1))
	switch out := at.Dist(p.town.square); {
	case out < 1.5 || math.Abs(out-4) < 0.55 || math.Abs(out-11.3) < 0.55:
		colour = colour.Mix(palette.Tile, 0.5)
	case out < 3.45:
		colour = colour.Mix(palette.Paper, 0.55)
	case luck(2) < sunk:
		return
	}
	first, normal := uint32(len(p.mesh.Vertices)), p.normalOfLane(at)
	for i := range uint32(corners) {
		corner := at.Add(geom.Dir(7*luck(3) - 2*math.Pi*float64(i)/corners).Scale(0.3 + 0.07*luck(4+int(i))))
		p.mesh.Vertices = append(p.mesh.Vertices, mesh.Vertex{At: mesh.Above(corner, p.height(corner)+lift), Normal: normal, Colour: colour.Faded(0.45)})
		if i >= 2 {
			p.coats[pebbleCoat] = append(p.coats[pebbleCoat], first, first+i-1, first+i)
		}
	}
}
