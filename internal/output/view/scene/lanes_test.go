package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/terrain/lanes"
)

var country = sync.OnceValue(func() *viewtest.Village { return viewtest.NewCountry(1, 1025) })

// approaching returns a view of a rider some metres short of a point, and facing along its lane.
func approaching(p lanes.Point, short float64) *play.View {
	now := country().Snapshot(play.Standard)
	p.At = p.At.Sub(p.Ahead.Scale(short))
	now.Riders[0] = country().OnLane(p)
	return now
}

func letteredStage(t *testing.T) *Stage {
	t.Helper()
	c, err := canvas.New()
	if err != nil {
		t.Fatal(err)
	}
	s := NewStage()
	s.LetterWith(c)
	return s
}

// linesIn returns the lettering that a stage's last scene shows.
func linesIn(s *Stage) (lines []string) {
	for _, in := range copies(&s.out, s.signs.Lettering, drawing.Lettering) {
		lines = append(lines, s.letterer.lines[in.Dye.A])
	}
	return lines
}

func TestNothingGrowsOrStandsOnALane(t *testing.T) {
	s, network := NewStage(), country().Lanes()
	sprigs, corners := 0, 0
	for i := range network.Segments {
		now := approaching(network.Segments[i].PointAt(150), 0)
		now.Tick *= int64(i + 1)
		compose(s, now)
		for _, tile := range s.valley.cover {
			for _, sprig := range tile {
				sprigs++
				if at := mesh.Under(sprig.Pose.Origin()); ground.FromLane(network, at) <= 0 {
					t.Fatalf("something grows on the lane at %v", at)
				}
			}
		}
		for _, patch := range s.valley.ground.Visible(s.outlook.Eye, &s.view) {
			if !patch.Near() {
				continue
			}
			for _, v := range slices.Concat(patch.Roadside.Vertices, patch.Woods.Vertices) {
				corners++
				if ground.FromLane(network, mesh.Under(v.At)) <= 0 {
					t.Fatalf("something stands on the lane at %v", v.At)
				}
			}
		}
	}
	if sprigs < 1000 || corners < 1000 {
		t.Errorf("only %d sprigs and %d corners were seen", sprigs, corners)
	}
}

func TestAFenceMakesWayForTheRidersRoad(t *testing.T) {
	now := approaching(*country().Lanes().Segments[0].Start(), 0)
	s := NewStage()
	standing := func() (spots []geom.Vec2) {
		compose(s, now)
		for _, patch := range s.valley.ground.Visible(s.outlook.Eye, new(camera.Frustum)) {
			for i := 0; patch.Roadside != nil && i < len(patch.Roadside.Vertices); i++ {
				spots = append(spots, mesh.Under(patch.Roadside.Vertices[i].At))
			}
		}
		return spots
	}
	road := now.Structures[len(now.Structures)-1]
	road.ID, road.At = road.ID+1, standing()[0]
	road.Site.Centre = road.At
	now = later(now, 1)
	now.Structures = append(slices.Clip(now.Structures), road)
	if left := standing(); len(left) == 0 || slices.ContainsFunc(left, func(at geom.Vec2) bool { return road.Site.Dist(at) == 0 }) {
		t.Errorf("of %d corners, one is on the road at %v", len(left), road.At)
	}
}

func TestAClimbsBannersNameItInTheRidersUnits(t *testing.T) {
	climb := &country().Lanes().Segments[0]
	for units, gain := range map[words.Units]string{words.Metric: fmt.Sprintf("%.0f m up", climb.Gain()), words.Imperial: fmt.Sprintf("%.0f ft up", climb.Gain()/0.3048)} {
		s := letteredStage(t)
		s.Units = units
		compose(s, approaching(*climb.Start(), 15))
		if lines := strings.Join(linesIn(s), "|"); !strings.Contains(lines, "The climb 0|") || !strings.Contains(lines, gain) {
			t.Errorf("the start says %q, and should have %q", lines, gain)
		}
	}
	s := letteredStage(t)
	compose(s, approaching(*climb.Finish(), 25))
	if lines := strings.Join(linesIn(s), "|"); !strings.Contains(lines, "The top|The climb 0") {
		t.Errorf("the finish says %q", lines)
	}
}

func TestEverySignpostHasALineForEachArm(t *testing.T) {
	s, network := letteredStage(t), country().Lanes()
	for i, post := range network.Signposts {
		now := country().Snapshot(play.Standard)
		now.Tick, now.Riders[0] = int64(100*i), country().Rider(post.At.Sub(geom.Dir(1).Scale(12)), 1)
		compose(s, now)
		for _, a := range post.Arms {
			distance := words.BuiltIn().Quantity(words.Metric.Away(a.Metres))
			isIts := func(line string) bool {
				return strings.HasSuffix(line, " "+distance) && strings.HasPrefix(line, "Village") == (a.To == now.Land.Places().Start)
			}
			if !slices.ContainsFunc(linesIn(s), isIts) {
				t.Errorf("signpost %d says %q, and has an arm of %s", i, linesIn(s), distance)
			}
		}
	}
}

