//go:build linux

package imagetest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func internalDisk(s stick) []string {
	return []string{"-drive", "if=none,format=raw,id=internal,file=" + string(s), "-device", "nvme,serial=internal,drive=internal"}
}

func (c *computer) expectUntouched(drives ...string) {
	c.t.Helper()
	for _, drive := range drives {
		if written := c.monitor.bytesWritten(drive); written > 0 {
			c.t.Errorf("%d bytes were written to the drive %s", written, drive)
		}
	}
}

func (c *computer) awaitConsole(text string) {
	c.t.Helper()
	c.await("the kernel's log says "+text, func() bool {
		return strings.Contains(string(must(os.ReadFile(filepath.Join(c.dir, "console.log")))), text)
	})
}

// TestOtherDisksAndBadSettings uses the image that has settings built in.
func TestOtherDisksAndBadSettings(t *testing.T) {
	dir := folderFor(t)
	image := newerBuild() + ".img"
	own := writeStick(t, image, 4*smallestStick)
	copies := slices.Concat(internalDisk(writeStick(t, image, smallestStick)), usbStick("second", writeStick(t, image, smallestStick)))

	c := switchOn(t, dir, hardware{boot: own, more: copies})
	c.awaitConsole("Two disks hold the same copy")
	c.photograph("two-copies")
	c.expectUntouched("boot", "internal", "second")
	c.cutPower()

	k := startKiosk(t, dir, hardware{boot: own})
	k.awaitLog("the bike is connected")
	k.expect("df --output=size --block-size=G /var | tail -n 1", "13G")
	k.cutPower()

	own.saveSettings(t, "kiosk:\n  cieling_w: 80\n")
	k = startKiosk(t, dir, hardware{boot: own, more: copies})
	k.plugPad()
	k.awaitScreen("settings.yaml:2:3")
	k.photograph("bad-settings")
	k.awaitLog("the bike is connected") // by the last settings that were good
	k.openStickPage()
	k.choose("Back up")
	k.awaitScreen("No USB stick is plugged in")
	k.expectUntouched("internal", "second")
}

func TestAStickThatIsTooSmall(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: writeStick(t, *imageFlag, smallestStick/2)})
	c.awaitLog("Pedalvale cannot use this stick")
	c.expect("grep -c 'must hold 4 GB' /dev/vcs1", "1")
	c.shell("until [ -e /dev/fb0 ]; do sleep 1; done; sleep 2") // the virtual card shows nothing until its driver is loaded
	c.photograph("too-small")
}

// TestTheTextConsole shows what the Debian package does there too, since it has the same program and service.
func TestTheTextConsole(t *testing.T) {
	dir := folderFor(t)
	oldGraphics := credential("systemd.unit-dropin.pedalvale.service~old", "[Service]\nEnvironment=MESA_GLES_VERSION_OVERRIDE=2.0\n")
	c := switchOn(t, dir, hardware{boot: newAppliance(t, ""), more: oldGraphics})
	c.awaitLog("pedalvale.service: Failed with result")
	c.expect("sleep 5; systemctl show --value --property=ActiveState,NRestarts pedalvale", "0\nfailed")
	c.expect("grep -c 'lack OpenGL ES 3.0' /dev/vcs1", "1")
	c.photograph("old-graphics")

	// Someone outside the group input rides on the console. The program that follows the game stands for their shell.
	c.shell(`systemd-run --unit=test-rider --uid=nobody --property=SupplementaryGroups=video --property=PrivateTmp=yes \
		--property=TTYPath=/dev/tty1 --property=StandardInput=tty --property=StandardOutput=journal \
		--setenv=XDG_VTNR=1 --setenv=HOME=/tmp --setenv=PEDALVALE_TRACE_SCREEN=1 \
		sh -c 'trap : INT; pedalvale ride --bike sim --quality low --set valley.size=129 --set sound.volume=0; echo the shell is back; echo "it reads $(head -n 1)."'`)
	c.awaitLog("may not read the keyboard")
	c.awaitLog("]: screen ")
	c.typeKeys("w", "ret", "ctrl-c")
	c.awaitLog("the shell is back")
	c.typeKeys("l", "s", "ret")
	if read := c.awaitLog(`it reads (.*)\.`)[1]; read != "ls" {
		t.Errorf("the shell reads %q", read)
	}
}

func (c *computer) typeKeys(keys ...string) {
	for _, key := range keys {
		c.monitor.do("human-monitor-command", fields{"command-line": "sendkey " + key})
	}
}
