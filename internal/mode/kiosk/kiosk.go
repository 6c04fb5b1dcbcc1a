// Package kiosk runs the game for passing visitors: it attracts, gives a safety
// notice, lets each ride in one shared village, and starts again, for as long as it is left to.
package kiosk

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/session/script"
	"pedalvale/internal/sim"
)

// Rider is the name under which all visitors ride.
const Rider = store.Kiosk

// Kiosk belongs to the game's goroutine. It is a [session.Mode].
type Kiosk struct {
	// Operator, Beat and Script may be nil. Beat is called with every tick.
	Operator Operator
	Beat     func()
	Script   *script.Script
	// Commons is nil unless the village is shared with other kiosks.
	Commons *Commons
	// Pretend has made-up visitors pedal the built-in bike.
	Pretend bool
	// For ends the run, if it is not 0. LastPicture is a path for a picture of that moment, or empty.
	For         time.Duration
	LastPicture string
	Now         func() time.Time
	Log         *slog.Logger

	// options are those of every tour and ride.
	options  session.Options
	settings *config.Kiosk
	ticks    int64
	// ending is for the tour or ride that is under way, and leaving for the whole run.
	ending, leaving bool
	// constraints are those of the next tick.
	constraints play.Constraints
	screen      screen
	hands       hands
	bikeLogged  logged
	// lastCode saves making the same one for every tick.
	lastCode *menus.Code

	attract attract
	visit   *visit // nil while attracting
	chores  chores
	Report  Report
}

// Operator is the menu behind the code.
type Operator interface {
	session.Mode
	Open()
	Close()
	IsOpen() bool
	// IsBusy means that a page waits for some work, and must not be closed.
	IsBusy() bool
	// InForce returns the kiosk's settings, with what was chosen there.
	InForce() config.Kiosk
}

// Report is what a run has done.
type Report struct {
	Visitors int    `json:"visitors"`
	Seed     uint64 `json:"seed"`
	// Buildings counts the structures of that valley.
	Buildings int `json:"buildings"`
}

// Prepare changes a session's settings to a kiosk's, before its devices are opened.
func Prepare(s *session.Options) {
	settings := &s.Setup.Settings
	s.PulseIsOptional = s.PulseIsOptional || settings.Rider.PulseLimit == 0
	settings.Rider = config.Rider{Ceiling: settings.Kiosk.Ceiling, PulseLimit: settings.Kiosk.PulseLimit}.LimitedBy(settings.Rider)
	settings.Display.Fullscreen = true
	settings.Controls.AutoSteer = settings.Kiosk.AutoSteer
	s.Setup.Shared = true
	s.ForgetsPulse = true
}

// adopt makes a session's options the kiosk's. It comes before their other modes, and plays their script itself.
func (k *Kiosk) adopt(o session.Options) {
	k.hands = hands{real: o.Hands}
	k.screen = screen{Display: o.Display, hands: &k.hands}
	if o.Display != nil {
		o.Display = &k.screen
	}
	o.Modes = slices.Concat([]session.Mode{k}, o.Modes)
	o.Hands = k.readHands
	o.Bike = scripted{o.Bike, &k.hands}
	o.Now = k.Now
	o.Setup.Menu = false
	o.Bots = session.Bots{}
	o.For = 0
	o.Pictures = session.Pictures{}
	k.options = o
	k.settings = new(o.Setup.Settings.Kiosk)
	if k.Operator != nil {
		*k.settings = k.Operator.InForce()
	}
}

// Leave ends [Kiosk.Run] after this tick.
func (k *Kiosk) Leave() { k.leaving = true }

// Run takes options that [Prepare] has changed, with open devices, data and a rider.
// It returns only for ctx, For, Leave, or a store that has to be opened afresh.
func (k *Kiosk) Run(ctx context.Context, options session.Options) error {
	k.adopt(options)
	s := &k.options
	defer k.chores.working.Wait()
	defer k.takeLastPicture()
	for ctx.Err() == nil && !k.leaving {
		tour, err := k.openValley()
		if err == nil {
			err = k.attract.readDay(k)
		}
		if err != nil {
			return err
		}
		k.screen.isQuiet = true
		k.attract.woken = false
		tour = k.Commons.toShow(tour, s.Setup.Sim())
		moveToGreen(tour)
		if err := session.Tour(ctx, *s, tour, new(autopilot.Tourist).Controls); err != nil {
			return err
		}
		k.chores.wait(k.Beat)
		if ctx.Err() == nil && !k.leaving && k.attract.woken {
			err = k.ride(ctx)
		}
		err = errors.Join(err, k.chores.damage())
		if errors.Is(err, store.ErrDamaged) {
			return err
		} else if err != nil {
			k.Log.Error("a ride was not stored whole", "error", err)
		}
	}
	return nil
}

// openValley takes the newest. One that is full, or will not open, stays stored as it is, and the next is founded.
func (k *Kiosk) openValley() (*sim.Game, error) {
	s := &k.options
	seeds, err := s.Rider.Seeds()
	if err != nil {
		return nil, err
	}
	seed := slices.Max(append(seeds, session.FirstSeed))
	g, err := session.Preview(*s, seed)
	if unopenable := errors.Is(err, session.ErrUnopenable); unopenable || err == nil && structuresIn(g.Snapshot()) >= k.settings.FullAt {
		k.Log.Warn("the valley is archived, and a new one begun", "seed", seed, "full", !unopenable, "error", err)
		seed++
		g, err = session.Preview(*s, seed)
	}
	if err == nil {
		s.Seed, k.Report.Seed, k.Report.Buildings = &seed, seed, structuresIn(g.Snapshot())
	}
	return g, err
}

func moveToGreen(g *sim.Game) {
	g.Rearrange(func(sim.Stage) {
		v := g.Village()
		g.Player(g.Owner()).At, _ = v.World.Grid().NearestFree(v.Green())
	})
}

func structuresIn(s sim.Snapshot) int {
	finished, sites := s.Built()
	return finished + sites
}

func (k *Kiosk) ride(ctx context.Context) error {
	options := k.options
	options.Party = k.Commons.party()
	if k.settings.AutoSteer {
		options.Assist = func() sim.Assist { return sim.HandsFree }
	}
	k.visit = &visit{activeAt: k.ticks}
	k.constraints.Wait = play.Cause{}
	outcome, err := session.Run(ctx, options)
	k.visit, k.attract = nil, attract{mustRest: true}
	if outcome.Last != nil {
		k.attract.souvenir, k.attract.leftAt = k.souvenir(&outcome.Last.Ride), k.ticks
		k.Report.Visitors, k.Report.Buildings = k.Report.Visitors+1, structuresIn(outcome.Last.Snapshot)
		k.Log.Info("a ride ended", "ride_id", outcome.RideID, "duration_s", int(outcome.Last.Ride.Elapsed.Seconds()), "distance_m", int(outcome.Last.Ride.Distance))
	}
	return err
}

func (k *Kiosk) takeLastPicture() {
	if k.LastPicture != "" && k.screen.last != nil {
		k.screen.Capture(k.screen.last, k.LastPicture)
	}
}
