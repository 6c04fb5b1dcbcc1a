//go:build linux

package imagetest

import (
	"strings"
	"testing"
	"time"
)

const bluetoothBike, wirelessPad = "Test Bike", "Test Pad"

// speakers are two sound cards that play to nowhere.
var speakers = []string{
	"-audiodev", "none,id=nowhere", "-device", "intel-hda", "-device", "hda-output,audiodev=nowhere", "-device", "usb-audio,audiodev=nowhere",
}

// startRadio gives the real BlueZ three virtual adapters that hear each other. The game takes the first.
// An adapter is lost if btvirt is slow to answer it, as it is while the kernel loads its ciphers, so this tries again.
func (c *computer) startRadio() {
	c.shell(`modprobe -a hci_vhci algif_hash algif_skcipher cmac ecb
		systemctl start bluetooth
		for try in 1 2 3; do
			systemd-run --quiet --unit=test-radio-$try --nice=-15 /run/tools/btvirt -L -l3
			for look in 1 2 3 4 5; do
				sleep 2
				[ "$(busctl tree --list org.bluez | grep -c 'hci[012]$')" != 3 ] || exit 0
			done
			systemctl stop test-radio-$try
		done
		exit 1`)
}

func (c *computer) bluetoothLoad() (watts float64) {
	c.call("BikeLoad", true, &watts)
	return watts
}

func TestSetUp(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: newAppliance(t, quickSettings)})
	c.plugPad()
	c.startRadio()
	c.call("StartBike", bluetoothBike, nil)
	c.choose("In a public place")

	c.choose("Bike", bluetoothBike)
	c.backTo("Set up a kiosk")
	c.awaitScreen("Bike: " + bluetoothBike)
	c.photograph("set-up")

	c.choose("Time zone", "Europe", "H", "Helsinki")
	c.awaitScreen("The time zone is set")
	c.expect("cat /var/lib/pedalvale-machine/time-zone", "TZ=Europe/Helsinki")

	year := c.shell("date +%Y")
	c.choose("Clock", "Year", "Set the clock")
	c.awaitScreen("The clock is set")
	c.expect("expr $(cut -c1-4 /sys/class/rtc/rtc0/date) - "+year, "1")

	c.choose("Finish")
	c.awaitLog(`"mode":"kiosk"`)
	c.awaitScreen(invitation)
	c.call("Pedal", 80.0, nil)
	c.await("the Bluetooth bike has a load", func() bool { time.Sleep(time.Second); return c.bluetoothLoad() > float64(leastLoad) })
	c.call("Pedal", 0.0, nil)
	c.awaitLog("a ride ended")
	if rides := c.rides(); len(rides) != 1 || rides[0].Metres == 0 || c.bluetoothLoad() > float64(leastLoad) {
		t.Errorf("the rides are %+v, and the load is %v W", rides, c.bluetoothLoad())
	}
}

func TestAHomeWithOnlyAWirelessPad(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: newAppliance(t, quickSettings)})
	c.awaitScreen("Switch on a game pad")
	c.startRadio()
	c.call("StartWirelessPad", wirelessPad, nil)
	c.awaitLog("a pad is paired")
	c.expect("grep -l '^Trusted=true' /var/lib/bluetooth/*/*/info | xargs grep -c '^.*LongTermKey.$' | sed 's/^[1-9]$/kept/'", "kept")
	c.awaitScreen("At home")
	c.call("PressWirelessA", true, nil)
	c.awaitScreen("Set up for a home")

	c.plugPad()
	c.shell("udevadm settle; sleep 5") // the game hears no press until it has opened the pad
	c.choose("Finish")
	c.awaitLog(`"mode":"home"`)
	c.choose("Switch off")
	c.await("it is off", c.isOff)
}

// TestSound is apart, since making the music slows every frame.
func TestSound(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: newAppliance(t, strings.Replace(quickSettings, "volume: 0", "music: 0", 1)), more: speakers})
	c.plugPad()
	c.choose("At home")
	c.choose("Sound output", "QEMU USB Audio")
	c.awaitScreen("The sound now goes to")
	c.expect("head -n 1 /proc/asound/Audio/pcm0p/sub0/hw_params | cut -d: -f1; cat /proc/asound/Intel/pcm0p/sub0/hw_params", "access\nclosed")
}
