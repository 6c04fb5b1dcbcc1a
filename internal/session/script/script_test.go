package script_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/session/script"
)

func TestLinesPlayAtTheirTimes(t *testing.T) {
	s, err := script.Parse("s", []byte("\ufeff# warm up\r\n2s quit\r\n0s\tPEDAL 80 # easy\r\n1s steer -0.5\r\n"+
		"1s press gear_up\r\n1s press gear_up\r\n1s screenshot my hill#2.png"))
	if err != nil {
		t.Fatal(err)
	}
	steering, gearUp := hw.Controls{Steer: -0.5}, hw.Controls{Steer: -0.5, Pressed: hw.Presses(0).With(hw.GearUp)}
	for i, want := range []struct {
		at     time.Duration
		moment script.Moment
	}{
		{0, script.Moment{Pedal: 80}},
		{999, script.Moment{Pedal: 80}},
		{1000, script.Moment{Pedal: 80, Controls: gearUp}},
		{1033, script.Moment{Pedal: 80, Controls: gearUp}},
		{1066, script.Moment{Pedal: 80, Controls: steering, Screenshots: []string{"my hill#2.png"}}},
		{2000, script.Moment{Pedal: 80, Controls: steering, Quit: true}},
	} {
		if got := s.Play(want.at * time.Millisecond); !reflect.DeepEqual(got, want.moment) {
			t.Errorf("tick %d: got %+v, want %+v", i, got, want.moment)
		}
	}
}

func TestFaultsAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing":             "s:1:1: the script is empty",
		"pedal 80":              "s:1:1: a line starts with a time",
		"\n5 pedal 80":          "s:2:1: a line starts with a time",
		"0s  peddle 80":         `s:1:5: unknown command "peddle"; did you mean "pedal"?`,
		"0s steer 0,5":          "s:1:10: steer takes a number from -1 to 1",
		"0s pedal NaN":          "s:1:10: pedal takes a number from 0 to 200",
		"0s press gearup":       `s:1:10: unknown control "gearup"; did you mean "gear_up"?`,
		"0s screenshot":         "s:1:14: screenshot takes the name",
		"0s pedal 80 steer 0.5": `s:1:13: "steer" is left over`,
	} {
		if _, err := script.Parse("s", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}
