package training

import (
	"slices"
	"time"
)

// Ridden is a ride that someone has made.
type Ridden struct {
	Started   time.Time
	Pedalling time.Duration
}

// Progress is how a plan stands.
type Progress struct {
	// Done counts the rides that are behind the rider, Of all the plan's.
	Done, Of int
	// Week and Nth place the next ride, from 1. Next is the plan's last once it is finished.
	Week, Nth int
	Next      Ride
	// Repeats is how many rides the plan has gone back by, for the break that is now under way.
	Repeats int
	// IsDoneToday means that the next ride is for another day.
	IsDoneToday bool
}

// IsFinished reports whether every ride has been made.
func (p Progress) IsFinished() bool { return p.Done == p.Of }

// Follow works out the progress from the rides since the plan was taken up, oldest first. A ride of any kind counts
// as the next if it is most of its length, and the first to count that day. So a missed day only puts the plan off.
func (p *Plan) Follow(ridden []Ridden, now time.Time) Progress {
	const enough = 0.7 // of a ride's length
	rides := slices.Concat(p.Weeks...)
	progress := Progress{Of: len(rides)}
	var last time.Time
	for _, r := range ridden {
		if progress.IsFinished() {
			break
		}
		next := max(0, progress.Done-repeatsAfter(last, r.Started))
		if daysBetween(last, r.Started) > 0 && r.Pedalling.Minutes() >= enough*float64(rides[next].Minutes) {
			progress.Done = next + 1
			last = r.Started
		}
	}
	if !progress.IsFinished() {
		progress.Repeats = min(progress.Done, repeatsAfter(last, now))
		progress.Done -= progress.Repeats
	}
	progress.IsDoneToday = daysBetween(last, now) == 0
	progress.Week, progress.Nth, progress.Next = p.place(min(progress.Done, progress.Of-1))
	return progress
}

// repeatsAfter is one ride for a break of eight days, and one more for each four days after that.
func repeatsAfter(last, now time.Time) int {
	const daysForARide = 4
	return max(0, daysBetween(last, now)/daysForARide-1)
}

// daysBetween goes by the calendar of each time's own zone. A clock that has been put back gives 0.
func daysBetween(earlier, later time.Time) int {
	day := func(t time.Time) int64 {
		const secondsInADay = 24 * 60 * 60
		return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsInADay
	}
	return int(max(0, day(later)-day(earlier)))
}

func (p *Plan) place(index int) (week, nth int, ride Ride) {
	for index >= len(p.Weeks[week]) {
		index -= len(p.Weeks[week])
		week++
	}
	return week + 1, index + 1, p.Weeks[week][index]
}
