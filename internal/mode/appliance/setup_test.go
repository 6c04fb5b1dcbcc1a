package appliance_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/sim/gametime"
)

var typeAb = []hw.Control{hw.Action, hw.Right, hw.Action, hw.Forward, hw.Left, hw.Action}

var code = []hw.Control{hw.Cancel, hw.Pause, hw.EaseOff, hw.Action, hw.Action, hw.Next}

func TestAKioskIsSetUpWithThePadAlone(t *testing.T) {
	r := newRig(t, "kiosk:\n  # ceiling_w: 100\n")
	must(0, r.computer.Put("pads", "AA:01 Pad one"))
	r.choose("In a public place", "Wireless pad", "Pad one").expectNote("Pad one is paired")
	r.choose("Sound output", "HDMI").expectNote("goes to HDMI")
	r.choose("Time zone", "America", "Buenos Aires").expectLines("Time zone=Buenos Aires")

	r.choose("Clock")
	year := time.Now().Year()
	r.choose("Year").choose("Set the clock").expectNote("is set")
	set := must(time.Parse(time.RFC3339, strings.TrimPrefix(r.computer.Calls()[len(r.computer.Calls())-1], "SetClock ")))
	if off := time.Now().AddDate(1, 0, 0).Sub(set); off < 0 || off > 25*time.Hour || time.Local.String() != "America/Argentina/Buenos_Aires" {
		t.Errorf("a year after %d became %v, in the zone %v", year, set, time.Local)
	}

	r.choose("Venue's name").press(typeAb...)
	r.choose("Opening hours", "Monday", "Open", "Open").expectLines("Open=Closed")
	r.choose("Use these hours every day").expectNote("at least one day")
	r.expectLines("Monday=Closed|Tuesday=All day")
	r.choose("Tuesday", "Open", "Until", "Use these hours every day").expectLines("Sunday=09:00 to 17:30")
	r.choose("Back", "Operator's code").press(slices.Concat(code, code)...)
	r.expectNote("The code is cancel, pause, ease off, action, action, next")
	r.moveTo("Finish")
	r.expectNote("No bike has answered")
	r.choose("Finish").switchOffAndOn()

	inForce, day := r.menu.Operator.InForce(), time.Date(2027, 1, 3, 0, 0, 0, 0, time.UTC)
	if r.start.Use != appliance.Kiosk || inForce.Venue != "Ab" || !slices.Equal(inForce.Code, code) || !inForce.IsOpen(day.Add(17*time.Hour)) || inForce.IsOpen(day.Add(18*time.Hour)) {
		t.Errorf("it is used as %q, with %+v", r.start.Use, inForce)
	}
	if r.shown.Warning != "" {
		t.Errorf("the screen says %q", r.shown.Warning)
	}
	r.expectCall("PairPad AA:01")
	r.expectCall("ChooseSoundOutput HDMI")
	r.expectCall("SetTimeZone America/Argentina/Buenos_Aires")
}

