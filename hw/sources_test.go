package hw_test

import (
	"testing"
	"time"

	"pedalvale/hw"
)

func TestASensorsReadingsReplaceTheBikes(t *testing.T) {
	bike := bikeAt(80)
	bike.Lag.Stop, bike.Reading.Pulse, bike.Reading.Power = 6*time.Second, hw.Measured[hw.BPM](70), hw.Measured[hw.Watts](100)
	strap := hw.Status{Live: true, Reading: hw.Reading{Pulse: hw.Measured[hw.BPM](131)}}
	crank := hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](0)}}

	want := bike
	if want.Reading.Pulse.Value = 131; bike.WithSensor(strap) != want {
		t.Errorf("with a strap: %+v", bike.WithSensor(strap))
	}
	if want.Reading.Cadence.Value, want.Lag = 0, (hw.Lag{}); bike.WithSensor(strap).WithSensor(crank) != want {
		t.Errorf("with a crank sensor too: %+v", bike.WithSensor(strap).WithSensor(crank))
	}
	if silent := (hw.Status{Problem: "off"}); bike.WithSensor(silent) != bike || silent.WithSensor(crank) != silent {
		t.Error("a silent device changed a status")
	}
}

func TestWhatABikeDoesNotMeasureIsEstimatedAndMarked(t *testing.T) {
	rpm, watts := hw.Measured[hw.RPM], hw.Measured[hw.Watts]
	aboutRPM := func(v hw.RPM) hw.Measure[hw.RPM] { return hw.Measure[hw.RPM]{Value: v, Known: true, Estimated: true} }
	aboutWatts := func(v hw.Watts) hw.Measure[hw.Watts] {
		return hw.Measure[hw.Watts]{Value: v, Known: true, Estimated: true}
	}
	speed := hw.Measured[hw.KMH](24)
	for name, c := range map[string]struct {
		drive      hw.Drive
		load       hw.Load
		read, want hw.Reading
	}{
		"measured":      {hw.ByWatts, hw.Load{Watts: 90}, hw.Reading{Cadence: rpm(80), Power: watts(7)}, hw.Reading{Cadence: rpm(80), Power: watts(7)}},
		"set watts":     {hw.ByWatts, hw.Load{Watts: 90}, hw.Reading{Cadence: rpm(80)}, hw.Reading{Cadence: rpm(80), Power: aboutWatts(90)}},
		"still pedals":  {hw.ByWatts, hw.Load{Watts: 90}, hw.Reading{Cadence: rpm(0)}, hw.Reading{Cadence: rpm(0), Power: aboutWatts(0)}},
		"lowest level":  {hw.ByLevel, hw.Load{Level: 1}, hw.Reading{Cadence: rpm(60)}, hw.Reading{Cadence: rpm(60), Power: aboutWatts(25)}},
		"highest level": {hw.ByLevel, hw.Load{Level: 24}, hw.Reading{Cadence: rpm(60)}, hw.Reading{Cadence: rpm(60), Power: aboutWatts(283)}},
		"wheel sensor":  {hw.ByHand, hw.Load{}, hw.Reading{Speed: speed}, hw.Reading{Speed: speed, Cadence: aboutRPM(80), Power: aboutWatts(101)}},
		"power alone":   {hw.ByHand, hw.Load{}, hw.Reading{Power: watts(88)}, hw.Reading{Cadence: aboutRPM(70), Power: watts(88)}},
		"nothing":       {hw.ByHand, hw.Load{}, hw.Reading{}, hw.Reading{}},
	} {
		bike := hw.Status{Live: true, Drive: c.drive, Range: bikeAt(0).Range, Levels: 24, Reading: c.read}
		if got := bike.WithEstimates(c.load).Reading; got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}
