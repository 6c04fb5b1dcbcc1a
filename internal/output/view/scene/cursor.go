package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/world"
)

// addCursor shows the structure being placed. One that fits is nearly solid, in a whole outline.
// One that would wait for goods is fainter in a broken one, and a refused one is crossed out too.
func (s *Stage) addCursor() {
	cursor := s.now.Cursor
	if s.now.State != play.InsertBuilding || cursor.Kind == nil {
		return
	}
	if was := s.before.Cursor; s.before.State == play.InsertBuilding {
		cursor.At, cursor.Heading = was.At.Lerp(cursor.At, s.blend), s.blendAngle(was.Heading, cursor.Heading)
	}
	colour, opacity, drawn := palette.White, 0.86+0.08*s.pulse(0.7, 0), 1.0
	switch {
	case !cursor.Fits():
		colour, opacity, drawn = palette.Red, 0.5, 0.6
	case cursor.Waits != "":
		colour, opacity, drawn = palette.Gold, 0.75, 0.6
	}
	site := cursor.Kind.Site(cursor.At, cursor.Heading)
	if cursor.IsOverTown {
		s.addShaft(cursor.At, colour)
	}
	if cursor.Kind == play.RideRoad {
		s.addRoadAhead()
		return
	}
	if cursor.Kind.Group == play.Tools || cursor.Kind.Form == world.Addition {
		defer s.addCrosshair(cursor.At, colour) // over any other mark
		if cursor.Over == nil {
			return
		}
		site = cursor.Over.Site
	}
	if cursor.Kind.Group != play.Tools {
		s.addCursorModel(cursor, site, opacity)
		s.addYardOutline(cursor.Kind, site, colour)
	} else if cursor.Kind == play.TakeDown && cursor.Fits() {
		s.addDoomed(cursor.Over)
	}

	corners := cornersOf(site.Grown(0.3))
	for i := range corners {
		s.trace(drawing.Glow, corners[i], corners[(i+1)%4], drawn, colour)
	}
	if !cursor.Fits() {
		s.trace(drawing.Marker, corners[0], corners[2], 1, colour)
		s.trace(drawing.Marker, corners[1], corners[3], 1, colour)
	}
	if cursor.Kind.Form == world.Building && cursor.Kind.Group != play.Tools { // an arrow leads in at the door
		tip := site.At(0, site.HalfDepth+0.9)
		for _, tail := range [...][2]float64{{-0.9, 1.9}, {0.9, 1.9}, {0, 3.2}} {
			s.trace(drawing.Marker, tip, site.At(tail[0], site.HalfDepth+tail[1]), 1, colour)
		}
	}
}

// addYardOutline dots the ground that a garden or a field would take, if it is free.
func (s *Stage) addYardOutline(kind *world.Kind, site geom.Box, colour palette.Colour) {
	corners := cornersOf(kind.YardOf(site))
	for _, i := range [...]int{3, 0, 1} {
		if kind.Yard > 0 {
			s.trace(drawing.Glow, corners[i], corners[(i+1)%4], 0.25, colour)
		}
	}
}

// addCrosshair is a sight on the ground, for a cursor that points at a structure.
func (s *Stage) addCrosshair(at geom.Vec2, colour palette.Colour) {
	for i := range 4 {
		way := geom.Dir(s.outlook.Heading + float64(i)*math.Pi/2)
		s.trace(drawing.Marker, at.Add(way.Scale(0.6)), at.Add(way.Scale(1.4)), 1, colour)
	}
}

// addDoomed hatches the site of what would be taken down, and has it blink red.
func (s *Stage) addDoomed(built *world.Structure) {
	const apart = 1.6
	if b := s.modelOf(built); b != nil {
		s.out.Add(drawing.Tint, b.Mesh, drawing.Instance{Pose: poseOf(built), Dye: palette.Red.Faded(0.55 + 0.2*s.pulse(1, 0))})
	}
	site := built.Site
	for ahead := -site.HalfDepth; ahead+apart/2 <= site.HalfDepth; ahead += apart {
		s.trace(drawing.Marker, site.At(-site.HalfWidth, ahead), site.At(site.HalfWidth, ahead+apart/2), 1, palette.Orange)
	}
}

