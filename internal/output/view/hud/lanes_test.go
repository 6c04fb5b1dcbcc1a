package hud

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
)

func TestTheMapsShowLanesAndSegmentsAndTheLargeOneHoldsTheWholeTrail(t *testing.T) {
	h, now := newHUD(t, nil), viewtest.NewCountry(2, 513).Snapshot(play.Standard)
	climb := &now.Lanes.Segments[0]
	for _, p := range climb.Points {
		now.Trail = append(now.Trail, p.At)
	}
	compose(h, screens[2], now)
	colourAt := func(at geom.Vec2) palette.Colour {
		on := h.land.pixel(at)
		pixel := h.land.texture.Pixels[4*(int(on.Y)*chartSide+int(on.X)):]
		return palette.Colour{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}
	}
	isPlain := func(j lanes.Junction) bool { return colourAt(j.At) == palette.Paper }
	if !slices.ContainsFunc(now.Lanes.Junctions, isPlain) {
		t.Error("no junction has the colour of a lane")
	}
	if got := colourAt(climb.PointAt(climb.Length() / 2).At); got != model.SegmentColour(climb.Kind) {
		t.Errorf("the climb is %v", got)
	}
	low, high := h.explored()
	for _, at := range now.Trail {
		if at.X < low.X || at.X > high.X || at.Z < low.Z || at.Z > high.Z {
			t.Fatalf("the large map, from %v to %v, leaves out %v", low, high, at)
		}
	}
}

func TestSpeechAndAPromptTogetherLeaveTheRiderInSight(t *testing.T) {
	h, now := newHUD(t, nil), village.Snapshot(play.Action)
	said := "Otto Oakes: This letter must reach the Lost Chapel with the ink still wet."
	now.Events = []play.Event{{Number: 1, Tick: now.Tick - 20, Kind: sim.Said, Text: said}}
	rider := canvas.Rect{X: 590, Y: 350, W: 100, H: 250}
	marks := compose(h, screens[2], now)
	for _, m := range marks {
		if overlap(m.Rect, rider) {
			t.Errorf("%q at %v hides the rider", m.Text, m.Rect)
		}
	}
	if !strings.Contains(textOf(marks), "Otto Oakes") {
		t.Error("nothing is said")
	}
}
