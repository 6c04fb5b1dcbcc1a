package session

import (
	"cmp"
	"errors"
	"reflect"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim/coach"
)

// The methods in this file are for the pages, and so for the game's goroutine. What they order reaches the game in its next frame.

// Why a plan cannot be followed.
var (
	ErrNeedsRealBike = errors.New("a level can be found only on a real bike")
	ErrLoadIsByHand  = errors.New("the game cannot set this bike's load")
)

// ErrRiding is for a change that has to wait for the Start menu.
var ErrRiding = errors.New("a ride is under way")

// Figures returns the rider's figures and limits as they are in force.
func (s *Session) Figures() config.Rider { return s.Setup.Settings.Rider }

// Profile returns the figures to edit: the rider's own, or else those in force.
func (s *Session) Profile() config.Rider {
	if s.Rider.Profile == nil || s.Rider.IsGuest() {
		return s.Figures()
	}
	return *s.Rider.Profile
}

// SetProfile changes the rider's figures from the next tick on. Of the guest's it stores only the limits, since the next guest is someone else.
func (s *Session) SetProfile(profile config.Rider) error {
	if err := profile.Check(); err != nil {
		return err
	}
	before := s.Profile()
	s.Setup.Settings.Rider = amended(s.Figures(), before.LimitedBy(s.house), profile.LimitedBy(s.house))
	s.orders.Profile = new(s.Figures())
	if s.Rider.IsGuest() {
		stored := *cmp.Or(s.Rider.Profile, new(config.Rider))
		profile = guestLimits(stored, before, profile)
		if profile == stored && s.Rider.Profile == nil {
			return nil
		}
	}
	s.Rider.Profile = &profile // even if it cannot be stored, so that a full disk does not keep a limit from being turned down
	return s.Rider.SetProfile(profile)
}

// amended takes only the figures that differ between before and after, so that a level which the
// command line lowered for today does not jump back when the weight is changed.
func amended(inForce, before, after config.Rider) config.Rider {
	inForce = withChanges(inForce, before, after)
	inForce.Floor = min(inForce.Floor, inForce.MostLoad())
	inForce.EffortByPulse = inForce.EffortByPulse && inForce.Age > 0
	return inForce
}

// withChanges returns r, with each figure that differs between before and after taken from after.
func withChanges(r, before, after config.Rider) config.Rider {
	figures := reflect.ValueOf(&r).Elem()
	was := reflect.ValueOf(before)
	is := reflect.ValueOf(after)
	for i := range figures.NumField() {
		if !is.Field(i).Equal(was.Field(i)) {
			figures.Field(i).Set(is.Field(i))
		}
	}
	return r
}

// Choose leaves the Start menu for another rider's.
func (s *Session) Choose(r *store.Rider) error {
	if s.riding {
		return ErrRiding
	}
	if !r.Is(s.Rider) {
		s.nextRider = r
	}
	return nil
}

// Delete removes a rider wholly. If that is the one in the saddle, the guest takes over first.
func (s *Session) Delete(r *store.Rider) (err error) {
	if !r.Is(s.Rider) {
		return s.erase(r)
	}
	if s.riding {
		return ErrRiding
	}
	if s.nextRider, err = s.Data.Rider(store.Guest); err == nil {
		s.leaving = r
	}
	return err
}

func (s *Session) erase(r *store.Rider) error {
	untouched, err := logbook.DeleteRider(s.Data, r, s.Setup.Settings.Records)
	for _, path := range untouched {
		s.Notice("%s was left as it is, or has moved, and may still hold data of %q; delete it if you have no need of it", path, r.Name)
	}
	if len(untouched) > 0 {
		s.Warn(s.Setup.Words.Say("warning.files_left", "n", len(untouched), "first", untouched[0]))
	}
	return err
}

// History reads the rider's.
func (s *Session) History() (store.History, error) { return s.Rider.History(s.wallClock()) }

// Follow replaces the plan. The zero plan is free riding.
func (s *Session) Follow(plan coach.Plan) error {
	if err := s.unfit(plan); err != nil {
		return err
	}
	s.Plan, s.orders.Plan = plan, &plan
	return nil
}

// unfit says why this rider cannot follow a plan on this bike, if they cannot.
func (s *Session) unfit(plan coach.Plan) error {
	switch kind := plan.Kind(); {
	case kind == coach.Calibration && s.Bike.Name() == simbike.Name:
		return ErrNeedsRealBike
	case kind == coach.Calibration && s.Bike.Status().Drive == hw.ByHand:
		return ErrLoadIsByHand
	case kind == coach.HoldPulse:
		return plan.Pulse.Check(s.Figures())
	}
	return nil
}

// Rematch asks for one of the snapshot's races to be ridden again. The zero race calls that off.
func (s *Session) Rematch(r play.Race) { s.orders.Rematch = &r.To }

// Warn shows a line to the rider for a while. Any goroutine may call it.
func (s *Session) Warn(text string) { s.warnings.add(text) }

// seat puts a rider's figures in force.
func (s *Session) seat(r *store.Rider) {
	s.Rider = r
	switch {
	case r.Profile == nil:
		s.Setup.Settings.Rider = s.house
	case r.IsGuest():
		s.Setup.Settings.Rider = guestFigures(s.house, *r.Profile)
	default:
		s.Setup.Settings.Rider = r.Profile.LimitedBy(s.house)
	}
}

// offerCalibration does so as someone with no level sets off on their first ride on a real bike.
func (s *Session) offerCalibration() {
	if s.Rider.IsGuest() || s.Setup.Shared || s.Driver() != person || s.Figures().Level > 0 || s.Plan.Kind() != coach.None {
		return
	}
	if past, err := s.History(); err == nil && past.AllTime.Rides == 0 {
		_ = s.Follow(coach.Plan{Calibrate: true}) // on a bike that cannot, there is no offer
	}
}
