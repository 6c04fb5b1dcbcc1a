package logind_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"pedalvale/internal/device/logind"
	"pedalvale/internal/testkit/fakebluez"
)

// await has a limit only to end a failed test.
func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for limit := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("never saw " + what)
		}
	}
}

func privateBus(t *testing.T) *fakebluez.BlueZ {
	bus := fakebluez.Start(t)
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", bus.Address())
	return bus
}

func TestThePowerButtonIsBlockedForAsLongAsItIsAsked(t *testing.T) {
	bus := privateBus(t)
	if logind.BlockPowerButton(t.Context()) == nil {
		t.Error("it was blocked with no logind")
	}
	manager := bus.StartLogind()
	ctx, free := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- logind.BlockPowerButton(ctx) }()
	await(t, "the lock", func() bool { return manager.Holds("block handle-power-key") })
	time.Sleep(100 * time.Millisecond) // for the answer to arrive
	free()
	if err := <-ended; err != nil && !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	await(t, "its end", func() bool { return !manager.Holds("block handle-power-key") })
}

func TestASleepEndsWithTheBusThatWouldTellOfWaking(t *testing.T) {
	bus := privateBus(t)
	manager := bus.StartLogind()
	watch := logind.WatchSleep(t.Context())
	await(t, "the lock", func() bool { return manager.Holds("delay sleep") })
	manager.AnnounceSleep(true)
	await(t, "the sleep", watch.IsAsleep)
	bus.StopBus()
	await(t, "its end", func() bool { return !watch.IsAsleep() })
}
