package session

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session/script"
	"pedalvale/internal/sim/coach"
	"pedalvale/terrain"
)

// Display shows a ride. None of its methods may wait for drawing.
type Display interface {
	Loading(share float64, doing string)
	Show(*play.View)
	// Capture writes a picture of the snapshot to a PNG file.
	Capture(s *play.View, path string)
}

// Pages are the menus that change the program, and not the game.
type Pages interface {
	// Take returns what is left of a tick's controls for the game.
	Take(hw.Controls) hw.Controls
	// Over returns the menu to show in place of the game's. It opens the first page if the game asks.
	Over(*play.View) menus.Menu
}

// Session is one run of the game, from loading a valley to the last save.
type Session struct {
	Setup play.Setup
	Data  *store.Store
	Rider *store.Rider
	// Overrides are the command line's settings, which win over the first rider's own figures.
	Overrides []string
	// Begin may be nil. It is called once those figures are in force, before a valley is opened.
	Begin func() error
	// Plan is followed from the start. With EndsWithPlan, the ride ends as it does.
	Plan         coach.Plan
	EndsWithPlan bool
	// Seed chooses the valley. Nil is the one last played.
	Seed *uint64
	// Founding, if it is not nil, is the village that stands in that valley if none is stored.
	Founding *store.Village
	// Map, if it is not nil, is the land on which that valley is founded if it is not stored.
	Map  *terrain.Land
	Bike Bike
	// Pages may be nil, and the menus then do not offer them.
	Pages Pages

	// Hosts come before the pages, in order. They may set Terms and Watch.
	Hosts []Host
	Terms play.Terms
	// Stop is why the console holds the load off, whatever the Terms say, or empty.
	Stop  play.Cause
	Watch play.Watch
	// Now is the wall clock, by which rides are dated. Nil is the computer's.
	Now func() time.Time
	// Anchor is when the ride's clock began. Overhear may be nil, and is told each note as it is made.
	Anchor   time.Time
	Overhear func(store.Note)

	// Any of these may be nil. Where they disagree, the earlier wins.
	Hands  func() hw.Controls
	Script *script.Script
	Pilot  func(*play.View) hw.Controls
	// PadName may be nil. It names the pad that is plugged in, if one is.
	PadName func() string
	// Touring means that a bot rides for show, while the bike is left alone.
	Touring bool
	// ForgetsPulse keeps it out of the store and the log. Quiet shows no loading screen.
	ForgetsPulse, Quiet bool
	// PulseIsOptional gives load to a rider who has a pulse limit and no pulse.
	PulseIsOptional bool
	// Steer may be nil. It amends the controls while the settings ask for auto-steer.
	Steer func(*play.View, hw.Controls) hw.Controls

	// For ends the ride, if it is not 0. Without RealTime, ticks come as fast as they can.
	For      time.Duration
	RealTime bool
	// Unwatched means that there is no window on a display.
	Unwatched bool

	// Display and OpenLog may be nil. OpenLog is called once a valley has
	// opened, so that a refused ride leaves an older log alone.
	Display  Display
	Pictures Pictures
	OpenLog  func() (io.WriteCloser, error)
	// Notice tells the person of something that does not end the ride.
	Notice func(format string, args ...any)

	// LiveRules has saved changes to the rule files reach the game. Inspector may be nil.
	LiveRules bool
	Inspector *Inspector
	// Record may be nil. It begins a recording of a game that is about to be played, in place of any before.
	Record func(play.Setup, *store.Village) (Tape, error)
	// AfterRide may be nil. It is called, off the game's goroutine, once a ride is stored to its end.
	AfterRide func(store.Ride)

	log      *LineWriter
	rules    *ruleWatcher
	warnings warnings
	faults   [Chores + 1]atomic.Pointer[error]
	orders   play.Changes
	// house is the settings' rider.
	house          config.Rider
	riding, ending bool
	tick           int64
	notes          []store.Note
	// nextRider is to take over, and leaving then to be deleted.
	nextRider, leaving *store.Rider
}

// Outcome is how a session ended. RideID is 0 if it ended at the Start menu.
type Outcome struct {
	Last   *play.View
	RideID int64
	Hash   string
	// Bike names those ridden, as "kettler" or "sim + kettler".
	Bike string
}

// FirstSeed is the valley of a rider who has none, and asks for none.
const FirstSeed = 1

// firstMapSeed begins the numbers of valleys from maps. All have 15 digits, which JSON's readers keep exactly.
const firstMapSeed = 100_000_000_000_000

// MapSeed returns the number under which the valley of a map with this digest is stored.
func MapSeed(digest uint64) uint64 { return firstMapSeed + digest%(9*firstMapSeed) }

// Run plays until the ride ends or ctx does. It leaves the bike released, and open.
func (s *Session) Run(ctx context.Context) (Outcome, error) {
	if err := s.seatFirst(); err != nil {
		return Outcome{}, err
	}
	if watch := s.Setup.WatchRules(); watch != nil && s.LiveRules {
		s.rules = startRuleWatcher(watch, s.Notice)
		defer s.rules.stop()
	}
	outcome, err := s.visitValleys(ctx)
	for err == nil && ctx.Err() == nil && s.nextRider != nil {
		outcome, err = s.changeRider(ctx)
	}
	if s.log != nil {
		err, s.log = errors.Join(err, s.log.Finish(ctx)), nil
	}
	return outcome, err
}

func (s *Session) seatFirst() error {
	s.Setup.Pages, s.house, s.Setup.HouseCeiling = s.Pages != nil, s.Setup.Settings.Rider, s.Setup.Settings.Rider.Ceiling
	s.seat(s.Rider)
	overridden, err := s.Setup.Settings.With(s.Overrides)
	if s.Setup.Settings.Rider = overridden.Rider; err != nil || s.Begin == nil {
		return err
	}
	return s.Begin()
}

// Driver labels the ride by who plays it.
func (s *Session) Driver() string {
	switch {
	case s.Pilot != nil:
		return "autopilot"
	case s.Script != nil:
		return "script"
	}
	return person
}

const person = "person"
