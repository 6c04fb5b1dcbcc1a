package guardian

import (
	"testing"

	"pedalvale/hw"
)

// obedientBike holds whatever it is told.
type obedientBike struct {
	hw.Bike
	load hw.Load
}

func (b *obedientBike) SetLoad(load hw.Load) { b.load = load }
func (b *obedientBike) Status() hw.Status    { return hw.Status{Live: true} }

func TestNoCallerCanLoadABikeWhileTheComputerSleeps(t *testing.T) {
	var isAsleep bool
	inner := &obedientBike{}
	bike := &guarded{Bike: inner, guardian: &Guardian{IsAsleep: func() bool { return isAsleep }}}
	for _, isAsleep = range []bool{false, true, false} {
		bike.SetLoad(hw.Load{Watts: 100, Level: 5})
		isDropped := inner.load == hw.Load{}
		if status := bike.Status(); isDropped != isAsleep || status != (hw.Status{Live: true, Stalled: isAsleep, Asleep: isAsleep}) {
			t.Errorf("asleep %v: the bike holds %+v, and its status is %+v", isAsleep, inner.load, status)
		}
	}
}
