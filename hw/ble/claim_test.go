package ble

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

// leaveLoadOn loads the bike, and ends the game while it is out of reach. It returns the bike's minimum command.
func (r *rig) leaveLoadOn(load hw.Load) (minimum Manner) {
	r.ride(load, 30*time.Second)
	minimum = r.bike.(Bike).Manner()
	r.connectsFail.Store(true)
	r.DropLink()
	if r.bike.Close() == nil {
		r.Fatal("no load was left on")
	}
	r.bike = nil
	r.connectsFail.Store(false)
	return minimum
}

func TestANewGameTellsAMuteBikeItsMinimum(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.leaveLoadOn(watts(100))
		r.SetMute(true)
		r.expect("the minimum", hw.Load{}, 5*time.Second, r.holds(25))
	})
}

func TestANewGameLetsTheGuardianLowerAMuteBikeThatCountsTenths(t *testing.T) {
	simulate(t, fakebluez.LevelBike, plain, func(r *rig) {
		var claimed atomic.Bool
		r.radio.claim = func(string, bool) (func(), bool) {
			return func() { claimed.Store(false) }, claimed.CompareAndSwap(false, true)
		}
		minimum := r.leaveLoadOn(hw.Load{Level: 8})
		r.SetMute(true)
		r.ride(hw.Load{}, 2*time.Second)

		// As in BlueZ, the guardian shares the game's link.
		shared := r.link.Load()
		guardian := NewRadioOn(func(context.Context, string, func()) (Link, error) { return shared, nil }, r.radio.claim)
		r.airborne.Go(func() { _ = guardian.Release(r.Context(), bikeAddress, Options{}, minimum, false) })
		r.expect("the minimum", hw.Load{}, 4*time.Second, func() bool { return r.Load().Level == 1 })

		r.SetMute(false)
		r.expect("the game has the bike", hw.Load{}, 20*time.Second, r.live)
	})
}
