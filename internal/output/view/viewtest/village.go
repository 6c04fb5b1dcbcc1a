// Package viewtest makes snapshots for the tests of the view, with no game behind them.
package viewtest

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"pedalvale/assets"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Catalogue returns the built-in buildings.
var Catalogue = sync.OnceValue(func() *world.Catalogue { return must(world.ParseCatalogue("buildings.yaml", assets.Buildings)) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Village is a valley with the first few buildings, a road and a few people, about its start.
type Village struct {
	*world.World
	seed  uint64
	crowd int
	// planner is nil but in a borough.
	planner *town.Town
	// Start faces the way that a new rider does.
	Start geom.Box
}

// NewVillage makes one, on a land of a size in cells.
func NewVillage(seed uint64, size int) *Village {
	land := must(terrain.Valley(seed, size))
	places := land.Places()
	v := &Village{World: world.New(land, Catalogue()), seed: seed, Start: geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)}}
	v.Add("fountain", -6, 27, 0)
	v.Add("grocery", -15, 33, 135)
	v.Add("saw_mill", 13, 38, -125)
	v.Add("road", 0, 12, 0)
	v.Add("road", 0, 24, 0)
	v.Add("road", 1.5, 35.5, 15)
	return v
}

// NewCountry is a valley with its lanes, and a few buildings that keep off them.
func NewCountry(seed uint64, size int) *Village {
	v := NewVillage(seed, size)
	v.LayLanes()
	return v
}

// OnLane returns someone pedalling along a lane, at one of its points.
func (v *Village) OnLane(p lanes.Point) sim.Rider {
	r := v.Rider(p.At, p.Ahead.Heading())
	r.Grade = (v.Footing(p.At.Add(p.Ahead)).Height - v.Footing(p.At.Sub(p.Ahead)).Height) / 2
	return r
}

// NewTown is a village of some weeks: three of every building besides, on both sides of the way ahead, and 70 people more.
func NewTown(seed uint64, size int) *Village {
	const columns = 8
	v, plot := NewVillage(seed, size), 0
	for _, kind := range slices.Repeat(Catalogue().Kinds, 3) {
		if kind.Given {
			continue
		}
		if kind.Form == world.Building {
			side := float64(1 - 2*(plot%2))
			v.Add(kind.ID, side*(11+15*float64(plot%columns/2)), 50+13*float64(plot/columns), -120*side)
			plot++
		}
	}
	v.crowd = 70
	return v
}

// Add adds a finished structure some metres right of the start and ahead of it, turned by degrees.
func (v *Village) Add(kind string, right, ahead, turn float64) {
	v.Establish(Catalogue().Kind(kind), v.Start.At(right, ahead), v.Start.Facing.Heading()+geom.Radians(turn))
}

// Rider returns someone pedalling at a spot.
func (v *Village) Rider(at geom.Vec2, heading float64) sim.Rider {
	return sim.Rider{
		At: at, Heading: heading, Height: v.Footing(at).Height, Grade: v.Land().Slope(at.Cell()).Dot(geom.Dir(heading)),
		Speed: 5.6, Legs: 78, Gear: 5, Gears: 12, Energy: 86, Effort: sim.InZone,
		Reading: hw.Reading{Power: hw.Measured[hw.Watts](135), Cadence: hw.Measured[hw.RPM](78)},
	}
}

