package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/play"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim/coach"
)

// session is one run of the game, from loading a valley to the last save.
type session struct {
	// options has the rules that were last saved, and is otherwise as it was given.
	options  Options
	riders   *Riders
	training *Training
	journal  *Journal
	// changes is where the riders, the training and the rule watcher leave theirs for the next frame.
	changes play.Changes
	log     *LineWriter
	rules   *ruleWatcher
}

// Outcome is how a session ended. RideID is 0 if it ended at the Start menu.
type Outcome struct {
	Last   *play.View
	RideID int64
	Hash   string
	// Rider is the name of the last to ride. Bike names those ridden, as "kettler" or "sim + kettler".
	Rider, Bike string
	// Together is nil unless the rider hosted or joined.
	Together *together.Tally
}

// Run plays until the ride ends or ctx does. It leaves the bike released, and open.
func Run(ctx context.Context, o Options) (Outcome, error) {
	s, err := begin(o, false)
	if err != nil {
		return Outcome{}, err
	}
	if watch := o.Setup.WatchRules(); watch != nil && o.LiveRules {
		s.rules = startRuleWatcher(watch, o.Alerts.Notice)
		defer s.rules.stop()
	}
	outcome, err := s.visitValleys(ctx)
	for err == nil && ctx.Err() == nil && s.riders.next != nil {
		outcome, err = s.changeRider(ctx)
	}
	if s.log != nil {
		err = errors.Join(err, s.log.Finish(ctx))
	}
	return outcome, err
}

// begin seats the first rider, and has the modes join.
func begin(o Options, touring bool) (*session, error) {
	s := &session{options: o, journal: &Journal{realTime: o.RealTime, alerts: o.Alerts}}
	s.options.Party = cmp.Or(o.Party, new(Party))
	s.options.Setup.HouseCeiling = o.Setup.Settings.Rider.Ceiling
	s.riders = &Riders{options: &s.options, changes: &s.changes}
	s.training = &Training{options: &s.options, changes: &s.changes, riders: s.riders}
	if err := s.riders.seatFirst(); err != nil {
		return nil, err
	}
	if err := s.training.followFirst(); err != nil {
		return nil, err
	}
	for _, mode := range o.Modes {
		if err := mode.Join(Access{s.options, s.riders, s.training, s.journal, touring}); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// setup is what the next game is played with.
func (s *session) setup() play.Setup {
	setup := s.options.Setup
	setup.Settings = s.riders.Settings()
	setup.RiderName = s.riders.Current().CalledName()
	return setup
}

func (s *session) newLoop(seat *play.Seat, rig *Rig, modes []Mode) *loop {
	return &loop{
		options: &s.options, seat: seat, rig: rig, modes: modes, journal: s.journal, changes: &s.changes,
		camera: camera{display: s.options.Display, Pictures: s.options.Pictures},
	}
}

// changeRider goes back to the rider before if the next one's valley will not open.
func (s *session) changeRider(ctx context.Context) (Outcome, error) {
	s.training.plan = coach.Plan{}
	s.changes = play.Changes{}
	// Only the rider before agreed to these.
	s.options.Party.SharesPulse = false
	s.options.Party.AllowsTakingDown = false
	before, err := s.riders.handOver()
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := s.visitValleys(ctx)
	if err == nil || outcome.Last != nil {
		return outcome, err
	}
	s.options.Alerts.Warn(err.Error())
	s.riders.seatChosen(before)
	return s.visitValleys(ctx)
}

// visitValleys goes from valley to valley for as long as the Start menu asks.
func (s *session) visitValleys(ctx context.Context) (Outcome, error) {
	s.options.Data.TakeInUnsaved() // a kiosk's disk may have mended since its last visitor
	seeds, err := s.riders.Current().Seeds()
	if err != nil {
		return Outcome{}, err
	}
	seed := s.options.firstOf(seeds)
	var ridden Outcome
	var arriving *arrival
	for {
		if !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
		setup := s.setup()
		setup.OtherValleys = len(seeds) > 1
		setup.Returns = setup.Menu && s.options.Record == nil // a recording holds one ride
		setup.Together = s.options.Party.IsHosting()
		s.options.Party.isChanged = false
		outcome, err := s.visit(ctx, setup, seed, arriving)
		arriving = nil
		if outcome.RideID != 0 || ridden.RideID == 0 {
			ridden = outcome
		}
		switch {
		case err != nil || ctx.Err() != nil:
			return ridden, err
		case s.options.Party.isChanged && s.riders.next == nil && !outcome.Last.Request.Leaves():
		case outcome.Last.Request == play.BackToMenu:
			s.options.Party.End()
			s.training.plan = coach.Plan{}
		case outcome.Last.Request == play.Travel:
			seed, arriving = outcome.Last.Destination.Seed, &arrival{outcome.Last.Destination.Landscape, *outcome.Last.Luggage}
		case outcome.Last.Request == play.NewValley:
			seed = unusedSeed(seed, seeds)
		case outcome.Last.Request == play.NextValley:
			seed = seeds[(slices.Index(seeds, seed)+1)%len(seeds)]
		default:
			return ridden, nil
		}
	}
}

func (s *session) visit(ctx context.Context, setup play.Setup, seed uint64, arriving *arrival) (Outcome, error) {
	rider := s.riders.Current()
	valley, err := rider.Hold(seed)
	if err != nil {
		return Outcome{}, err
	}
	defer valley.Release()
	g, village, err := loader{&s.options, setup, rider, valley, seed, arriving}.load()
	if err != nil {
		return Outcome{}, err
	}
	if err := s.openLog(); err != nil {
		return Outcome{}, fmt.Errorf("cannot write the log: %w", err)
	}
	seat, table, err := s.takeSeat(ctx, setup, g, village)
	if err != nil {
		return Outcome{}, err
	}
	if table != nil {
		defer table.Close()
	}
	rig := NewRig(s.options.Bike, &setup.Settings)
	rig.table = table
	home := homeValley{valley, seed, g}
	if s.options.Record == nil {
		return s.ride(ctx, seat, rig, home)
	}
	if s.options.Party.IsJoined() { // only the host has the whole group
		s.warnOfNoRecording()
		return s.ride(ctx, seat, rig, home)
	}
	rig.Tape, err = s.options.Record(setup, village)
	if err != nil {
		return Outcome{}, fmt.Errorf("cannot write the recording: %w", err)
	}
	outcome, err := s.ride(ctx, seat, rig, home)
	return outcome, errors.Join(err, rig.Tape.Finish(outcome.Summary(nil)))
}

func (s *session) openLog() error {
	if s.options.OpenLog == nil || s.log != nil {
		return nil
	}
	to, err := s.options.OpenLog()
	if err == nil {
		s.log = StartLineWriter("the log", to, !s.options.RealTime)
	}
	return err
}
