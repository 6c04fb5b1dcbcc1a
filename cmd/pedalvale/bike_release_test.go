package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

func TestAReleaseTakesTheWayThatAKilledWatchLoadedTheBikeBy(t *testing.T) {
	t.Parallel()
	for name, way := range map[string]string{"named": "levels", "found": "auto"} {
		t.Run(name, func(t *testing.T) {
			if way == "auto" {
				programtest.Long(t) // the driver takes some 20 s to be sure
			}
			t.Parallel()
			p := programtest.New(t, programtest.NoCgo)
			bike := fakebluez.NewDevice(fakebluez.LevelBike, bikeAddress, "Hill King").With(fakebluez.Quirks{IgnoresPower: true})
			withBluetooth(t, p, bike)
			watch := p.Command("bike", "watch", "--bike=ble", "--port", bikeAddress, "--watts=120", "--set=bike.load_by="+way)
			must(0, watch.Start())
			for limit := time.Now().Add(2 * time.Minute); bike.Load().Level < 2; time.Sleep(20 * time.Millisecond) {
				if time.Now().After(limit) {
					t.Fatalf("the loads are %v", bike.Loads())
				}
			}
			awaitBike(t, "a note of the way", func() bool {
				noted, _ := os.ReadFile(filepath.Join(dataFolder(p), "devices.yaml"))
				return strings.Contains(string(noted), "load_by: levels")
			})
			must(0, watch.Process.Signal(syscall.SIGSTOP)) // or it would replace its guardian
			for _, guardian := range guardiansOf(watch) {
				must(0, syscall.Kill(guardian, syscall.SIGKILL))
			}
			must(0, watch.Process.Kill())
			_ = watch.Wait()

			left := bike.Load().Level
			p.Succeed("bike", "release", "--bike=ble", "--port", bikeAddress)
			if left < 2 || bike.Load().Level > 1 {
				t.Errorf("level %v was left, and the loads are %v", left, bike.Loads())
			}
		})
	}
}
