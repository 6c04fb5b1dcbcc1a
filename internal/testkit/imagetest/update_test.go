//go:build linux

package imagetest

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

func stickWithUpdate(t *testing.T) stick {
	files := newFileStick(t)
	update := newerBuild() + ".update"
	files.put(update, filepath.Base(update))
	return files
}

// damagedUpdate has one byte changed, as a failing stick might.
func damagedUpdate(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "damaged")
	content := must(os.ReadFile(newerBuild() + ".update"))
	content[len(content)/2]++
	must(0, os.WriteFile(path, content, 0o600))
	return path
}

// newerGameFails keeps the game from starting under the newer system only.
var newerGameFails = credential("systemd.unit-dropin.pedalvale.service~fail",
	"[Service]\nExecStartPre=grep --invert-match --null-data --quiet IMAGE_VERSION="+newerVersion+" /usr/lib/os-release\n")

func (k kiosk) installUpdate() {
	k.t.Helper()
	k.choose("Install an update", newerVersion, "Install it")
	k.await("it restarts", k.isOff)
}

func TestUpdates(t *testing.T) {
	dir := folderFor(t)
	files := stickWithUpdate(t)
	files.put(damagedUpdate(t), "pedalvale_998.0.0-1_amd64.update")
	sound := hardware{boot: newAppliance(t, kioskSettings), more: usbStick("files", files)}
	failing := hardware{boot: sound.boot, more: slices.Concat(sound.more, newerGameFails)}

	k := startKiosk(t, dir, sound)
	k.plugPad()
	k.setOff()
	k.finishRide()
	first, ridden := k.version(), k.rides()
	k.openStickPage()
	k.choose("Install an update", "998.0.0-1", "Install it")
	k.awaitScreen("damaged")
	k.backTo("USB stick")
	k.installUpdate()

	for range 2 {
		k = startKiosk(t, dir, failing)
		k.awaitLog("Failed to start pedalvale-trial.service")
		k.await("it restarts", k.isOff)
	}

	k = startKiosk(t, dir, failing)
	k.plugPad()
	k.awaitScreen("The update to " + newerVersion + " did not start")
	k.photograph("fallen-back")
	if now := k.version(); now != first {
		t.Fatalf("version %s runs, not %s", now, first)
	}
	k.openStickPage()
	k.installUpdate()

	k = startKiosk(t, dir, sound)
	k.awaitLog("Finished systemd-bless-boot.service")
	k.expect("ls /efi/loader/entries", "pedalvale_"+first+".conf\npedalvale_"+newerVersion+".conf")
	if now, kept := k.version(), k.rides(); now != newerVersion || !reflect.DeepEqual(kept, ridden) {
		t.Errorf("version %s runs with the rides %+v, of %+v", now, kept, ridden)
	}
}
