package session

import (
	"math"

	"pedalvale/hw"
	"pedalvale/internal/content/training"
)

// Fitness is how the rider in the saddle is getting on. It is zero for the guest, who is anyone.
type Fitness struct {
	// Plan is nil unless they follow one that the training file has.
	Plan     *training.Plan
	Progress training.Progress
	// Level, unless it is 0, is a higher one than theirs that their rides support. It holds only once they take it.
	Level hw.Watts
}

// TrainingPlans returns those that can be taken up.
func (r *Riders) TrainingPlans() []training.Plan { return r.options.Setup.Training.Plans }

// Fitness reads the rider's from the store.
func (r *Riders) Fitness() (f Fitness, err error) {
	const recentDays = 28
	if r.current.IsGuest() {
		return f, nil
	}
	now := r.options.wallClock()
	id, rides, err := r.current.Training()
	if err != nil {
		return f, err
	}
	f.Plan = r.options.Setup.Training.Plan(id)
	if f.Plan != nil {
		var ridden []training.Ridden
		for _, ride := range rides {
			ridden = append(ridden, training.Ridden{Started: ride.Started, Pedalling: ride.Pedalling})
		}
		f.Progress = f.Plan.Follow(ridden, now)
	}
	watts, err := r.current.RecentPower(now.AddDate(0, 0, -recentDays))
	f.Level = levelSupported(r.Profile().Level, watts)
	return f, err
}

// levelSupported takes 95% of 20 minutes' watts, as is usual. It is 0 if that is no rise, or if there is no level to raise.
func levelSupported(level hw.Watts, watts float64) hw.Watts {
	const step = 5.0
	if supported := hw.Watts(step * math.Floor(0.95*watts/step)); level > 0 && supported > level {
		return supported
	}
	return 0
}
