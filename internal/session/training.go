package session

import (
	"errors"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/coach"
)

// Why a plan cannot be followed.
var (
	ErrNeedsRealBike = errors.New("a level can be found only on a real bike")
	ErrNeedsQuiet    = errors.New("a level can be found only on a ride alone")
	ErrLoadIsByHand  = errors.New("the game cannot set this bike's load")
)

// Training is the plan that the rider follows, and the race that they ride again. It belongs
// to the game's goroutine, and what it changes reaches the game in the next frame.
type Training struct {
	options *Options
	changes *play.Changes
	riders  *Riders
	plan    coach.Plan
}

// Follow replaces the plan. The zero plan is free riding.
func (t *Training) Follow(plan coach.Plan) error {
	if err := t.unfit(plan); err != nil {
		return err
	}
	t.plan = plan
	t.changes.Plan = &plan
	return nil
}

// Choose is Follow for a plan that the rider has picked for themselves. If they are someone
// whose level is known, a workout's steps are reached as they begin.
func (t *Training) Choose(plan coach.Plan) error {
	plan.Sharp = plan.Kind() == coach.Workout && t.isSomeone() && t.riders.Figures().Level > 0
	return t.Follow(plan)
}

func (t *Training) isSomeone() bool { return !t.riders.Current().IsGuest() && !t.options.Setup.Shared }

// Cuts returns the steps of a workout that the rider's limits will hold under their targets.
func (t *Training) Cuts(w *workout.Workout) []coach.Cut {
	settings := t.riders.Settings()
	return coach.Cuts(w, settings.Rider.LevelOrGentle(), settings.Limits(), settings.Rider.UsualCadence())
}

// Rematch asks for one of a view's races to be ridden again. The zero race calls that off.
func (t *Training) Rematch(r play.Race) { t.changes.Rematch = &r.To }

func (t *Training) followFirst() error {
	if t.options.Plan == nil {
		return nil
	}
	plan, err := t.options.Plan(t.riders.Figures())
	if err != nil {
		return err
	}
	if plan.Workout != nil {
		for _, cut := range t.Cuts(plan.Workout) {
			t.options.Alerts.Notice("%s", DescribeCut(cut))
		}
	}
	return t.Choose(plan)
}

// resend gives the plan to a game that has just been opened.
func (t *Training) resend() {
	if t.plan.Kind() != coach.None {
		t.changes.Plan = new(t.plan)
	}
}

// unfit says why this rider cannot follow a plan on this bike, if they cannot.
func (t *Training) unfit(plan coach.Plan) error {
	switch kind, bike := plan.Kind(), t.options.Bike; {
	case kind == coach.Calibration && bike.Name() == simbike.Name:
		return ErrNeedsRealBike
	case kind == coach.Calibration && bike.Status().Drive == hw.ByHand:
		return ErrLoadIsByHand
	case kind == coach.Calibration && (t.options.Party.IsHosting() || t.options.Party.IsJoined()):
		return ErrNeedsQuiet
	case kind == coach.HoldPulse:
		return plan.Pulse.Check(t.riders.Figures())
	}
	return nil
}

// watch takes one tick of a ride.
func (t *Training) watch(before, now *play.View) {
	if before.State == play.Start && now.State != play.Start {
		t.offerCalibration()
	}
	if now.Coach.Active() && t.changes.Plan == nil {
		t.endIfUnfit(now.Coach.Plan)
	}
	if now.Coach.Level > 0 && before.Coach.Level == 0 {
		t.keepLevel(now.Coach.Level)
	}
}

// offerCalibration does so as someone with no level sets off on their first ride on a real bike.
func (t *Training) offerCalibration() {
	if !t.isSomeone() || t.options.Driver() != Person || t.riders.Figures().Level > 0 || t.plan.Kind() != coach.None {
		return
	}
	if past, err := t.riders.History(); err == nil && past.AllTime.Rides == 0 {
		_ = t.Follow(coach.Plan{Calibrate: true}) // on a bike that cannot, there is no offer
	}
}

// endIfUnfit is for a change of bike or figures. A level found on the built-in bike would raise the ceiling on a real one.
func (t *Training) endIfUnfit(plan coach.Plan) {
	if err := t.unfit(plan); err != nil {
		_ = t.Follow(coach.Plan{}) // free riding is always fit
		t.options.Alerts.Notice("you ride freely from here, since %v", err)
		t.options.Alerts.Warn(t.options.Setup.Words.Say("warning.plan_ended"))
	}
}

func (t *Training) keepLevel(level hw.Watts) {
	profile := t.riders.Profile()
	profile.Level = level
	profile.Floor = min(profile.Floor, profile.MostLoad())
	if err := t.riders.SetProfile(profile); err != nil {
		t.options.Alerts.Notice("your level of %g W could not be stored: %v", level, err)
	}
}
