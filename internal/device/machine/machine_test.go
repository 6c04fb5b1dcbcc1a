package machine

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(dir, name, content string) string {
	path := filepath.Join(dir, name)
	must(0, replaceFile(path, content))
	return path
}

// standIn puts a shell script in place of one of the system's programs.
func standIn(t *testing.T, program, script string) {
	dir := t.TempDir()
	must(0, os.Chmod(put(dir, program, "#!/bin/sh\n"+script), 0o755))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func described(values map[string]any) properties {
	all := properties{}
	for name, value := range values {
		all[name] = dbus.MakeVariant(value)
	}
	return all
}

func TestUpdatesAreFoundNewestFirstUnderTheNamesThatCopyingGivesThem(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{
		"pedalvale_0.9.0-20270101.120000_amd64.update", "pedalvale_0.10.0-1_amd64 (1).update", "PEDALVALE_0.2.0-7_AMD64.UPDATE",
		"._pedalvale_1.0.0-1_amd64.update", "pedalvale_1.0.0-1_amd64.img", "pedalvale_1.0.0-1_amd64.update.part",
	} {
		put(dir, name, "")
	}
	var versions []string
	var newer []bool
	for _, update := range must(FindUpdates(dir)) {
		versions = append(versions, update.Version)
		newer = append(newer, update.NewerThan(System{Version: "0.9.0-20270101.120000"}))
	}
	if !slices.Equal(versions, []string{"0.10.0-1", "0.9.0-20270101.120000", "0.2.0-7"}) || !slices.Equal(newer, []bool{true, false, false}) {
		t.Errorf("%q, of which these are newer: %v", versions, newer)
	}
}

func TestOnlyAnUpdateWithNoTriesLeftHasFailed(t *testing.T) {
	for entry, failed := range map[string]string{
		"pedalvale_0.3.0-1+0-2.conf": "0.3.0-1", "pedalvale_0.3.0-1+2-0.conf": "", "pedalvale_0.1.0-1.conf": "", "pedalvale_0.2.0-1+0-2.conf": "",
	} {
		computer := Linux{Root: t.TempDir()}
		put(computer.Root, "usr/lib/os-release", "ID=debian\nIMAGE_VERSION=0.2.0-1\n")
		put(computer.Root, "efi/loader/entries/"+entry, "")
		if got := must(computer.System(t.Context())); got != (System{Version: "0.2.0-1", FailedUpdate: failed}) {
			t.Errorf("%s gives %+v", entry, got)
		}
	}
}

func TestTheInstallersExitCodesAreWorded(t *testing.T) {
	for code, want := range map[string]string{"65": "damaged", "66": "no newer", "1": "error 1"} {
		standIn(t, "systemctl", `[ "$1" = show ] && echo `+code)
		err := Linux{Root: t.TempDir()}.InstallUpdate(t.Context(), Update{Path: "/media/a.update"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", code, err)
		}
	}
}

func TestOnlyAListedTimeZoneIsSet(t *testing.T) {
	computer := Linux{Root: t.TempDir()}
	put(computer.Root, "usr/share/zoneinfo/zone.tab", "#code\tcoordinates\tTZ\nFI\t+6010+02458\tEurope/Helsinki\nJP\t+353916+1394441\tAsia/Tokyo\tall\n")
	if zones := must(computer.TimeZones(t.Context())); !slices.Equal(zones, []string{"Asia/Tokyo", "Europe/Helsinki", "UTC"}) {
		t.Errorf("the zones are %q", zones)
	}
	if computer.SetTimeZone(t.Context(), "Asia/Tokyo\nA=b") == nil || must(computer.TimeZone(t.Context())) != "UTC" {
		t.Error("an unknown zone was taken")
	}
	must(0, computer.SetTimeZone(t.Context(), "Asia/Tokyo"))
	if zone := must(computer.TimeZone(t.Context())); zone != "Asia/Tokyo" {
		t.Errorf("the zone is %q", zone)
	}
}

func TestASoundOutputIsKnownByItsCardsNameAndNotItsNumber(t *testing.T) {
	const analog, hdmi = "PCH [HDA Intel PCH], device 0: ALC892 Analog [ALC892 Analog]", "PCH [HDA Intel PCH], device 3: HDMI 0 [LG TV]"
	computer := Linux{Root: t.TempDir()}
	standIn(t, "aplay", "echo 'card 0: "+analog+"\n  Subdevices: 1/1\ncard 0: "+hdmi+"'")
	outputs := must(computer.SoundOutputs(t.Context()))
	must(0, computer.ChooseSoundOutput(t.Context(), outputs[1]))

	standIn(t, "aplay", "echo 'card 0: sofhdadsp [sof-hda-dsp], device 0: HDA Analog (*) []\ncard 1: "+hdmi+"'")
	want := []SoundOutput{{"CARD=sofhdadsp,DEV=0", "sof-hda-dsp: HDA Analog", false}, {"CARD=PCH,DEV=3", "HDA Intel PCH: LG TV", true}}
	if got := must(computer.SoundOutputs(t.Context())); !slices.Equal(got, want) {
		t.Errorf("the outputs are %+v", got)
	}
	if computer.ChooseSoundOutput(t.Context(), outputs[0]) == nil {
		t.Error("an output that has gone was chosen")
	}
}

func TestInternalAndHiddenDisksAreNotSticks(t *testing.T) {
	volume := func(block map[string]any) map[string]properties {
		return map[string]properties{udisks + ".Block": described(block), filesystem: {}}
	}
	got := sticksAmong(objects{
		"/drive": {udisks + ".Drive": described(map[string]any{"Vendor": "Kingston", "Model": "DT"})},
		"/sda":   {udisks + ".Block": {}},
		"/sda1":  volume(map[string]any{"Drive": dbus.ObjectPath("/drive"), "Size": uint64(8e9)}),
		"/sdb1":  volume(map[string]any{"IdLabel": "FILES"}),
		"/sdc1":  volume(map[string]any{"IdLabel": "PEDALVALE", "HintIgnore": true}),
		"/nvme1": volume(map[string]any{"IdLabel": "Windows", "HintSystem": true}),
	})
	if want := []Stick{{"/sda1", "Kingston DT", 8e9}, {"/sdb1", "FILES", 0}}; !slices.Equal(got, want) {
		t.Errorf("the sticks are %+v", got)
	}
}

func TestOnlyGamePadsAreOffered(t *testing.T) {
	got := padsAmong(objects{
		"/hci0":   {adapter: {}},
		"/hci0/a": {device: described(map[string]any{"Address": "A", "Alias": "Pad", "Icon": "input-gaming", "Paired": true})},
		"/hci0/b": {device: described(map[string]any{"Address": "B", "Alias": "Keys", "Icon": "input-keyboard"})},
		"/hci0/c": {device: described(map[string]any{"Address": "C", "Alias": "Bike"})},
	})
	if want := []Pad{{Address: "A", Name: "Pad", Paired: true}}; !slices.Equal(got, want) {
		t.Errorf("the pads are %+v", got)
	}
}

func TestTheFakeSharesItsStateThroughItsFolder(t *testing.T) {
	fake := Fake{Dir: t.TempDir()}
	t.Setenv(FakeVariable, fake.Dir)
	computer := Open()
	folder := must(fake.PlugStick("FILES"))
	stick := must(computer.Sticks(t.Context()))[0]
	mounted := must(computer.Mount(t.Context(), stick))
	put(mounted, "backup.db", "rides")
	must(0, computer.Unmount(t.Context(), stick))
	must(0, fake.Put("fail/Restart", "it will not"))
	if _, err := os.Stat(mounted); err == nil || computer.Restart(t.Context()) == nil {
		t.Error("the stick is still mounted, or the restart did not fail")
	}
	if string(must(os.ReadFile(filepath.Join(folder, "backup.db")))) != "rides" || !reflect.DeepEqual(fake.Calls(), []string{"Mount FILES", "Unmount FILES"}) {
		t.Errorf("the calls were %q", fake.Calls())
	}
}
