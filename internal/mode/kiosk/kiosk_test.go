package kiosk_test

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hall is a kiosk's surroundings, in simulated time: a real bike, a pad, a screen and a wall clock.
type hall struct {
	session.Bike
	t        *testing.T
	dir      string
	settings []string
	// each is called on every whole second since the test began, and may change what follows it.
	each func(second int)

	clock     time.Time
	ticks     int
	cadence   hw.RPM
	unplugged bool
	padLost   bool
	stalled   bool
	// padless means that there has never been a pad.
	padless bool
	pulse   hw.BPM
	press   hw.Presses

	load, most hw.Watts
	shown      *play.View
	kiosk      *kiosk.Kiosk
	operator   kiosk.Operator
	log        bytes.Buffer
}

func newHall(t *testing.T, settings ...string) *hall {
	return &hall{Bike: session.BuiltIn(), t: t, pulse: 123, dir: t.TempDir(), settings: append([]string{"valley.size=257"}, settings...), clock: time.Date(2026, 12, 21, 10, 0, 0, 0, time.UTC)}
}

func (*hall) Name() string               { return "kettler" }
func (h *hall) SetLoad(load hw.Load)     { h.load, h.most = max(25, load.Watts), max(h.most, load.Watts) }
func (*hall) Loading(float64, string)    {}
func (*hall) Capture(*play.View, string) {}

func (h *hall) Status() hw.Status {
	if h.unplugged {
		return hw.Status{Problem: "the cable is out"}
	}
	return hw.Status{Live: true, Range: hw.Range{Min: 25, Max: 400, Step: 5}, Reading: hw.Reading{
		Cadence: hw.Measured(h.cadence), Power: hw.Measured(h.load), Pulse: hw.Measure[hw.BPM]{Value: h.pulse, Known: h.pulse > 0},
	}}
}

func (h *hall) Show(s *play.View) {
	if h.shown, h.ticks = s, h.ticks+1; h.ticks%gametime.TicksPerSecond == 0 {
		h.clock = h.clock.Add(time.Second)
		h.each(h.ticks / gametime.TicksPerSecond)
	}
}

func (h *hall) padName() string {
	if h.padLost || h.padless {
		return ""
	}
	return "pad"
}

func (h *hall) hands() hw.Controls {
	controls := hw.Controls{Pressed: h.press, Lost: h.padLost || h.stalled, Stalled: h.stalled}
	h.press = 0
	return controls
}

// run switches the kiosk on for a time.
func (h *hall) run(length time.Duration, each func(second int)) kiosk.Report {
	s := &session.Options{
		Setup: play.Setup{Settings: must(config.Load("", h.settings)), Content: content.BuiltIn(), Workers: 1}, Alerts: &session.Alerts{Notice: h.t.Errorf},
		Devices: session.Devices{
			Bike: h, Display: h, PadName: h.padName,
			Hands: h.hands,
		},
	}
	kiosk.Prepare(s)
	s.Data = must(store.Open(h.dir))
	defer s.Data.Close()
	s.Rider, h.each = must(s.Data.Rider(kiosk.Rider)), each
	h.kiosk = &kiosk.Kiosk{For: length, Now: func() time.Time { return h.clock }, Log: slog.New(slog.NewTextHandler(&h.log, nil)), Operator: h.operator}
	must(0, h.kiosk.Run(context.Background(), *s))
	return h.kiosk.Report
}

func (h *hall) rides() (rides []store.Ride, pulses int) {
	data := must(store.Open(h.dir))
	defer data.Close()
	rides = must(data.Rides(0))
	for _, ride := range rides {
		for _, sample := range must(data.Samples(ride.ID)) {
			if sample.Pulse.Known {
				pulses++
			}
		}
	}
	return rides, pulses
}

// card is all the words of the one on the screen.
func (h *hall) card() string {
	card := h.shown.Host.Card
	if card == nil {
		return ""
	}
	text := card.Title + " | " + card.Text + " | " + card.Footer
	for _, figure := range card.Figures {
		text += " | " + figure.Label + " " + figure.Value
	}
	return text
}

func (h *hall) expect(second int, want string, load hw.Watts) {
	h.t.Helper()
	if !strings.Contains(h.card(), want) || (want == "") != (h.card() == "") || load > 0 && h.load != load {
		h.t.Errorf("at %d s the screen says %q and the load is %v W; want %q and %v W", second, h.card(), h.load, want, load)
	}
}

