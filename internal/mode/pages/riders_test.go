package pages

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

func (d *desk) stored(name string) config.Rider {
	return *must(d.session.Data.KnownRider(name)).Profile
}

func TestARiderIsMadeAndGivenFiguresFromThePad(t *testing.T) {
	d := newDesk(t, func(s *session.Options) { s.Setup.Settings.Rider.Level = 300 })
	d.expectItem("Rider", "Guest")
	d.choose("Rider", "New rider")
	d.strike("Done")
	d.expectNote("Type a name first")
	d.strike("Z", "o", "x")
	d.press(hw.Cancel)
	d.strike("ÁÀÂ", "ë", "Space", "Shift", "123", "ABC", "d", "Shift", "V", "Done")
	if d.expectNote("Welcome, Zoë dV"); d.session.Riders.Current().Name != "Zoë dV" {
		t.Fatalf("%s rides", d.session.Riders.Current().Name)
	}
	d.expectItem("Level", "Not set")
	d.turn("Weight", hw.Left, hw.GearDown, hw.Left)
	d.turn("Age", hw.Action, hw.GearUp, hw.GearUp)
	d.turn("Level", hw.Right, hw.GearUp)
	d.expectItem("Most load", "Automatic, 126 W")
	d.expectItem("Usual cadence", "Automatic, 80 rpm")
	d.turn("Usual cadence", hw.Action, hw.GearDown)
	d.turn("Least load", hw.Right, hw.Right)
	d.turn("Pulse limit", hw.Action, hw.Left, hw.Action)
	d.choose("Judge effort by pulse")
	want := config.Rider{Weight: 64, Age: 50, Level: 105, Cadence: 75, Floor: 30, PulseLimit: 144, EffortByPulse: true}
	if got := d.stored("Zoë dV"); got != want || d.session.Riders.Figures() != want {
		t.Errorf("stored %+v, in force %+v", got, d.session.Riders.Figures())
	}
	d.turn("Age", hw.Build)
	d.expectItem("Judge effort by pulse", "Off")
	d.choose("Back")
	d.expectItem("Rider", "Zoë dV")
}

func TestANameThatIsTakenIsRefusedAndRenamingKeepsTheRest(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{}), seated("Bo", config.Rider{Age: 9}))
	d.choose("Rider", "Figures and limits", "Name")
	d.strike("Erase", "Erase", "A", "Shift", "L", "Done")
	d.expectNote("The name AL is taken")
	d.strike("Erase", "Erase", "G", "u", "e", "s", "t", "Done")
	d.expectNote("The name Guest is taken")
	d.strike("s", "Done")
	if d.choose("Back"); !d.offers("Guests") || d.offers("Bo") || d.stored("Guests").Age != 9 {
		t.Errorf("the riders are %q", d.labels())
	}
}

func TestRidersAreChosenAndDeleted(t *testing.T) {
	d := newDesk(t, seated("autopilot", config.Rider{}), seated("Back", config.Rider{}), seated("Al", config.Rider{}), seated("Bo", config.Rider{Level: 70}))
	if d.choose("Rider"); d.offers("autopilot") {
		t.Error("the bot is offered")
	}
	d.choose("Al")
	d.expectItem("Rider", "Al")
	d.choose("Rider", "Delete a rider", "Bo")
	if d.press(hw.Action, hw.Action); d.now.Menu.Title != "Delete Bo?" || d.stored("Bo").Level != 70 {
		t.Fatalf("presses of one button led to %+v", d.now.Menu)
	}
	d.choose("Delete for good")
	if d.expectNote("Bo has been deleted"); d.offers("Bo") {
		t.Error("Bo is still offered")
	}
	d.choose("Delete a rider", "Al", "Delete for good")
	d.expectItem("Rider", "Guest")
	for _, r := range must(d.session.Data.Riders()) {
		if r.Name == "Al" || r.Name == "Bo" {
			t.Errorf("%s is still stored", r.Name)
		}
	}
}

func TestDuringARideOnlyTheFiguresChangeAndTheSettingsCapThem(t *testing.T) {
	d := newDesk(t, func(s *session.Options) { s.Setup.Settings.Rider.Ceiling = 130 }, seated("Al", config.Rider{Level: 100, Floor: 60}))
	d.choose("Ride freely")
	d.press(hw.Pause)
	d.choose("Rider")
	d.turn("Most load", hw.Right, hw.GearUp)
	d.expectNote("holds everyone to 130 W")
	d.press(slices.Repeat([]hw.Control{hw.GearDown}, 9)...)
	d.expectItem("Least load", "25 W")
	if d.press(hw.Action); d.stored("Al").Ceiling != 25 || d.now.State != play.Paused {
		t.Errorf("%v, with %+v", d.now.State, d.stored("Al"))
	}
}

func TestWeightIsSetInPounds(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{Weight: 70}))
	d.choose("Settings", "Units", "Back", "Rider", "Figures and limits")
	d.expectItem("Weight", "154 lb")
	d.turn("Weight", hw.Right, hw.GearUp)
	if d.expectItem("Weight", "160 lb"); math.Abs(d.stored("Al").Weight-72.57) > 0.01 {
		t.Errorf("stored %v kg", d.stored("Al").Weight)
	}
}

func TestNoPressesMakeFiguresThatAreRefused(t *testing.T) {
	d, chance := newDesk(t), rand.New(rand.NewPCG(1, 2))
	d.choose("Settings", "Units", "Back", "Rider", "Figures and limits")
	presses := []hw.Control{hw.Next, hw.Next, hw.Left, hw.Right, hw.GearUp, hw.GearDown, hw.Build}
	for range 400 {
		press := presses[chance.IntN(len(presses))]
		for range 1 + chance.IntN(2)*chance.IntN(90) {
			d.Take(hw.Controls{Pressed: hw.Presses(0).With(press)})
			if said := d.stack.Said(); said != "" && said != "Set your age first." {
				t.Fatalf("%s, from %+v", said, d.session.Riders.Profile())
			}
		}
	}
}
