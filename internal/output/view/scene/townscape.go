package scene

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
	"pedalvale/world"
)

// townscape is all that is drawn of a town besides its structures. It follows from
// the snapshot alone, is made again when the town changes, and is in no one's way.
type townscape struct {
	*ground.Town
	// onStreet has the IDs of the buildings whose paths are among the plots.
	onStreet map[int]bool
	// kept is the ground that is tended, on which nothing wild grows.
	kept      []geom.Box
	ornaments []ornament
	trees     []tree
	lamps     []geom.Vec2
	// signs face out of the town.
	signs []geom.Box
}

// ornament is a thing that stands still, and so is merged with its patch's roadside.
type ornament struct {
	mesh *mesh.Mesh
	dye  palette.Colour
	at   geom.Vec2
	// to is the other end of one that runs along X. Any other is turned to a heading.
	to      geom.Vec2
	heading float64
	// isSmall leaves it off all but the nearest patches.
	isSmall bool
}

// ornament adds those that stand on a patch to its Roadside.
func (t *townscape) ornament(patch *ground.Patch, land *terrain.Land) {
	for i := range t.ornaments {
		o := &t.ornaments[i]
		if !patch.Holds(o.at) || o.isSmall && patch.Step > 1 {
			continue
		}
		foot := footOn(patch, land, o.at)
		pose := mesh.AtPoint(foot).Turn(o.heading)
		if o.to != (geom.Vec2{}) {
			pose = mesh.Spanning(foot, footOn(patch, land, o.to))
		}
		patch.Roadside.Append(o.mesh, pose, o.dye)
	}
}

// dresser makes a townscape.
type dresser struct {
	*Stage
	town *townscape
	// taken is the ground that structures, paths and yards have so far.
	taken []geom.Box
}

func (s *Stage) dressTown(streets *ground.Town) *townscape {
	d := dresser{Stage: s, town: &townscape{Town: streets, onStreet: map[int]bool{}}}
	d.takeWhatStands()
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Kind.HasDoor() && opensOnAStreet(s.now, streets, built) {
			d.layFront(built)
		}
	}
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Finished && built.Kind.Form == world.Building {
			d.layYard(built)
		}
	}
	d.furnishStreets()
	return d.town
}

func (d *dresser) takeWhatStands() {
	const spotRoom, signRoom, pathRoom = 4, 1, 0.7
	for i := range d.now.Structures {
		if built := &d.now.Structures[i]; built.Kind.Form != world.Heap && built.Kind.Form != world.Addition {
			d.taken = append(d.taken, built.Site)
		}
	}
	for i := range d.now.Spots {
		d.taken = append(d.taken, squareRound(d.now.Spots[i].At, spotRoom))
	}
	for i := range d.now.Lanes.Signposts {
		d.taken = append(d.taken, squareRound(d.now.Lanes.Signposts[i].At, signRoom))
	}
	for _, at := range d.valley.footpaths.points {
		d.taken = append(d.taken, squareRound(at, pathRoom))
	}
}

// isTaken reports whether some ground overlaps any that is in use.
func (d *dresser) isTaken(wanted geom.Box) bool {
	reach := wanted.HalfWidth + wanted.HalfDepth
	return slices.ContainsFunc(d.taken, func(used geom.Box) bool {
		return used.Centre.Within(reach+used.HalfWidth+used.HalfDepth, wanted.Centre) && used.Overlaps(wanted)
	})
}

// isOpenGround reports whether a spot is dry, not too steep, and some metres from any lane or street.
func (d *dresser) isOpenGround(at geom.Vec2, fromStreets float64) bool {
	_, isWet := d.now.Land.Water(at.Cell())
	return !isWet && d.now.Land.Open(at.Cell()) && fromGravel(d.now, d.town.Town, at) > fromStreets
}

func (d *dresser) paint(box geom.Box, use ground.PlotUse, colour palette.Colour) {
	d.town.Plots = append(d.town.Plots, ground.Plot{Box: box, Use: use, Colour: colour})
}

