// Package playtest puts a test's hands and legs on a seat, in simulated time. Only tests import it.
package playtest

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/content/story"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
)

// Land is the valley that tests share.
var Land = sync.OnceValue(func() *terrain.Land { return Must(terrain.Valley(1, 769)) })

// BuiltIn is the shipped content, read once.
var BuiltIn = sync.OnceValue(content.BuiltIn)

// Must panics on an error, which is a fault in the test itself.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Option changes what a game is played with.
type Option func(*play.Setup)

// WithRules has the villagers follow other rules.
func WithRules(text string) Option {
	return func(s *play.Setup) { s.Rules = Must(s.ParseRules("rules", []byte(text))) }
}

// WithStory replaces the story.
func WithStory(text string) Option {
	return func(s *play.Setup) { s.Story = Must(story.Parse("story", []byte(text), s.Catalogue)) }
}

// WithBuiltInStory gives the shipped quests, curios and lessons.
func WithBuiltInStory(s *play.Setup) { s.Story = BuiltIn().Story }

// WithPlansAndCarts has the game offer those, as it does by default.
func WithPlansAndCarts(s *play.Setup) { s.Settings.Town = config.Defaults().Town }

// NewSetup has the shipped content but no story, so every blueprint is known and no one has a request. No plans or carts are offered.
func NewSetup(options ...Option) play.Setup {
	setup := play.Setup{Settings: config.Defaults(), Workers: 2, Content: BuiltIn()}
	WithStory("")(&setup)
	setup.Settings.Town = config.Town{}
	for _, option := range options {
		option(&setup)
	}
	return setup
}

// Player is someone at a seat. Bike, Held, Constraints and Practice go into every frame until they are changed.
type Player struct {
	*sim.Game
	Seat  *play.Seat
	Setup play.Setup
	T     testing.TB

	Bike        hw.Status
	Held        hw.Controls
	Constraints play.Constraints
	Practice    bool

	id sim.PlayerID
}

// New seats the owner of a new village on [Land]. The test fails if the village loses or invents goods.
func New(t testing.TB, options ...Option) *Player {
	return NewOn(t, Land(), options...)
}

// NewOn is [New] on another land.
func NewOn(t testing.TB, land *terrain.Land, options ...Option) *Player {
	setup := NewSetup(options...)
	p := SeatOwner(t, setup, sim.New(setup.Sim(), 1, land))
	t.Cleanup(p.expectGoodsAccountedFor)
	return p
}

func (p *Player) expectGoodsAccountedFor() {
	if lost := p.Village().Unaccounted(); len(lost) > 0 {
		p.T.Errorf("goods are unaccounted for: %v", lost)
	}
}

// SeatOwner seats a game's owner on a bike whose pedals are still.
func SeatOwner(t testing.TB, setup play.Setup, g *sim.Game) *Player {
	return At(t, setup, play.NewSeat(setup, g, g.Owner()))
}

// At puts someone on a seat, with a bike whose pedals are still.
func At(t testing.TB, setup play.Setup, seat *play.Seat) *Player {
	p := &Player{Game: seat.Game(), Seat: seat, Setup: setup, T: t, id: seat.View().Player}
	p.TurnPedals(0)
	return p
}

// Stored returns the JSON of the village as it is kept between rides.
func (p *Player) Stored() []byte { return Must(json.Marshal(p.SaveBetweenRides())) }

// Reopened stores the village, and begins the owner's next ride in it.
func (p *Player) Reopened() *Player {
	p.T.Helper()
	g, misfits, err := sim.Open(p.Setup.Sim(), Land(), p.Stored())
	if err != nil || len(misfits) > 0 {
		p.T.Fatal(err, misfits)
	}
	next := SeatOwner(p.T, p.Setup, g)
	next.Bike = p.Bike
	next.Held = p.Held
	p.T.Cleanup(next.expectGoodsAccountedFor)
	return next
}

// Me returns the player's state in the game.
func (p *Player) Me() *sim.Player { return p.Player(p.id) }

// View returns what the player sees.
func (p *Player) View() *play.View { return p.Seat.View() }

// Frame is a tick in which no button is pressed.
func (p *Player) Frame() play.Frame {
	return play.Frame{Controls: p.Held, Bike: p.Bike, Constraints: p.Constraints, Practice: p.Practice}
}

// TurnPedals gives the player a live bike that reads a cadence, 60 W and no pulse.
func (p *Player) TurnPedals(rpm hw.RPM) {
	p.Bike = hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured(rpm), Power: hw.Measured[hw.Watts](60)}}
}

// Run plays for a time. Any other player rests meanwhile.
func (p *Player) Run(seconds float64) {
	for range int(seconds * gametime.TicksPerSecond) {
		p.Seat.Step(p.Frame())
	}
}

// Press plays a tick for each control.
func (p *Player) Press(controls ...hw.Control) *play.View {
	for _, control := range controls {
		frame := p.Frame()
		frame.Controls.Pressed = frame.Controls.Pressed.With(control)
		p.Seat.Step(frame)
	}
	return p.View()
}

// Change plays a tick that brings some changes.
func (p *Player) Change(changes play.Changes) *play.View {
	frame := p.Frame()
	frame.Changes = changes
	p.Seat.Step(frame)
	return p.View()
}

// Until plays until done holds, and fails after so many seconds.
func (p *Player) Until(what string, seconds int, done func(*play.View) bool) *play.View {
	p.T.Helper()
	for range seconds * gametime.TicksPerSecond {
		if view := p.View(); done(view) {
			return view
		}
		p.Seat.Step(p.Frame())
	}
	p.T.Fatalf("not within %d s: %s", seconds, what)
	return nil
}

// Expect checks the seat's state, and whether its load is released.
func (p *Player) Expect(what string, state play.State, released bool) {
	p.T.Helper()
	if view := p.View(); view.State != state || view.Demand.Release != released {
		p.T.Errorf("%s: %v, released %v; want %v, %v", what, view.State, view.Demand.Release, state, released)
	}
}

// ExpectSaid checks that an event of the last second has some text in it.
func (p *Player) ExpectSaid(want string) {
	p.T.Helper()
	events := p.View().Events
	saysIt := func(e play.Event) bool {
		return p.Tick()-e.Tick <= gametime.TicksPerSecond && strings.Contains(e.Text, want)
	}
	if !slices.ContainsFunc(events, saysIt) {
		p.T.Errorf("none of the last second's events says %q: %+v", want, events[max(0, len(events)-4):])
	}
}

// Says returns what the villager at an index would say now.
func (p *Player) Says(i int) string {
	p.Seat.Watch(play.Watch{ID: p.People()[i].ID})
	defer p.Seat.Watch(play.Watch{})
	return p.View().Inspection.Says
}
