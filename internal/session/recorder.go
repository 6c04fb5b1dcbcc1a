package session

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// villageEvery leaves a slow disk time to keep the promise that a crash loses at most 30 s of a village.
const villageEvery = 20 * time.Second

// NameJoint stands between the names of a stored ride's bikes, and of its plans.
const NameJoint = " + "

// recorder turns a ride's views into what is stored.
type recorder struct {
	options *Options
	rider   *store.Rider
	journal *Journal
	saver   saver
	record  store.Ride
	bikes   []string // those ridden so far
	plans   []string
	// isAway means that the ride is in a host's valley, whose climbs are not the rider's own.
	isAway bool
	// wrappedUp is the length of the ride when it was last exported and backed up. It belongs to the saver's goroutine.
	wrappedUp time.Duration
	verdict   atomic.Pointer[verdict]
}

// verdict is how a stored ride stands in the rider's history.
type verdict struct {
	bests []string
	// week is a line on the week's minutes, or empty for a ride that does not count.
	week string
}

func startRecorder(o *Options, rider *store.Rider, journal *Journal, valley *store.Valley) *recorder {
	r := &recorder{options: o, rider: rider, journal: journal, record: store.Ride{Driver: o.Driver()}}
	r.saver = saver{valley: valley, ended: r.wrapUp, tried: func(err error, wasFailing bool) {
		o.Alerts.SetFault(Saving, err)
		if err != nil && !wasFailing {
			o.Alerts.Notice("the ride could not be saved, and goes on: %v", err)
		}
	}}
	r.saver.start()
	return r
}

// note takes one tick. The village is asked for only when it is due.
func (r *recorder) note(before, now *play.View, load hw.Load, village func() *sim.Saved) {
	was, is := before.Ride.Elapsed, now.Ride.Elapsed
	if name := r.options.Bike.Name(); now.Ride.Pedalling > before.Ride.Pedalling && !slices.Contains(r.bikes, name) {
		r.bikes = append(r.bikes, name)
	}
	if now.Coach.Elapsed > 0 && before.Coach.Elapsed == 0 && !slices.Contains(r.plans, PlanName(now.Coach.Plan)) {
		r.plans = append(r.plans, PlanName(now.Coach.Plan))
	}
	begins, newSecond := was == 0 && is > 0, is/time.Second != was/time.Second
	// A rider may switch off at the summary, so reaching it ends the ride in the store.
	ends := now.State == play.Summary && before.State != play.Summary
	retries := r.saver.failure() != nil && now.State == play.Summary && now.Tick%gametime.TicksPerSecond == 0
	if begins {
		r.record.Started = r.options.wallClock()
	}
	if !begins && !newSecond && !ends && !retries {
		return
	}
	progress := store.Progress{Ride: r.soFar(now), Passes: r.passesOf(now), Notes: r.journal.takeNotes()}
	if newSecond && now.State != play.Paused && now.State != play.Summary {
		progress.Samples = []store.Sample{sampleOf(now, r.options.kept(now.Me().Reading), load)}
	}
	if begins || ends || is/villageEvery != was/villageEvery {
		progress.Village = village()
	}
	r.saver.offer(progress)
}

func (r *recorder) passesOf(now *play.View) []play.Pass {
	if r.isAway {
		return nil
	}
	return now.Ride.Passes
}

func (r *recorder) soFar(now *play.View) store.Ride {
	ride, record := &now.Ride, r.record
	record.Bike, record.Plan = cmp.Or(strings.Join(r.bikes, NameJoint), r.options.Bike.Name()), strings.Join(r.plans, NameJoint)
	record.Counted = len(r.bikes) > 0 && !r.wasPractice()
	record.Duration, record.Estimated, record.Ended = ride.Elapsed, ride.Estimated, now.State == play.Summary
	record.Cadence = hw.RPM(hundredths(float64(ride.Cadence)))
	record.Kept = ride.Kept
	record.Figures = store.Figures{
		Pedalling: ride.Pedalling, Distance: ride.Distance, Climb: ride.Climb, Work: ride.Work, Calories: ride.Calories,
		Easy: ride.Easy, InZone: ride.InZone, Hard: ride.Hard,
	}
	return record
}