// Snapshot returns the village in a state, with the rider at the start.
func (v *Village) Snapshot(state play.State) *play.View {
	places := v.Land().Places()
	spots, spotNames := v.spots()
	s := &play.View{
		Snapshot: sim.Snapshot{
			Tick: 300, Hour: 9, Seed: v.seed, Land: v.Land(), Lanes: v.Lanes(), Obstacles: v.Grid(), Trees: v.Trees(),
			Catalogue: Catalogue(), Structures: slices.Clone(v.Structures()), Census: v.Census(),
			Props: v.PropsToKeep(), Fixtures: v.Fixtures(), Spots: spots, Chart: sim.NewChart(v.Land().Extent(), nil).Around(places.Start),
			Cheer: 0.7, NextRequest: 320, Duties: []village.Duty{{Name: "Raise what is planned", Hands: 1}, {Name: "Fill the stores", Hands: 3}},
			Stock:  []sim.Amount{{Good: "wood", Have: 7, Room: 10}, {Good: "boards", Have: 8, Room: 12}},
			Riders: []sim.Rider{v.Rider(places.Start, places.StartHeading)},
		},
		State: state, Zone: "Buttercup Lea", SpotNames: spotNames,
		Prospect: "More from Pip, in 4 minutes of riding",
		Goal:     play.Goal{Aim: sim.ToSendWoodcutter, Text: "Find Åsa a forest", At: places.ForestNodes[0]},
		Ride: play.Ride{
			Elapsed: 1543 * time.Second, Pedalling: 1410 * time.Second, Distance: 8420, Climb: 112, Work: 171_000, Calories: 203,
			Energy: 640, Goods: 23, Logs: 14, Found: 4, Built: 3, Arrivals: 2,
		},
	}
	for i, segment := range v.Lanes().Segments {
		s.SegmentNames = append(s.SegmentNames, fmt.Sprint("The ", segment.Kind, " ", i))
	}
	for i := range s.Structures {
		s.Structures[i].Stock = s.Structures[i].Kind.Holds
	}
	for i, activity := range []villagers.Activity{villagers.Walking, villagers.Standing, villagers.Sitting, villagers.Walking} {
		at := v.Start.At([]float64{3.5, -4, -6, -2.5}[i], []float64{7, 9, 23.5, 17}[i])
		s.Villagers = append(s.Villagers, sim.Villager{
			ID: i + 1, At: at, Height: v.Footing(at).Height, Heading: places.StartHeading + 3.6 - 0.5*float64(i), Speed: 2, Activity: activity,
		})
	}
	s.Villagers[0].Carrying = world.Wood
	for i := range v.crowd {
		at, goods := v.Start.At(3.5+15*float64(i%7-3), 44+1.8*float64(i)), Catalogue().Goods
		s.Villagers = append(s.Villagers, sim.Villager{
			ID: len(s.Villagers) + 1, At: at, Height: v.Footing(at).Height, Heading: float64(i), Speed: 2, Activity: villagers.Walking, Carrying: goods[i%len(goods)], Count: 2,
		})
	}

	if v.planner != nil {
		v.describeTown(s)
	}

	switch state {
	case play.Start:
		s.Menu = menus.Menu{Title: "Pedalvale", Note: "Valley 1, home to 4 villagers", Items: items("Continue", "New valley", "Next valley", "Bike and pad", "Quit"), Bike: "Kettler: 78 rpm, 135 W"}
	case play.Paused:
		s.Menu = menus.Menu{Title: "Paused", Note: "The pad is gone. Connect it again, or press a key", Items: items("Ride on", "End the ride", "Bike and pad")}
	case play.Summary:
		s.Menu = menus.Menu{Title: "Your ride", Items: items("Finish", "Ride on")}
	case play.Action:
		s.Prompt = play.Prompt{Target: sim.Person, Text: "Send Åsa to chop here", At: s.Villagers[1].At, Cost: 15}
		s.Events = []play.Event{{Number: 1, Tick: s.Tick - 20, Kind: sim.MovedIn, At: s.Structures[0].Door(), Text: "Zoë has moved in"}}
	case play.InsertBuilding:
		s.Cursor = play.Cursor{
			Kind: Catalogue().Kind("cabin"), At: v.Start.At(9, 10), Heading: places.StartHeading - 2,
			Effect: "+2 housing: room for 1 more villager", Price: 39, North: places.StartHeading,
		}
		for i := range Catalogue().Kinds {
			s.Cursor.Kinds = append(s.Cursor.Kinds, &Catalogue().Kinds[i])
		}
		s.Cursor.Kinds = append(s.Cursor.Kinds, play.TakeDown)
	}
	return s
}

// spots returns the nodes and the landmarks, none of them found.
func (v *Village) spots() (all []sim.Spot, names []string) {
	for _, resource := range [...]world.Resource{world.Forest, world.Rock, world.Ore} {
		for _, at := range resource.Nodes(v.Land()) {
			all = append(all, sim.Spot{Resource: resource, At: at})
			names = append(names, "some "+string(resource))
		}
	}
	for i, l := range v.Land().Places().Landmarks {
		all = append(all, sim.Spot{Landmark: l.Kind, At: l.At})
		names = append(names, fmt.Sprint("the ", l.Kind, " ", i))
	}
	return all, names
}

// States returns every state of the game.
func States() []play.State {
	return []play.State{play.Start, play.Standard, play.Action, play.InsertBuilding, play.Paused, play.Summary}
}

func items(labels ...string) (all []menus.Item) {
	for _, label := range labels {
		all = append(all, menus.Item{Label: label})
	}
	return all
}
