// Package gallery plays fixed scenes in a town that the autopilot has built: pictures to judge the game's look by, and a ride to time its frames.
package gallery

import (
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
)

// set is a game that is played for the camera, on the built-in bike.
type set struct {
	seat   *play.Seat
	game   *sim.Game
	quests []story.Quest
	// weather is the sky, as the setting valley.weather would have it.
	weather string
	rig     *session.Rig
	now     *play.View
	// street has its middle at the square, and faces the way that a new rider does.
	street geom.Box
	// highStreet leads through the square, which is its middle point.
	highStreet []geom.Vec2
}

func newSet(town Town) (*set, error) {
	g, err := town.open()
	if err != nil {
		return nil, err
	}
	setup := town.Setup
	setup.Menu, setup.Pages = true, true
	places := town.Land.Places()
	seat := play.NewSeat(setup, g, g.Owner())
	s := &set{
		seat: seat, game: seat.Game(), quests: setup.Story.Quests, weather: setup.Settings.Valley.Weather, rig: session.NewRig(session.BuiltIn(), &setup.Settings),
		street: geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)},
	}
	s.now = seat.View()
	s.highStreet = highStreetOf(s.now)
	return s, nil
}

func (s *set) step(c hw.Controls) { s.stepAt(c, 0) }

func (s *set) stepAt(c hw.Controls, cadence hw.RPM) {
	if len(s.now.Plans.Cards) > 0 && c.Pressed == 0 { // they would cover the picture
		c.Pressed = c.Pressed.With(hw.Cancel)
	}
	s.now = s.rig.Step(s.seat, play.Frame{Controls: c}, cadence)
	s.now.Weather = play.WeatherAt(s.weather, s.now.Seed, s.now.VillageTime)
}

func (s *set) press(button hw.Control) { s.step(hw.Controls{Pressed: hw.Presses(0).With(button)}) }

func (s *set) hold(c hw.Controls, d time.Duration) {
	for end := gametime.At(s.now.Tick) + d; gametime.At(s.now.Tick) < end; {
		s.step(c)
	}
}

// waitForQuiet pedals on the spot until there is no news on the screen, or for a minute.
func (s *set) waitForQuiet() {
	const cadence = 80
	for waited := time.Duration(0); waited < newsTime || hasNews(s.now) && waited < time.Minute; waited += gametime.At(1) {
		s.stepAt(hw.Controls{Brake: 1}, cadence)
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

// begin leaves the menu, and rides up and down the high street while the villagers take up their work again.
func (s *set) begin() {
	const lengths, each = 4, 25 * gametime.TicksPerSecond
	s.press(hw.Action)
	for range lengths {
		s.carry(s.highStreet[0], s.highStreet[1].Sub(s.highStreet[0]).Heading())
		for range each {
			s.followHighStreet()
		}
	}
}

// enterTown waits on the high street for the news to go, and rides in until the square is some metres off.
func (s *set) enterTown(short float64) {
	const patience = 8 * gametime.TicksPerSecond
	last := highStreetReach - int(short/lanes.Spacing)
	first := max(0, last-5)
	s.carry(s.highStreet[first], s.highStreet[first+1].Sub(s.highStreet[first]).Heading())
	s.waitForQuiet()
	for end := s.now.Tick + patience; s.now.Tick < end && s.alongHighStreet() < last; {
		s.followHighStreet()
	}
}

// alongHighStreet returns the index of its point that is nearest to the rider.
func (s *set) alongHighStreet() (nearest int) {
	for i, at := range s.highStreet {
		if at.Dist(s.now.Me().At) < s.highStreet[nearest].Dist(s.now.Me().At) {
			nearest = i
		}
	}
	return nearest
}

// followHighStreet is one tick of riding along it.
func (s *set) followHighStreet() {
	const pointsAhead = 3
	s.pedalToward(s.highStreet[min(s.alongHighStreet()+pointsAhead, len(s.highStreet)-1)])
}