// wasPractice reports whether a bot rides, or the built-in bike has been ridden.
func (r *recorder) wasPractice() bool {
	return r.record.Driver != Person || slices.Contains(r.bikes, simbike.Name)
}

// PlanName is what a plan is called in the store and in JSON. It is empty for none.
func PlanName(p coach.Plan) string {
	if p.Kind() == coach.Workout {
		return p.Workout.Name
	}
	return map[coach.Kind]string{coach.HoldPulse: "pulse_zone", coach.Calibration: "calibration", coach.Shaped: string(p.Shaped.Shape)}[p.Kind()]
}

func sampleOf(s *play.View, r hw.Reading, load hw.Load) store.Sample {
	me, asked := s.Me(), s.Asked
	asked.Value = hw.Watts(hundredths(float64(asked.Value)))
	return store.Sample{
		Second: int(s.Ride.Elapsed / time.Second), Distance: hundredths(s.Ride.Distance), Speed: hundredths(me.Speed),
		Height: hundredths(me.Height), Grade: math.Round(me.Grade*10_000) / 10_000,
		Cadence: r.Cadence, Power: r.Power, Pulse: r.Pulse, Target: load.Watts, Asked: asked,
	}
}

// finish stores the end of the ride, and waits for it.
func (r *recorder) finish(last *play.View, village *sim.Saved) (rideID int64, err error) {
	if r.record.Started.IsZero() {
		r.record.Started = r.options.wallClock()
	}
	return r.saver.finish(store.Progress{Ride: r.soFar(last), Passes: r.passesOf(last), Notes: r.journal.takeNotes(), Village: village}, func(err error) {
		r.options.Alerts.Notice("the end of this ride is not stored yet, so trying for a few seconds more: %v", err)
	})
}

// wrapUp does what follows a ride, once, unless it has gone on since.
func (r *recorder) wrapUp(rideID int64) {
	ride, err := r.options.Data.Ride(rideID)
	if err != nil || ride.Duration == r.wrappedUp {
		return
	}
	r.wrappedUp = ride.Duration
	if bests, err := r.rider.Beaten(rideID); err == nil {
		r.verdict.Store(&verdict{bests, r.weekSoFar(ride)})
	}
	if r.options.AfterRide != nil {
		r.options.AfterRide(ride)
	}
}

// hasWeeks is false at a kiosk and in a study, whose riders have none of their own.
func (r *recorder) hasWeeks() bool { return r.options.Setup.Pages && !r.options.Setup.Shared }

func (r *recorder) weekSoFar(ride store.Ride) string {
	if !ride.Counted || !r.hasWeeks() {
		return ""
	}
	past, err := r.rider.History(ride.Started)
	if err != nil {
		return ""
	}
	minutes, aim := math.Floor(past.Weeks[len(past.Weeks)-1].Pedalling.Minutes()), r.rider.WeeklyAim(r.options.Setup.Settings.Rider).Minutes()
	if minutes >= aim {
		return r.options.Setup.Words.Say("summary.week_done", "n", minutes)
	}
	return r.options.Setup.Words.Say("summary.week", "n", minutes, "aim", aim)
}

// warning is what the rider should know of the disk, or empty.
func (r *recorder) warning() string {
	switch err := r.saver.failure(); {
	case errors.Is(err, store.ErrFull):
		return r.options.Setup.Words.Say("warning.disk_full")
	case err != nil:
		return r.options.Setup.Words.Say("warning.not_saved")
	case r.saver.valley.NearlyFull():
		return r.options.Setup.Words.Say("warning.disk_nearly_full")
	}
	return ""
}