func (d *dresser) put(m *mesh.Mesh, at geom.Vec2, heading float64, dye palette.Colour) {
	d.town.ornaments = append(d.town.ornaments, ornament{mesh: m, dye: dye, at: at, heading: heading})
}

func (d *dresser) putSmall(m *mesh.Mesh, at geom.Vec2, heading float64, dye palette.Colour) {
	d.town.ornaments = append(d.town.ornaments, ornament{mesh: m, dye: dye, at: at, heading: heading, isSmall: true})
}

// run joins two spots with copies of a mesh that are each about some length.
func (d *dresser) run(m *mesh.Mesh, from, to geom.Vec2, length float64, dye palette.Colour) {
	copies := max(1, math.Round(from.Dist(to)/length))
	for i := 0.0; i < copies; i++ {
		d.town.ornaments = append(d.town.ornaments, ornament{mesh: m, dye: dye, at: from.Lerp(to, i/copies), to: from.Lerp(to, (i+1)/copies)})
	}
}

func (d *dresser) plant(species *model.Species, at geom.Vec2, size float64, leaves palette.Colour) {
	pose := d.onGround(at).Turn(at.X).Sized(size)
	d.town.trees = append(d.town.trees, tree{species, size, drawing.Instance{Pose: pose, Dye: leaves, Sway: 0.014, Exposed: 1}})
}

// addTown adds the parts of the townscape that sway, shine or fade.
func (s *Stage) addTown() {
	for _, t := range s.valley.town.trees {
		s.addTownTree(t)
	}
	for _, at := range s.valley.town.lamps {
		s.addStreetLamp(at)
	}
	for _, sign := range s.valley.town.signs {
		s.addTownSign(sign)
	}
}

func (s *Stage) addTownTree(t tree) {
	centre, radius := t.Pose.Apply(mesh.V(0, 5, 0)), 6*t.size
	if s.castsIntoView(centre, radius) {
		s.out.Add(drawing.Caster, t.species.Middle, t.Instance)
	}
	switch away := s.fromEye(centre); {
	case !s.view.SeesBall(centre, radius):
	case away < s.quality.TreeReach*(0.5+0.5*t.size):
		s.addNearTree(t)
	case s.remoteness(centre) < 3*s.quality.TreeReach:
		s.out.Add(drawing.Distant, t.species.Middle, t.Instance)
	case away < 8*s.quality.FigureReach:
		s.out.Add(drawing.Distant, t.species.Far, t.Instance)
	}
}

func (s *Stage) addStreetLamp(at geom.Vec2) {
	const girth = 0.3
	foot := s.onGround(at)
	flame := foot.Apply(mesh.V(0, model.LampFlame, 0))
	p := s.presenceOf(flame, model.LampFlame).goods(s.quality)
	if p.seen {
		s.addLampLight(flame)
	}
	if !p.absent() && s.remoteness(flame) < s.quality.FigureReach {
		p.veiled(s.opacityByLens(at, girth)).add(s.finery.Lamp, foot, palette.White)
	}
}

func (s *Stage) addTownSign(sign geom.Box) {
	foot := s.onGround(sign.Centre).Turn(sign.Facing.Heading())
	centre := foot.Apply(mesh.V(0, model.TownSignMiddle, 0))
	opacity := min(s.opacityOf(sign.Centre, model.TownSignWidth/2), s.opacityByLens(sign.Centre, model.TownSignWidth/2))
	p := s.presenceOf(centre, model.TownSignWidth).veiled(opacity)
	away := s.fromEye(centre)
	if p.absent() || away > 1.5*s.quality.FigureReach {
		return
	}
	p.bright().add(s.finery.TownSign, foot, palette.White)
	if !p.seen || away > readingReach || opacity < 0.5 {
		return
	}
	if mesh.Under(s.outlook.Eye).Sub(sign.Centre).Dot(sign.Facing) > 0 {
		foot = foot.Turn(math.Pi)
	}
	s.addLettering(s.now.TownName, foot.Move(0, model.TownSignMiddle, 0.08), s.letterer.widthToFit(s.now.TownName, model.TownSignWidth, 0.9), palette.Ink)
}
