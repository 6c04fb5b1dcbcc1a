// Package gallery plays fixed scenes in a town of 200: pictures to judge the game's look by, and a ride to time its frames.
package gallery

import (
	"context"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
)

// Villagers is the town's population.
const Villagers = 200

// set is a game that is played for the camera, on the built-in bike.
type set struct {
	seat   *play.Seat
	game   *sim.Game
	quests []story.Quest
	// weather is the sky, as the setting valley.weather would have it.
	weather string
	rig     *session.Rig
	now     *play.View
	// street has its middle at the start, and faces along the high street.
	street geom.Box
}

func newSet(setup play.Setup, seed uint64, land *terrain.Land) (*set, error) {
	setup.Menu, setup.Pages = true, true
	places := land.Places()
	seat := play.Found(setup, seed, land)
	s := &set{
		seat: seat, game: seat.Game(), quests: setup.Story.Quests, weather: setup.Settings.Valley.Weather, rig: session.NewRig(session.BuiltIn(), &setup.Settings),
		street: geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)},
	}
	err := foundTown(s.game, Villagers)
	s.now = seat.View()
	return s, err
}

func (s *set) step(c hw.Controls) { s.stepAt(c, 0) }

func (s *set) stepAt(c hw.Controls, cadence hw.RPM) {
	s.now = s.rig.Step(s.seat, play.Frame{Controls: c}, cadence)
	s.now.Weather = play.WeatherAt(s.weather, s.now.Seed, s.now.VillageTime)
}

func (s *set) press(button hw.Control) { s.step(hw.Controls{Pressed: hw.Presses(0).With(button)}) }

func (s *set) hold(c hw.Controls, d time.Duration) {
	for end := gametime.At(s.now.Tick) + d; gametime.At(s.now.Tick) < end; {
		s.step(c)
	}
}

// pedalToward is one tick of riding at a point.
func (s *set) pedalToward(to geom.Vec2) {
	me := *s.now.Me()
	s.step(hw.Controls{Forward: 1, Steer: geom.Clamp(2*geom.Wrap(to.Sub(me.At).Heading()-me.Heading), -1, 1)})
}

// A rider arrives from runUp metres off. newsTime is long enough for a banner or a lesson to go.
const (
	runUp    = 14.0
	newsTime = 12 * time.Second
)

// arrive rides up to a spot along a heading, once the news of finding the place has gone. It rides a little further to be clear of a prompt.
func (s *set) arrive(at geom.Vec2, heading float64) {
	const patience = 8 * gametime.TicksPerSecond
	way := geom.Dir(heading)
	s.carry(at, heading)
	s.hold(hw.Controls{}, time.Second)
	s.carry(at.Sub(way.Scale(runUp)), heading)
	s.hold(hw.Controls{}, newsTime)
	for end := s.now.Tick + patience; s.now.Tick < end && at.Sub(s.now.Me().At).Dot(way) > 0; {
		s.pedalToward(at.Add(way.Scale(runUp)))
	}
	for end := s.now.Tick + gametime.TicksPerSecond; s.now.Tick < end && s.now.State == play.Action; {
		s.pedalToward(at.Add(way.Scale(runUp)))
	}
}

// warmUp leaves the menu, and rides up and down the high street while the villagers spread out to their work.
func (s *set) warmUp(ctx context.Context, progress func(share float64)) error {
	const lengths, half = 4, 60.0
	s.press(hw.Action)
	for i := range lengths {
		progress(float64(i) / lengths)
		end := s.street.At(0, half*float64(1-2*(i%2)))
		for until := s.now.Tick + 25*gametime.TicksPerSecond; s.now.Tick < until; {
			s.pedalToward(end)
		}
		if ctx.Err() != nil {
			return errStopped
		}
	}
	return nil
}
