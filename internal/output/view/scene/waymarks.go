package scene

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
)

// waymarks are the signposts and banners of a valley, in one language and one system of units.
type waymarks struct {
	book      *words.Book
	units     words.Units
	townName  string
	signposts []signpost
	banners   []banner
}

type signpost struct {
	at   geom.Vec2
	arms []arm
}

type arm struct {
	heading float64
	line    string
	home    bool
}

// banner spans a lane at one end of a climb or a sprint, and faces those who ride it.
type banner struct {
	pose           mesh.Pose
	grade          float64
	finish         bool
	colour         palette.Colour
	title, caption string
}

func newWaymarks(now *play.View, units words.Units) *waymarks {
	w := &waymarks{book: now.Words, units: units, townName: now.TownName}
	book := cmp.Or(now.Words, words.BuiltIn())
	for _, post := range now.Lanes.Signposts {
		sign := signpost{at: post.At}
		for _, to := range post.Arms {
			name := cmp.Or(now.TownName, book.Say("signs.village"))
			spot := slices.IndexFunc(now.Spots, func(s sim.Spot) bool { return s.At == to.To })
			if spot >= 0 {
				name = words.Capital(now.SpotNames[spot])
			}
			line := book.Say("signs.arm", "place", name, "distance", book.Quantity(units.Away(to.Metres)))
			sign.arms = append(sign.arms, arm{to.Points.Heading(), line, spot < 0})
		}
		w.signposts = append(w.signposts, sign)
	}
	for i := range now.Lanes.Segments {
		segment := &now.Lanes.Segments[i]
		length := book.Quantity(units.Away(segment.Length()))
		start, finish := bannerOver(now.Lanes, segment, false), bannerOver(now.Lanes, segment, true)
		start.title = now.SegmentNames[i]
		finish.caption = now.SegmentNames[i]
		if segment.Kind == lanes.Climb {
			start.caption = book.Say("signs.climb", "length", length, "gain", book.Quantity(units.Height(segment.Gain())))
			finish.title = book.Say("signs.top")
		} else {
			start.caption = book.Say("signs.sprint", "length", length)
			finish.title = book.Say("signs.finish")
		}
		w.banners = append(w.banners, start, finish)
	}
	return w
}

// bannerOver stands a banner at one end of a segment, or as little within it as keeps its poles off the lanes of a junction.
func bannerOver(network *lanes.Network, segment *lanes.Segment, finish bool) banner {
	const furthest, room = 24.0, 0.6
	var p lanes.Point
	var along float64
	for within := 1.0; within <= furthest; within++ {
		along = within
		if finish {
			along = segment.Length() - within
		}
		p = segment.PointAt(along)
		if min(ground.FromLane(network, besideLane(&p, -model.BannerAside)), ground.FromLane(network, besideLane(&p, model.BannerAside))) > room {
			break
		}
	}
	return banner{
		pose:   mesh.AtPoint(mesh.Above(p.At, p.Height)).Turn(p.Ahead.Heading()),
		grade:  (segment.PointAt(along+1).Height - segment.PointAt(along-1).Height) / 2,
		finish: finish,
		colour: model.SegmentColour(segment.Kind),
	}
}

func (s *Stage) addWaymarks() {
	v := s.valley
	if v.waymarks == nil || v.waymarks.book != s.now.Words || v.waymarks.units != s.Units || v.waymarks.townName != s.now.TownName {
		v.waymarks = newWaymarks(s.now, s.Units)
	}
	for i := range v.waymarks.signposts {
		s.addSignpost(&v.waymarks.signposts[i])
	}
	for i := range v.waymarks.banners {
		s.addBanner(&v.waymarks.banners[i])
	}
}

// readingReach is how far off, in metres, lettering is drawn.
const readingReach = 90

// addSignpost turns the arms to the camera, since one that pointed along the lane could not be read.
// Each juts out to the side that its lane lies on, and has an arrow for the way itself.
func (s *Stage) addSignpost(sign *signpost) {
	const arrowRoom, jut, tipLength = 0.55, 0.8, 0.35
	foot := s.onGround(sign.at).Turn(s.outlook.Heading)
	centre := foot.Move(0, model.TopSign/2, 0).Origin()
	opacity := min(s.opacityOf(sign.at, model.SignLength/2), s.opacityByLens(sign.at, 1.3*model.SignLength))
	p := s.presenceOf(centre, model.SignLength).veiled(opacity)
	away := s.fromEye(centre)
	if p.absent() || away > 1.5*s.quality.FigureReach {
		return
	}
	p.add(s.signs.Post, foot, palette.White)
	p = p.bright().detail()
	for i, a := range sign.arms {
		turn := a.heading - s.outlook.Heading
		rightward := math.Sin(turn)
		board := foot.Move(jut*rightward, model.TopSign-1.14*model.SignHeight*float64(i), 0.18)
		paint := palette.Paper
		if a.home {
			paint = palette.Gold
		}
		p.add(s.signs.Arm, board, paint)
		tip := board.Roll(math.Pi/2-math.Copysign(math.Pi/2, rightward)).Move(model.SignLength/2, 0, 0)
		p.add(s.signs.Tip, tip.Scale(0.01+tipLength*math.Abs(rightward), 1, 1), paint)
		if p.seen && away < readingReach {
			face := board.Move(0, 0, 0.06)
			p.add(s.signs.Arrow, face.Move(arrowRoom/2+0.05-model.SignLength/2, 0, 0).Roll(turn), palette.Ink)
			if opacity > 0.5 {
				s.addLettering(a.line, face.Move(arrowRoom/2, 0, 0), model.SignLength-arrowRoom, palette.Ink)
			}
		}
	}
}

func (s *Stage) addBanner(b *banner) {
	const width = 2*model.BannerAside - 0.6
	centre := b.pose.Move(0, model.BannerTop/2, 0).Origin()
	away := s.fromEye(centre)
	opacity := s.opacityOfBanner(b.pose)
	p := s.presenceOf(centre, model.BannerTop).veiled(opacity)
	if p.absent() || away > 3*s.quality.FigureReach {
		return
	}
	frame := s.signs.Start
	if b.finish {
		frame = s.signs.Finish
	}
	p.bright().add(frame, b.pose, b.colour)
	if !p.seen || away > readingReach {
		return
	}
	s.out.Add(drawing.Solid, s.signs.Line, drawing.Instance{Pose: b.pose.Move(0, 0.07, 0).Pitch(math.Atan(b.grade)), Dye: palette.White})
	if opacity > 0.5 {
		s.addLettering(b.title, b.pose.Move(0, model.BannerTop-0.55, 0.06), 1.25*width, palette.Paper)
		s.addLettering(b.caption, b.pose.Move(0, model.BannerHem+0.4, 0.06), 0.8*width, palette.Paper)
	}
}