func TestANewLineTakesTheRowThatHasBeenUnseenLongest(t *testing.T) {
	l := &letteredStage(t).letterer
	pixelsOf := func(row int) []uint8 {
		const size = drawing.LetteringWidth * drawing.LetteringHeight
		return slices.Clone(l.texture.Pixels[row*size:][:size])
	}
	kept := l.rowOf("Åsa's Rise")
	written := pixelsOf(kept)
	for i := range 3 * drawing.LetteringRows {
		l.rowOf(strings.Repeat("W", i+1))
		if l.rowOf("Åsa's Rise") != kept {
			t.Fatalf("a line in use lost its row after %d others", i+1)
		}
	}
	if !slices.Equal(written, pixelsOf(kept)) || slices.Max(written) != 255 {
		t.Error("the line is blank, or another has spilt into it")
	}
}

func TestABridgesDeckIsUnderTheRidersWheels(t *testing.T) {
	network := country().Lanes()
	bridges := buildBridges(network)
	for i, span := range network.Bridges {
		for _, p := range span {
			isDeck := func(v mesh.Vertex) bool {
				return mesh.Under(v.At).Within(1.2, p.At) && math.Abs(float64(v.At[1])-p.Height) < 0.15
			}
			isInTheWay := func(v mesh.Vertex) bool {
				return mesh.Under(v.At).Within(lanes.HalfWidth, p.At) && float64(v.At[1]) > p.Height+0.4
			}
			if !slices.ContainsFunc(bridges[i].mesh.Vertices, isDeck) || slices.ContainsFunc(bridges[i].mesh.Vertices, isInTheWay) {
				t.Errorf("bridge %d has no deck at %v, or is blocked there", i, p.At)
			}
		}
	}
	if len(bridges) == 0 {
		t.Error("the valley has no bridge")
	}
}

func TestALongTrailCostsNoMoreThanAShortOne(t *testing.T) {
	climb := &country().Lanes().Segments[0]
	s, now := letteredStage(t), approaching(*climb.Start(), 0)
	bars := func(points int) int {
		now.Trail = nil
		for _, p := range climb.Points[:points] {
			now.Trail = append(now.Trail, p.At)
		}
		return len(copies(compose(s, now), s.props.Cube, drawing.Glow))
	}
	if none, short, long := bars(0), bars(30), bars(300); short == none || long != short {
		t.Errorf("%d bars with no trail, %d with a short one and %d with a long one", none, short, long)
	}
	if allocations := testing.AllocsPerRun(3, func() { compose(s, now) }); allocations > 0 {
		t.Errorf("a steady frame makes %v allocations", allocations)
	}
}

func TestAFootpathEndsAtTheEdgeOfALane(t *testing.T) {
	now := country().Snapshot(play.Standard)
	p := now.Lanes.Segments[0].PointAt(150)
	shown := offRoad(now, new(ground.Town), []geom.Vec2{besideLane(&p, 7), besideLane(&p, 4), besideLane(&p, 1), p.At})
	if inside := -ground.FromLane(now.Lanes, shown[len(shown)-1]); len(shown) != 3 || inside < 0 || inside > 0.5 {
		t.Errorf("it has %d points, and ends %v m inside the lane", len(shown), inside)
	}
}

func TestALakeHasReedsAndAStreamHasNone(t *testing.T) {
	s, now := NewStage(), village.Snapshot(play.Standard)
	compose(s, now)
	fringe := new(mesh.Mesh)
	for _, patch := range s.valley.ground.Visible(s.outlook.Eye, new(camera.Frustum)) {
		s.fringeShores(fringe, patch)
	}
	isAboveTheLake := func(v mesh.Vertex) bool { return v.At[1] > 13 }
	if len(fringe.Vertices) < 200 || slices.ContainsFunc(fringe.Vertices, isAboveTheLake) {
		t.Errorf("the shores have %d corners, or some are above the lake", len(fringe.Vertices))
	}
}

func TestABannerFadesOnlyWhenItIsBetweenTheCameraAndTheRider(t *testing.T) {
	s, foot := NewStage(), mesh.At(0, 0, 0)
	s.now = village.Snapshot(play.Standard)
	for _, c := range []struct {
		eye    mesh.Vec
		riderZ float64
		solid  bool
	}{
		{mesh.V(0, 3.3, 2), -4.6, true}, {mesh.V(0, 5, 2), -5, false}, {mesh.V(0, 12, 20), -12, false}, {mesh.V(0, 12, 30), 10, true},
	} {
		rider := geom.Vec2{Z: c.riderZ}
		s.outlook.Eye, s.outlook.Subject, s.outlook.Rider.At = c.eye, rider, rider
		if opacity := s.opacityOfBanner(foot); opacity == 1 != c.solid {
			t.Errorf("from %v to a rider at %v, its opacity is %v", c.eye, rider, opacity)
		}
	}
}
