package gallery

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// rideLength is that of each ride in which a town is built.
const rideLength = 30 * time.Minute

// Town is a village as it is stored between rides.
type Town struct {
	Setup  play.Setup
	Land   *terrain.Land
	Stored []byte
}

// Build has the autopilot found a village, and ride there so many times.
func Build(ctx context.Context, setup play.Setup, seed uint64, land *terrain.Land, rides int, progress func(share float64)) (Town, error) {
	town := Town{Setup: setup, Land: land}
	unwatched := setup
	unwatched.Unwatched = true
	g := sim.New(setup.Sim(), seed, land)
	for ride := 0; ; ride++ {
		var err error
		if town.Stored, err = json.Marshal(g.SaveBetweenRides()); err != nil || ride == rides {
			return town, err
		}
		progress(float64(ride) / float64(rides))
		if g, err = town.open(); err != nil {
			return town, err
		}
		if _, err := rideOnce(ctx, unwatched, g, nil, func(*play.View) {}); err != nil {
			return town, err
		}
	}
}

func (t Town) open() (*sim.Game, error) {
	g, _, err := sim.Open(t.Setup.Sim(), t.Land, t.Stored)
	return g, err
}

// rideOnce shows each tick of the autopilot's ride to watch, and returns the ride's summary. The rider may have no past.
func rideOnce(ctx context.Context, setup play.Setup, g *sim.Game, past *sim.Recall, watch func(*play.View)) (*play.View, error) {
	seat := play.NewSeat(setup, g, g.Owner())
	rig := session.NewRig(session.BuiltIn(), &setup.Settings)
	bot := new(autopilot.Bot)
	first := bot.Frame(seat.View())
	first.Changes.Past = past
	for now := rig.Step(seat, first, 0); now.Ride.Elapsed < rideLength; now = rig.Step(seat, bot.Frame(now), 0) {
		if now.Tick%gametime.TicksPerSecond == 0 && ctx.Err() != nil {
			return nil, errStopped
		}
		watch(now)
	}
	quit := hw.Controls{Pressed: hw.Presses(0).With(hw.Quit)}
	return rig.Step(seat, play.Frame{Controls: quit}, 0), nil
}

// highStreetReach is how many points a high street has on each side of the square.
const highStreetReach = 40

// highStreetOf returns a way through the square, in by the lane that has the most buildings and out by the next.
// Where there are not two lanes, it runs straight.
func highStreetOf(now *play.View) []geom.Vec2 {
	start := now.Land.Places()
	var arms [][]geom.Vec2
	for i, way := range now.Lanes.Ways {
		if !way.Points[0].At.Within(2*lanes.Spacing, start.Start) {
			continue
		}
		if arm := straightOn(now.Lanes, i); len(arm) > highStreetReach {
			arms = append(arms, arm[:highStreetReach+1])
		}
	}
	slices.SortStableFunc(arms, func(a, b []geom.Vec2) int { return cmp.Compare(frontage(now, b), frontage(now, a)) })
	for _, side := range [...]float64{-1, 1} {
		var arm []geom.Vec2
		for i := range highStreetReach + 1 {
			arm = append(arm, start.Start.Add(geom.Dir(start.StartHeading).Scale(side*lanes.Spacing*float64(i))))
		}
		arms = append(arms, arm)
	}
	slices.Reverse(arms[0])
	return append(arms[0], arms[1][1:]...)
}

// straightOn follows a way, and the straightest exit of each junction, to the length of a high street or to a dead end.
func straightOn(network *lanes.Network, way int) []geom.Vec2 {
	line := []geom.Vec2{network.Ways[way].Points[0].At}
	for {
		for _, p := range network.Ways[way].Points[1:] {
			line = append(line, p.At)
		}
		exits := network.Junctions[network.Ways[way].To].Exits
		next := slices.MinFunc(exits, func(a, b int) int { return cmp.Compare(network.Turn(way, a), network.Turn(way, b)) })
		if len(line) > highStreetReach || next == lanes.Reverse(way) {
			return line
		}
		way = next
	}
}

// frontage counts the structures beside a line.
func frontage(now *play.View, line []geom.Vec2) (count int) {
	const beside = 12
	for i := range now.Structures {
		if slices.ContainsFunc(line, func(at geom.Vec2) bool { return at.Within(beside, now.Structures[i].At) }) {
			count++
		}
	}
	return count
}
