package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// SquareRadius is that of the open ground round the start, from which a town's streets run. It is in metres.
const SquareRadius = 13.0

// MostStreets is far more than any town plans.
const MostStreets = 2000

// StreetSort is how a street came to be.
type StreetSort string

// The sorts of street.
const (
	// HighStreet is a stretch of lane that the town has taken in.
	HighStreet StreetSort = "high"
	SideStreet StreetSort = "side"
	// Alley runs between buildings that stood before it, and so leaves the ground as it is.
	Alley StreetSort = "alley"
	// RiddenRoad is one that a rider laid.
	RiddenRoad StreetSort = "ridden"
)

// HalfWidth is in metres.
func (s StreetSort) HalfWidth() float64 {
	if s == Alley {
		return 1.6
	}
	return lanes.HalfWidth
}

// Verge is from the middle of a street to the nearest wall that may be built.
func (s StreetSort) Verge() float64 {
	if s == Alley {
		return s.HalfWidth()
	}
	return terrain.BedReach
}

// Pace is how many times as fast villagers walk on it.
func (s StreetSort) Pace() float64 {
	if s == RiddenRoad {
		return 1.7
	}
	return usualPace
}

func (s StreetSort) cutsGround() bool { return s == SideStreet || s == RiddenRoad }

// Street is a way through the town, or a road out of it. Its Line has points about [lanes.Spacing] apart, and never changes.
type Street struct {
	ID   int
	Sort StreetSort
	Line []terrain.RoadPoint
}

// Length is in metres.
func (s *Street) Length() (metres float64) {
	for i := 1; i < len(s.Line); i++ {
		metres += s.Line[i].At.Dist(s.Line[i-1].At)
	}
	return metres
}

// Streets returns them oldest first, in a slice that never changes.
func (w *World) Streets() []Street { return w.streets }

// OpenStreets adds some, whose lines are from [lanes.Draped], and returns their IDs.
func (w *World) OpenStreets(streets ...Street) (ids []int) {
	for _, s := range streets {
		w.lastStreet++
		s.ID = w.lastStreet
		w.streets = append(slices.Clip(w.streets), s)
		ids = append(ids, s.ID)
	}
	if len(streets) > 0 {
		w.rebuild()
	}
	return ids
}

// CloseStreets gives the ground of some streets back to the grass.
func (w *World) CloseStreets(ids ...int) {
	w.streets = slices.DeleteFunc(slices.Clone(w.streets), func(s Street) bool { return slices.Contains(ids, s.ID) })
	w.rebuild()
}

// streetIndex finds streets by place.
type streetIndex struct {
	pointsByPlot geom.Table[[]streetPoint]
	// paces has the cells that lie on a street.
	paces geom.Table[float64]
	// bridged has the plots in which a lane crosses water.
	bridged geom.Table[bool]
}

type streetPoint struct{ street, point int32 }

// cutStreets must come before the buildings level their ground, which spares what is paved.
func (w *World) cutStreets() {
	w.streetIndex = streetIndex{}
	w.noteBridges()
	for i, s := range w.streets {
		if s.Sort.cutsGround() {
			w.land = w.land.Paved(s.Line)
		}
		reach := s.Sort.HalfWidth() + 1
		for j, p := range s.Line {
			geom.Enlist(&w.pointsByPlot, plotOf(p.At), streetPoint{int32(i), int32(j)})
			for c := range p.At.CellsAround(reach) {
				if p.At.Within(reach, c.Centre()) {
					w.paces.Set(c, max(w.paces.At(c), s.Sort.Pace()))
				}
			}
		}
	}
}

func (w *World) noteBridges() {
	for _, bridge := range w.lanes.Bridges {
		for _, point := range bridge {
			for near := range plotsAround(point.At, terrain.BedReach+2*lanes.Spacing) {
				w.bridged.Set(near, true)
			}
		}
	}
}

// StreetsNear yields each point of a street within a radius of a place, in a fixed order.
func (w *World) StreetsNear(at geom.Vec2, radius float64) iter.Seq2[*Street, geom.Vec2] {
	return func(yield func(*Street, geom.Vec2) bool) {
		for near := range plotsAround(at, radius) {
			for _, p := range w.pointsByPlot.At(near) {
				s := &w.streets[p.street]
				if point := s.Line[p.point].At; at.Within(radius, point) && !yield(s, point) {
					return
				}
			}
		}
	}
}

// NearestStreet returns the one whose middle is nearest to a place, or nil if none is within a radius.
func (w *World) NearestStreet(at geom.Vec2, radius float64) (nearest *Street, point geom.Vec2) {
	for s, p := range w.StreetsNear(at, radius) {
		if nearest == nil || at.Dist(p) < at.Dist(point) {
			nearest, point = s, p
		}
	}
	return nearest, point
}

// IsOnStreet reports whether a site would stand in the way on a lane or a street.
func (w *World) IsOnStreet(site geom.Box) bool {
	reach := site.Radius() + terrain.BedReach
	for p := range w.lanes.Near(site.Centre, reach) {
		if site.Dist(w.lanes.At(p).At) < HighStreet.Verge() {
			return true
		}
	}
	for s, p := range w.StreetsNear(site.Centre, reach) {
		if site.Dist(p) < s.Sort.Verge() {
			return true
		}
	}
	return false
}

// savedStreet has its line as [lanes.Roads.Encode] writes it.
type savedStreet struct {
	ID   int        `json:"id"`
	Sort StreetSort `json:"sort"`
	Line []byte     `json:"line"`
}

func saveStreets(streets []Street) (saved []savedStreet) {
	for _, s := range streets {
		saved = append(saved, savedStreet{s.ID, s.Sort, lanes.Roads{s.Line}.Encode()})
	}
	return saved
}

func restoreStreets(saved []savedStreet, land *terrain.Land) (streets []Street, err error) {
	if len(saved) > MostStreets {
		return nil, errors.New("it has too many streets")
	}
	for _, s := range saved {
		roads, err := lanes.Decode(s.Line, land)
		if err != nil || len(roads) != 1 || !slices.Contains([]StreetSort{HighStreet, SideStreet, Alley, RiddenRoad}, s.Sort) {
			return nil, fmt.Errorf("street %d is not whole, or leaves the land", s.ID)
		}
		streets = append(streets, Street{s.ID, s.Sort, roads[0]})
	}
	return streets, nil
}