func TestACodeThatIsMistypedEasyOrAbandonedChangesNothing(t *testing.T) {
	r := newRig(t, kioskWith("")).open()
	before := must(kiosk.OwnCode(r.DataDir))
	r.choose("Operator's code").press(slices.Concat(code, code[1:], code[:1])...)
	r.expectNote("not the same")
	r.choose("Operator's code").press(slices.Repeat([]hw.Control{hw.Action, hw.Cancel}, 6)...)
	r.expectNote("at least 3 different")
	r.choose("Operator's code").press(code...)
	for range 20 * gametime.TicksPerSecond {
		r.tick(0)
	}
	r.expectNote("not changed")
	if after := must(kiosk.OwnCode(r.DataDir)); !slices.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestSettingsThatNameABikeStartAKioskThatShowsItsCodeOnlyAtTheFirstStart(t *testing.T) {
	r := newRig(t, kioskWith(""))
	if r.start.Use != appliance.Kiosk || !strings.Contains(r.shown.Warning, r.menu.Operator.CodeInWords()) {
		t.Errorf("it is used as %q, and says %q", r.start.Use, r.shown.Warning)
	}
	for range 2 * 60 * gametime.TicksPerSecond {
		r.tick(0)
	}
	if r.shown.Warning != "" {
		t.Errorf("after two minutes it says %q", r.shown.Warning)
	}
	r.switchOffAndOn()
	if r.shown.Warning != "" {
		t.Errorf("at the next start, with the code never used, it says %q", r.shown.Warning)
	}
}

func TestAPadPairsByItselfOnlyForSomeoneWhoHasNone(t *testing.T) {
	r := newRig(t, "")
	must(0, r.computer.Put("pads", "AA:01 First"))
	r.switchOffAndOn()
	if r.stop(); len(r.computer.Calls()) > 0 {
		t.Errorf("with a pad in hand: %q", r.computer.Calls())
	}
	r.pad = ""
	r.begin()
	if card := r.shown.Host.Card; !strings.Contains(card.Text, "pairing button") {
		t.Errorf("the screen says %+v", card)
	}
	r.await("the pad paired", func() bool { return slices.Contains(r.computer.Calls(), "PairPad AA:01") })

	// A kiosk's pad is often asleep, and a visitor's must not take its place.
	write(r.SettingsFile, "", kioskWith(""))
	must(0, r.computer.Put("pads", "AA:01 First\nAA:02 Stranger"))
	r.switchOffAndOn()
	if r.stop(); slices.Contains(r.computer.Calls(), "PairPad AA:02") {
		t.Error("a kiosk paired a second pad unasked")
	}
}

func TestABadSettingsFileLeavesTheLastGoodLimitsAndSaysWhy(t *testing.T) {
	r := newRig(t, kioskWith("kiosk: {ceiling_w: 70}\nfiles: {words: own.yaml}"))
	if r.start.Use != appliance.Kiosk || r.start.Settings.Kiosk.Ceiling != 70 || !strings.Contains(r.shown.Warning, "own.yaml") {
		t.Errorf("it is used as %q, and says %q", r.start.Use, r.shown.Warning)
	}
	write(r.SettingsFile, "../own.yaml", "menu: {appliance: Laite}")
	r.switchOffAndOn()
	write(r.SettingsFile, "", kioskWith("kiosk: {cieling_w: 60}"))
	r.switchOffAndOn()
	if r.start.Settings.Kiosk.Ceiling != 70 || !strings.Contains(r.shown.Warning, `settings.yaml:2:9: unknown key "cieling_w"`) {
		t.Errorf("the ceiling is %v, and it says %q", r.start.Settings.Kiosk.Ceiling, r.shown.Warning)
	}
	r.open().choose("Laite").expectNote("cieling_w")
	write(r.SettingsFile, "", "bike: {kind: ketler}")
	r.switchOffAndOn()
	if r.start.Settings.Bike.Kind != "sim" || !strings.Contains(r.shown.Warning, `unknown bike "ketler"`) {
		t.Errorf("the bike is %+v, and it says %q", r.start.Settings.Bike, r.shown.Warning)
	}

	write(r.SettingsFile, "", "")
	r.switchOffAndOn()
	if r.start.Settings.Kiosk.Ceiling != 70 || !strings.Contains(r.shown.Warning, "used. settings.yaml is empty") {
		t.Errorf("the ceiling is %v, and it says %q", r.start.Settings.Kiosk.Ceiling, r.shown.Warning)
	}

	// The drive does not mount, so the words file has gone with the settings.
	must(0, os.RemoveAll(filepath.Dir(r.SettingsFile)))
	r.switchOffAndOn()
	if r.start.Use != appliance.Kiosk || r.start.Settings.Kiosk.Ceiling != 70 || !strings.Contains(r.shown.Warning, "no settings.yaml") {
		t.Errorf("it is used as %q at %v W, and says %q", r.start.Use, r.start.Settings.Kiosk.Ceiling, r.shown.Warning)
	}
}

func TestABadFileThatTheSettingsNameCostsOnlyItself(t *testing.T) {
	r := newRig(t, "")
	write(r.SettingsFile, "../rules.yaml", "rules: [")
	write(r.SettingsFile, "../fi.yaml", finnish)
	write(r.SettingsFile, "../buildings.yaml", string(assets.Buildings))
	write(r.SettingsFile, "", kioskWith("kiosk: {ceiling_w: 60}\nfiles: {rules: rules.yaml, words: fi.yaml, buildings: buildings.yaml}"))
	r.switchOffAndOn()
	s := r.start.Settings
	if s.Kiosk.Ceiling != 60 || s.Files.Rules != "" || s.Files.Buildings == "" || r.start.Content.Words.Language() != "fi" || r.start.Fault != nil {
		t.Errorf("the ceiling is %v, with %+v and the fault %v", s.Kiosk.Ceiling, s.Files, r.start.Fault)
	}
	r.open().choose("Appliance").expectNote("used. rules.yaml:")

	write(r.SettingsFile, "../buildings.yaml", "kinds: [")
	r.switchOffAndOn()
	if fault := r.start.Fault; fault == nil || !strings.Contains(fault.Error(), "buildings.yaml") {
		t.Errorf("a village would be opened without its buildings: %v", fault)
	}
}

func TestASafetyNoticeIsChosenFromTheDriveUnlessItIsEmpty(t *testing.T) {
	r := newRig(t, kioskWith(""))
	r.menu.Operator.Dir = filepath.Dir(r.SettingsFile)
	write(r.menu.Operator.Dir, "notices/own.txt", "\ufeffAsk a\r\nguide.\r\n")
	write(r.menu.Operator.Dir, "notices/blank.txt", "\r\n")
	r.open().choose("Safety notice", "own").choose("Safety notice", "blank").expectNote("is empty")
	if notice := r.menu.Operator.InForce().Notice; notice != "Ask a guide." {
		t.Errorf("the notice is %q", notice)
	}
}

func TestAKioskWhoseChoicesAreDamagedOffersItsVisitorsNoSetUp(t *testing.T) {
	r := newRig(t, "").choose("In a public place", "Finish")
	write(r.DataDir, "appliance.yaml", "use: [")
	r.switchOffAndOn()
	if r.start.Use != appliance.Kiosk || r.menu.Operator.IsOpen() {
		t.Fatalf("it is used as %q", r.start.Use)
	}
	for range 30 * gametime.TicksPerSecond {
		r.tick(0)
		if !strings.Contains(r.shown.Warning, "appliance.yaml") {
			t.Fatalf("the screen says %q", r.shown.Warning)
		}
	}
}

func TestTheUseCanBeChangedAndTheComputerSwitchedOff(t *testing.T) {
	r := newHome(t)
	r.addRide("Ada", time.Now())
	r.open().choose("Used as", "Make it a kiosk")
	if r.start.Use != appliance.Kiosk || r.rides() != 1 || !strings.Contains(r.shown.Warning, "operator's menu opens to") {
		t.Errorf("it is used as %q, and says %q", r.start.Use, r.shown.Warning)
	}
	r.open().choose("Appliance").moveTo("Switch off")
	if r.tick(hw.Presses(0).With(hw.Action)); r.left != appliance.ToSwitchOff {
		t.Errorf("it left for %v", r.left)
	}
}

func TestAKioskThatCannotStartOpensItsMenuOnlyToTheCode(t *testing.T) {
	r := newRig(t, kioskWith(""))
	r.mode.Close()
	must(0, r.data.Close())
	r.data, r.menu = nil, r.NewMenu(r.menu.Pages, nil, func() string { return "" })
	r.mode = &appliance.Rescue{Menu: r.menu, Fault: errors.New("the disk is odd"), Code: code}
	r.press(hw.Action, hw.Action)
	if r.shown.Host == nil || r.shown.Host.Card.Text != "The disk is odd." {
		t.Fatalf("the screen has %+v", r.shown)
	}
	r.press(code...)
	r.choose("Appliance", "USB stick", "Back up").expectNote("The backup is on the stick")
	if _, err := os.Stat(r.stick + "/" + r.onStick("Pedalvale/*.db")); err != nil {
		t.Error(err)
	}
	for range 121 * gametime.TicksPerSecond {
		r.tick(0)
	}
	if r.data == nil {
		t.Error("it did not try again")
	}
}
