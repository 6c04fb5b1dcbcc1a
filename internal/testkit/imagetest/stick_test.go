//go:build linux

package imagetest

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// openStickPage presses the code of [kioskSettings].
func (k kiosk) openStickPage() {
	k.t.Helper()
	k.awaitScreen(invitation)
	k.press("rb", "lb", "rb", "lb")
	k.choose("USB stick")
}

// releasedBackup has the first release make a backup, and returns it with the rides in it.
func releasedBackup(t *testing.T) (path string, rides []ride) {
	released := filepath.Join(programtest.Root(), "bin/replayers/pedalvale-logic1")
	dir := t.TempDir()
	path = filepath.Join(dir, "released.db")
	folders := []string{"--config", os.DevNull, "--data", filepath.Join(dir, "data")}
	for range 2 {
		run(released, append([]string{"ride", "--autopilot", "--headless", "--for=1m", "--rider=Aino", "--set=valley.size=129"}, folders...)...)
	}
	run(released, append([]string{"backup", path}, folders...)...)
	return path, parseRides(run(released, append([]string{"rides", "list", "--json"}, folders...)...))
}

func (c *computer) restore(file string) {
	c.t.Helper()
	c.choose("Restore a backup", file, "Restore it")
	c.awaitScreen("is restored")
}

func TestBackups(t *testing.T) {
	dir := folderFor(t)
	files := newFileStick(t)
	old := startKiosk(t, dir, hardware{boot: newAppliance(t, kioskSettings), more: usbStick("files", files)})
	old.plugPad()
	old.setOff()
	old.finishRide()
	ridden := old.rides()
	if written := old.monitor.bytesWritten("files"); written > 0 {
		t.Errorf("%d bytes were written to the stick unasked", written)
	}
	old.openStickPage()
	old.choose("Back up")
	old.awaitScreen("The backup is on the stick")
	old.photograph("backed-up")
	old.choose("Back", "Save a report for support")
	old.awaitScreen("It is saved on the stick")
	old.cutPower() // the screen has said that the stick can be taken out
	if report := run("mtype", "-i", files.firstPartition(), "::Pedalvale/reports/report-*"); !strings.Contains(report, "Linux version") {
		t.Errorf("the report lacks the kernel's log. The stick has:\n%s", files.files())
	}

	fresh := startKiosk(t, dir, hardware{boot: newAppliance(t, ""), more: usbStick("files", files)})
	fresh.plugPad()
	fresh.restore("Pedalvale/pedalvale-")
	fresh.awaitLog("the bike is connected") // the backup has brought the settings too
	if restored := fresh.rides(); len(ridden) == 0 || !reflect.DeepEqual(restored, ridden) {
		t.Errorf("%+v were ridden, but %+v are restored", ridden, restored)
	}
}

func TestTheFirstReleasesBackup(t *testing.T) {
	dir := folderFor(t)
	backup, ridden := releasedBackup(t)
	files := newFileStick(t)
	files.put(backup, "released.db")
	c := switchOn(t, dir, hardware{boot: newAppliance(t, quickSettings), more: usbStick("files", files)})
	c.plugPad()
	c.restore("released.db")
	if restored := c.rides(); len(ridden) != 2 || !reflect.DeepEqual(restored, ridden) {
		t.Errorf("%+v were ridden, but %+v are restored", ridden, restored)
	}
}
