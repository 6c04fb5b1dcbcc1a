package main

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

const bikeAddress, sensorAddress = "C0:00:00:00:00:01", "C0:00:00:00:00:02"

// braked keeps the rider on the flat, where the game asks for 65 W.
func braked(t *testing.T) string {
	return "--script=" + programtest.WriteFile(t, "s", "0s brake 1\n10m quit")
}

func TestABluetoothBikeIsFoundRiddenLostAndRiddenAgain(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Hill King")
	withBluetooth(t, p, bike)
	if r := p.Run("ride", "--headless", "--for=1s", smallValley); !strings.Contains(r.Stderr, "add --port "+bikeAddress) || len(bike.Writes()) > 0 {
		t.Errorf("a bike that no one has confirmed was sent %v: %+v", bike.Writes(), r)
	}
	r := startRide(t, p, "--headless", "--bike=ble")
	r.poll("a load", func() bool { return bike.Load().Watts >= 40 })
	bike.SwitchOff()
	if gap := r.await("a pause", inState("paused")); gap.Cadence != nil {
		t.Errorf("the gap in the record holds a cadence: %+v", gap)
	}
	before := len(bike.Loads())
	bike.SwitchOn()
	r.poll("the load again", func() bool { return bike.Load().Watts >= 40 })
	_ = r.cmd.Process.Signal(os.Interrupt)
	if s := r.finish(); s.Bike != "ble Hill King" || bike.Loads()[before].Watts != 25 || bike.Load().Watts != 25 || bike.Connected() {
		t.Errorf("%+v; loads %v", s, bike.Loads())
	}
}

func TestABluetoothBikeIsReleasedAfterASuddenDeath(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Hill King")
	withBluetooth(t, p, bike)
	r := startRide(t, p, "--headless", "--bike=ble", "--port=hill king")
	r.poll("a load", func() bool { return bike.Load().Watts >= 40 })
	_ = r.cmd.Process.Signal(syscall.SIGKILL)
	awaitBike(t, "the minimum", func() bool { return bike.Load().Watts == 25 && !bike.Connected() })
}

func TestABikeWithLevelsAndNoPowerKeepsToItsTopAndIsLabelledAnEstimate(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.UnmeteredBike, bikeAddress, "Plain")
	withBluetooth(t, p, bike)
	r := startRide(t, p, "--headless", braked(t), "--bike=ble", "--port", strings.ToLower(bikeAddress), "--set=rider.top_level=3", "--set=rider.ceiling_w=100", "--set=load.base_w=100")
	top := r.await("the top level", func(s second) bool { return s.Level == 3 && bike.Load().Level == 3 })
	r.await("two seconds more", func(s second) bool { return s.T > top.T+1 })
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.finish()
	var levels []float64
	for _, load := range bike.Loads() {
		levels = slices.Compact(append(levels, load.Level))
	}
	if !slices.Equal(levels, []float64{1, 2, 3, 1}) || !top.PowerEstimated || top.Power == nil || *top.Power < 30 {
		t.Errorf("levels %v; %+v", levels, top)
	}
}

func TestAPlainBikeWithAClipOnSensorPlays(t *testing.T) {
	t.Parallel()
	for name, kind := range map[string]fakebluez.Kind{"crank": fakebluez.CadenceSensor, "wheel": fakebluez.WheelSensor, "power": fakebluez.PowerMeter} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, sensor := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(kind, sensorAddress, name)
			withBluetooth(t, p, sensor)
			r := startRide(t, p, "--headless", "--bike=ble")
			riding := r.await("some speed", func(s second) bool { return s.Speed > 10 })
			_ = r.cmd.Process.Signal(os.Interrupt)
			if s := r.finish(); s.Distance == 0 || riding.PowerEstimated != (name != "power") || riding.Target != 0 || len(sensor.Writes()) > 0 {
				t.Errorf("%+v\n%+v", s, riding)
			}
		})
	}
}

func TestAStrapBesideASerialBikeHoldsThePulseLimit(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	strap := fakebluez.NewDevice(fakebluez.Strap, sensorAddress, "Strap")
	withBluetooth(t, p, strap)
	r := startRide(t, p, "--headless", braked(t), "--bike", bike.file, "--port", bike.link, "--sensor", sensorAddress, "--set=rider.pulse_limit_bpm=150")
	r.await("pulse and load", func(s second) bool { return s.Pulse != nil && *s.Pulse == 120 && !bike.atMinimum() })
	strap.SwitchOff()
	r.await("a ride with no pulse", func(s second) bool { return s.Pulse == nil && s.State == "standard" && s.Target > 25 })
	strap.SetPulse(160)
	strap.SwitchOn()
	r.await("the load off", func(s second) bool { return s.Pulse != nil && s.Target == 25 && bike.atMinimum() })
}

func TestBleSaysWhyItHasNoBike(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	twins := []*fakebluez.Device{fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Twin"), fakebluez.NewDevice(fakebluez.PowerBike, sensorAddress, "Twin")}
	z := withBluetooth(t, p, twins...)
	p.Refuse(exitFailure, "2 bikes are in reach", "bike", "watch", "--bike=ble", "--port=Twin", "--for=10ms")
	p.Refuse(exitFailure, `no Bluetooth bike named "Tiwn"`, "bike", "watch", "--bike=ble", "--port=Tiwn", "--for=10ms")
	z.SetPowered(false)
	if p.Refuse(exitFailure, "power on", "bike", "watch", "--bike=ble"); len(twins[0].Writes())+len(twins[1].Writes()) > 0 {
		t.Error("a bike was written to")
	}
}

func TestASecondProgramLeavesABluetoothBikeToTheFirst(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), fakebluez.NewDevice(fakebluez.PowerBike, bikeAddress, "Hill King")
	z := withBluetooth(t, p, bike)
	r := startRide(t, p, "--headless", braked(t), "--bike=ble", "--port", bikeAddress)
	r.poll("a load", func() bool { return bike.Load().Watts >= 40 })
	p.Refuse(exitFailure, "in use by another Pedalvale", "bike", "watch", "--bike=ble", "--port", bikeAddress, "--for=2s")
	if z.Calls("Disconnect") > 0 {
		t.Errorf("the ride was cut off; loads %v", bike.Loads())
	}
	_ = r.cmd.Process.Signal(os.Interrupt)
	r.finish()
}
