package config

import (
	"fmt"
	"testing"
	"time"
)

func TestAWeekOpensAsTheHoursThatItWasMadeFrom(t *testing.T) {
	for _, hours := range []string{"[]", "[mon-fri 09:00-17:30, sat 10:00-14:00]", "[fri-sun 20:00-02:00]", "[00:00-24:00]", "[wed 18:15-00:00]"} {
		written, err := Load("", []string{"kiosk.hours=" + hours})
		if err != nil {
			t.Fatal(err)
		}
		var texts []string
		for _, each := range written.Kiosk.Week().Hours() {
			texts = append(texts, each.text+",")
		}
		reread, err := Load("", []string{fmt.Sprint("kiosk.hours=", texts)})
		if err != nil {
			t.Fatal(err)
		}
		inMemory := Kiosk{Hours: written.Kiosk.Week().Hours()}
		monday := time.Date(2026, 12, 21, 0, 0, 0, 0, time.UTC)
		for at := monday; at.Sub(monday) < 7*24*time.Hour; at = at.Add(15 * time.Minute) {
			if want := written.Kiosk.IsOpen(at); reread.Kiosk.IsOpen(at) != want || inMemory.IsOpen(at) != want {
				t.Fatalf("%s became %v, which differs at %v", hours, texts, at)
			}
		}
	}
}

func TestADayWithABreakShowsAsOneSpan(t *testing.T) {
	settings, err := Load("", []string{"kiosk.hours=[mon 13:00-17:00, mon 09:00-12:00, mon 19:00-01:00]"})
	if want := (Span{9 * time.Hour, time.Hour}); err != nil || settings.Kiosk.Week() != (Week{time.Monday: want}) {
		t.Error(settings.Kiosk.Week(), err)
	}
}
