package preview

import (
	"image/color"
	"math"

	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

var (
	laneColour     = color.NRGBA{0xe8, 0xc9, 0x8f, 0xff}
	segmentColours = map[lanes.SegmentKind]color.NRGBA{lanes.Climb: {0xd8, 0x43, 0x2f, 0xff}, lanes.Sprint: {0x7a, 0x4f, 0xc9, 0xff}}
)

func (s *sheet) drawLanes(network *lanes.Network) {
	half := max(1.3, lanes.HalfWidth*s.perMetre)
	trace := func(points []lanes.Point, radius float64, colour color.NRGBA) {
		dot := polygon(8, radius)
		for i := 1; i < len(points); i++ {
			dots := math.Ceil(lanes.Spacing * s.perMetre / radius)
			for n := range int(dots) {
				s.fill(dot, s.point(points[i-1].At.Lerp(points[i].At, float64(n)/dots)), colour)
			}
		}
	}
	for lane := range network.Lanes() {
		trace(lane.Points, half+0.9, ink)
	}
	for lane := range network.Lanes() {
		trace(lane.Points, half, laneColour)
	}
	for _, segment := range network.Segments {
		trace(segment.Points, half, segmentColours[segment.Kind])
	}
}

// LaneFigures say how well a land's lanes ride. Shares and grades are from 0 to 1.
type LaneFigures struct {
	// Gentle is the share of Metres that is under a grade of 10%.
	Metres, Gentle, Steepest float64
	Climbs, Sprints          int
	// Unserved are the landmarks to which no lane could be laid.
	Unserved []terrain.Landmark
}

// MeasureLanes takes a land and its lanes.
func MeasureLanes(land *terrain.Land, network *lanes.Network) LaneFigures {
	f := LaneFigures{Metres: network.Length()}
	for lane := range network.Lanes() {
		for i := 1; i < len(lane.Points); i++ {
			run := lane.Points[i].Along - lane.Points[i-1].Along
			grade := math.Abs(lane.Points[i].Height-lane.Points[i-1].Height) / run
			f.Steepest = max(f.Steepest, grade)
			if grade < 0.1 {
				f.Gentle += run / f.Metres
			}
		}
	}
	for _, segment := range network.Segments {
		if segment.Kind == lanes.Climb {
			f.Climbs++
		}
	}
	f.Sprints = len(network.Segments) - f.Climbs
	for _, landmark := range land.Places().Landmarks {
		if !network.Serves(landmark.At) {
			f.Unserved = append(f.Unserved, landmark)
		}
	}
	return f
}
