//go:build linux

package imagetest

import (
	"os"
	"path/filepath"
	"reflect"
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

// newerGameFails keeps the game from starting under the newer system only. First it does as an upgrade of
// the database would: it makes a backup, and raises the format, whose lowest byte is the header's 64th.
var newerGameFails = credential("systemd.unit-dropin.pedalvale.service~fail", `[Service]
ExecStartPre=sh -c 'grep --quiet IMAGE_VERSION=`+newerVersion+` /usr/lib/os-release || exit 0; \
	pedalvale backup --config /dev/null --data /var/lib/pedalvale; \
	echo -n Z | dd of=/var/lib/pedalvale/pedalvale.db bs=1 seek=63 conv=notrunc; \
	exit 1'
`)

func TestUpdates(t *testing.T) {
	dir := folderFor(t)
	updated := newAppliance(t, kioskSettings)
	k := startKiosk(t, dir, hardware{boot: updated, more: usbStick("files", stickWithUpdate(t))})
	k.plugPad()
	k.setOff()
	k.finishRide()
	first, ridden := k.version(), k.rides()
	k.openStickPage()
	k.choose("Install an update", newerVersion, "Install it")
	k.await("it restarts", k.isOff)

	expectRunning := func(k kiosk, version string) {
		if now, kept := k.version(), k.rides(); now != version || !reflect.DeepEqual(kept, ridden) {
			k.t.Errorf("version %s runs with the rides %+v, and not %s with %+v", now, kept, version, ridden)
		}
	}
	t.Run("one that starts is kept", func(t *testing.T) {
		k := startKiosk(t, dir, hardware{boot: writeStick(t, string(updated), smallestStick)})
		k.awaitLog("Finished systemd-bless-boot.service")
		k.expect("ls /efi/loader/entries", "pedalvale_"+first+".conf\npedalvale_"+newerVersion+".conf")
		expectRunning(k, newerVersion)
	})
	t.Run("one that does not start is given up and its upgrade is undone", func(t *testing.T) {
		failing := hardware{boot: updated, more: newerGameFails}
		for range 2 {
			k := startKiosk(t, dir, failing)
			k.awaitLog("Failed to start pedalvale-trial.service")
			k.await("it restarts", k.isOff)
		}
		k := startKiosk(t, dir, failing)
		k.awaitLog("upgrade of the database is undone")
		k.awaitScreen("The update to " + newerVersion + " did not start")
		k.photograph("fallen-back")
		expectRunning(k, first)
	})
}

func TestADamagedUpdateIsRefused(t *testing.T) {
	dir := folderFor(t)
	files := newFileStick(t)
	files.put(damagedUpdate(t), filepath.Base(newerBuild())+".update")
	k := startKiosk(t, dir, hardware{boot: newAppliance(t, kioskSettings), more: usbStick("files", files)})
	k.plugPad()
	k.openStickPage()
	k.choose("Install an update", newerVersion, "Install it")
	k.awaitScreen("The update file is damaged")
	k.expect("lsblk --noheadings --output PARTLABEL | grep -c _empty", "1")
}