func TestAVisitorPedalsBuildsAndWalksAway(t *testing.T) {
	h := newHall(t, "kiosk.venue=Tiedekeskus Ähtäri")
	souvenir := regexp.MustCompile(`^Pedalvale\nTiedekeskus Ähtäri\n2026-12-21\nPedalled: 2:0\d\nDistance: [\d.]+ k?m\nEnergy given: \d+\nClimbed: \d+ m$`)
	report := h.run(4*time.Minute, func(second int) {
		switch second {
		case 30:
			h.expect(second, "Pedal to help build", 25)
			h.cadence = 95
		case 33:
			if h.expect(second, "Stop at once", 25); h.most > 25 {
				t.Errorf("the tour loaded the bike with %v W", h.most)
			}
		case 157:
			h.expect(second, "", 0)
			h.cadence = 0
		case 170:
			h.expect(second, "stays in the valley for everyone. | Pedal to go on, or the ride ends in 1", 25)
			if code := h.shown.Host.Code; code == nil || !souvenir.MatchString(code.Text) {
				t.Errorf("the code to scan is %+v", code)
			}
		case 200:
			host := h.shown.Host
			if host.Venue != "Tiedekeskus Ähtäri" || host.Code == nil || !souvenir.MatchString(host.Code.Text) || host.Board == nil || host.Board.Rows[0].Aside != "at 10:00" {
				t.Errorf("just after the ride, the screen has %+v", host)
			}
		case 235:
			if h.shown.Host.Code != nil {
				t.Error("the code to scan is still there")
			}
		case 185:
			if h.expect(second, "Today 1 rider", 25); !h.shown.Host.Bare || h.shown.Ride.Keepsake != nil {
				t.Errorf("something of theirs is left: %+v", h.shown.Ride)
			}
		}
	})
	if rides, pulses := h.rides(); report.Visitors != 1 || report.Buildings < 4 || h.most != 100 || len(rides) != 1 || !rides[0].Ended || pulses > 0 {
		t.Errorf("%+v, with up to %v W, %d pulses stored, and %+v", report, h.most, pulses, rides)
	}
}

func TestAFrozenPictureDropsTheLoadAndIsNotBlamedOnThePad(t *testing.T) {
	h := newHall(t)
	h.cadence = 70
	causes := map[int]string{35: "", 42: "The picture froze", 47: "The pad is asleep"}
	h.run(50*time.Second, func(second int) {
		h.stalled = second >= 40 && second < 45
		h.padLost = second >= 45
		cause, checked := causes[second]
		if checked && (!strings.HasPrefix(h.shown.Eased.Words, cause) || (h.load == 25) != (cause != "")) {
			t.Errorf("at %d s the load is %v W, and the screen says %q", second, h.load, h.shown.Eased.Words)
		}
	})
}

func TestTenMinutesWithoutThePadEndNothingButItsGoingDropsTheLoad(t *testing.T) {
	h := newHall(t)
	h.cadence = 70
	report := h.run(12*time.Minute, func(second int) {
		if second > 10 {
			h.expect(second, "", 0)
		}
		if h.padLost = second >= 650; second > 651 && h.load != 25 || second == 700 && h.shown.State == play.Paused {
			t.Errorf("at %d s, with the pad asleep: %v W, %v", second, h.load, h.shown.State)
		}
	})
	if report.Visitors != 1 || report.Buildings < 6 {
		t.Errorf("%+v", report)
	}
}

func TestNoPressQuitsOrTakesAnythingDown(t *testing.T) {
	h := newHall(t, "kiosk.auto_steer=false", "energy.start=100000")
	h.cadence = 70
	standing := map[int]bool{}
	isForStaff := func(item menus.Item) bool {
		return !slices.Contains([]string{"Ride on", "End the ride", "Finish", "Leave the cart", "Turn down the plans", "Give up the road"}, item.Label)
	}
	report := h.run(30*time.Minute, func(second int) {
		if h.cadence = 70; second%200 > 190 {
			h.cadence = 0
		}
		if control := hw.Control(second * 7919 % 101); control <= hw.Quit {
			h.press = h.press.With(control)
		} else {
			h.press = h.press.With([]hw.Control{hw.Previous, hw.Action, hw.Build}[second%3])
		}
		if h.shown.Menu.Page || h.shown.Inspection != nil || h.shown.Cursor.Kind == play.TakeDown || slices.ContainsFunc(h.shown.Menu.Items, isForStaff) {
			t.Fatalf("at %d s a visitor has reached %+v", second, h.shown.Menu)
		}
		if h.shown.Host.Bare && h.shown.Tick < 60 { // what earlier visitors left
			left := len(standing)
			for _, s := range h.shown.Structures {
				if standing[s.ID] {
					left--
				}
				standing[s.ID] = true
			}
			if left > 0 {
				t.Fatalf("at %d s, %d structures have gone", second, left)
			}
		}
	})
	if h.ticks < 30*60*gametime.TicksPerSecond || report.Visitors < 5 || len(standing) < 5 {
		t.Errorf("%+v after %d ticks", report, h.ticks)
	}
}

func TestARideOfSetLengthEndsInItsSummaryAndTheNextNeedsARest(t *testing.T) {
	h := newHall(t, "kiosk.ride_length=1m", "kiosk.full_at=3", "kiosk.keep_rides=1")
	h.cadence = 70
	report := h.run(5*time.Minute, func(second int) {
		switch second {
		case 75:
			if h.shown.State != play.Summary || h.load != 25 {
				t.Errorf("%v, with %v W", h.shown.State, h.load)
			}
		case 120:
			h.expect(second, "Thank you", 25)
			h.cadence = 0
		case 125:
			h.cadence = 70
		case 250:
			h.clock = h.clock.AddDate(70, 0, 0)
		case 260:
			h.expect(second, "Today 0 riders, 0 m | In all 2 riders", 25)
		}
	})
	data := must(store.Open(h.dir))
	defer data.Close()
	if rides, _ := h.rides(); report.Seed != 3 || len(must(must(data.Rider(kiosk.Rider)).Seeds())) != 3 || len(rides) != 1 {
		t.Errorf("%+v, with the rides %+v", report, rides)
	}
}