func (s *Stage) addCursorModel(cursor play.Cursor, site geom.Box, opacity float64) {
	land, key := s.now.Land, modelKey{kind: cursor.Kind, livery: s.liveryOf(cursor.Kind, 0)}
	pose := mesh.At(cursor.At.X, s.surface(cursor.At)+0.1, cursor.At.Z).Turn(cursor.Heading)
	switch cursor.Kind.Form {
	case world.Road, world.Stairs:
		s.addCursorSlabs(cursor.Kind, site, opacity)
		return
	case world.Terrace:
		s.out.Add(drawing.Preview, s.props.Cube, drawing.Instance{Pose: pose.Scale(cursor.Kind.Width, 0.1, cursor.Kind.Depth), Dye: palette.Sand.Faded(0.8 * opacity)})
		return
	case world.Bridge:
		banks := (land.Height(site.At(0, site.HalfDepth)) + land.Height(site.At(0, -site.HalfDepth))) / 2
		pose = pose.Move(0, max(0, banks-s.surface(cursor.At)), 0)
	case world.Addition:
		key.host, key.raised, pose = cursor.Over.Kind, s.raised[cursor.Over.ID], poseOf(cursor.Over)
		key.livery = s.liveryOf(cursor.Over.Kind, cursor.Over.ID)
	}
	s.out.Add(drawing.Preview, s.building(key).Mesh, drawing.Instance{Pose: pose, Dye: palette.White.Faded(opacity)})
}

// addCursorSlabs follows the ground closely enough, and costs no new mesh as the cursor moves.
func (s *Stage) addCursorSlabs(kind *world.Kind, site geom.Box, opacity float64) {
	slabs, colour := int(math.Ceil(site.HalfDepth)), palette.Dirt
	if kind.Form == world.Stairs {
		slabs *= 2
	}
	point := func(i int) mesh.Vec {
		at := site.At(0, site.HalfDepth*(2*float64(i)/float64(slabs)-1))
		return mesh.Above(at, s.surface(at)+0.25)
	}
	for i := range slabs {
		from, to, run := point(i), point(i+1), 2*site.HalfDepth/float64(slabs)
		if kind.Form == world.Stairs || kind.Model == pavedModel {
			colour = palette.Stone.Mix(palette.Birch, float64(i%2))
		}
		slab := mesh.AtPoint(from.Add(to).Mul(0.5)).Turn(site.Facing.Heading()).Pitch(math.Atan(float64(to[1]-from[1]) / run))
		s.out.Add(drawing.Preview, s.props.Cube, drawing.Instance{Pose: slab.Scale(2*site.HalfWidth, 0.1, float64(to.Sub(from).Len())+0.02), Dye: colour.Faded(opacity)})
	}
}

func (s *Stage) surface(at geom.Vec2) float64 { return camera.Surface(s.now, at) }

// trace draws a line over the ground in short lengths, with a share of each drawn.
func (s *Stage) trace(material drawing.Material, from, to geom.Vec2, drawn float64, colour palette.Colour) {
	thickness := max(0.26, 0.005*s.fromEye(s.outlook.Focus))
	overshoot := to.Sub(from).Unit().Scale(thickness / 2)
	from, to = from.Sub(overshoot), to.Add(overshoot)
	lengths := math.Ceil(from.Dist(to) / 1.3)
	point := func(along float64) mesh.Vec {
		at := from.Lerp(to, along/(lengths-1+drawn))
		return mesh.Above(at, s.surface(at)+0.2)
	}
	for i := range int(lengths) {
		s.line(material, point(float64(i)), point(float64(i)+drawn), thickness, colour)
	}
}