func TestItIsDarkOutOfHoursUnlessTheClockIsPlainlyWrong(t *testing.T) {
	h := newHall(t, "kiosk.hours=[Mon-Fri9:00-10:01, sun22.00-02.00]")
	dark := map[int]bool{}
	h.run(2*time.Minute, func(second int) {
		if to, jumps := map[int]string{80: "2026-12-21T01:59:00Z", 90: "2026-12-26T09:30:00Z", 100: "1970-01-01T00:00:00Z"}[second]; jumps {
			h.clock = must(time.Parse(time.RFC3339, to))
		}
		if dark[second], h.cadence = h.shown.Host.Dark, 0; second > 65 && second < 79 {
			h.cadence = 70
		}
	})
	if dark[59] || !dark[61] || !dark[79] || dark[85] || !dark[95] || dark[105] || h.kiosk.Report.Visitors > 0 {
		t.Errorf("dark: %v", dark)
	}
}

func TestWhatIsMissingIsSaidAndARideOutlastsAShortBreakInTheCable(t *testing.T) {
	h := newHall(t)
	h.unplugged, h.padLost = true, true
	report := h.run(2*time.Minute, func(second int) {
		switch h.unplugged, h.cadence = second < 10 || second >= 40 && second < 46 || second >= 70, 70; second {
		case 5, 110:
			h.expect(second, "Waiting for the bike | The cable is out. No pad is connected.", 25)
		case 43, 90:
			h.expect(second, "If the pedals stay heavy", 25)
		case 60:
			h.expect(second, "", 25)
			h.padLost = false
		case 68:
			if h.padLost = true; h.load == 25 {
				t.Error("the load did not come back with the bike and the pad")
			}
		}
	})
	if report.Visitors != 1 || strings.Count(h.log.String(), `problem="the cable is out"`) < 2 || strings.Count(h.log.String(), "is connected") != 2 {
		t.Errorf("%+v\n%s", report, &h.log)
	}
}

func TestEachStartIsBackedUpThoughThePedalsTurnAndRestartsKeepTheDaysBefore(t *testing.T) {
	h := newHall(t, "valley.size=129")
	h.cadence = 70
	for _, days := range []int{0, 1, 0, 0, 0} {
		h.clock = h.clock.AddDate(0, 0, days)
		h.run(time.Second, func(int) {})
	}
	if backups := must(filepath.Glob(h.dir + "/backups/*")); len(backups) != 2 || !strings.Contains(backups[0], "2026-12-21") {
		t.Errorf("the backups are %q", backups)
	}
}

func TestTheDaysBackupIsRenewedInALullAfterRides(t *testing.T) {
	h := newHall(t, "valley.size=129")
	h.run(21*time.Minute, func(second int) {
		h.cadence = 0
		if second < 40 || second > 200 && second < 240 {
			h.cadence = 70
		}
	})
	// The first is the start's. The second comes after ten minutes, and with no more rides there is no third.
	backups := must(filepath.Glob(h.dir + "/backups/*"))
	if len(backups) != 1 || filepath.Base(backups[0]) != "auto-000002-2026-12-21.db" {
		t.Fatalf("the backups are %q", backups)
	}
	must(store.Restore(h.dir, backups[0], h.clock))
	if rides, _ := h.rides(); len(rides) != 2 {
		t.Errorf("the backup has %d rides", len(rides))
	}
}

func TestABackupThatFailsIsTriedAgainSoon(t *testing.T) {
	h := newHall(t, "valley.size=129")
	inTheWay := filepath.Join(h.dir, "backups")
	must(0, os.WriteFile(inTheWay, nil, 0o600))
	h.run(6*time.Minute, func(second int) {
		switch h.cadence = 0; {
		case second < 10: // a ride waits for the backup
			h.cadence = 70
		case second == 10:
			must(0, os.Remove(inTheWay))
		}
	})
	if _, made := store.LastBackup(h.dir); !made || !strings.Contains(h.log.String(), "the backup failed") {
		t.Errorf("a backup: %v\n%s", made, &h.log)
	}
}

func TestTheLogIsJSONAndAFloodIsCutShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		log := kiosk.NewLog(&out)
		for range 10_000 {
			log.Warn(strings.Repeat("é", 5000))
		}
		time.Sleep(time.Hour)
		if log.Info("calm"); out.Len() > 250_000 || !strings.HasSuffix(out.String(), `"msg":"calm","lines_left_out":9700}`+"\n") {
			t.Errorf("%d bytes, ending %s", out.Len(), out.String()[out.Len()-100:])
		}
	})
}
