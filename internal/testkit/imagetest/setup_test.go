//go:build linux

package imagetest

import (
	"testing"
	"time"
)

const bluetoothBike, wirelessPad = "Test Bike", "Test Pad"

// speakers are two sound cards that play to nowhere.
var speakers = []string{
	"-audiodev", "none,id=nowhere", "-device", "intel-hda", "-device", "hda-output,audiodev=nowhere", "-device", "usb-audio,audiodev=nowhere",
}

// startRadio gives the real BlueZ three virtual adapters that hear each other. The game takes the first.
func (c *computer) startRadio() {
	c.shell(`systemctl is-system-running --wait || true; modprobe hci_vhci; systemd-run --unit=test-radio /run/tools/btvirt -L -l3
		for n in 0 1 2; do until busctl get-property org.bluez /org/bluez/hci$n org.bluez.Adapter1 Powered | grep -q true; do sleep 1; done; done`)
}

func (c *computer) bluetoothLoad() (watts float64) {
	c.call("BikeLoad", true, &watts)
	return watts
}

func TestSetUp(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: newAppliance(t, quickSettings), more: speakers})
	c.awaitScreen("Plug in a game pad")
	c.photograph("welcome")
	c.plugPad()
	c.startRadio()
	c.call("StartBike", bluetoothBike, nil)
	c.choose("In a public place")
	c.photograph("set-up")

	c.choose("Bike", bluetoothBike)
	c.backTo("Set up a kiosk")

	c.choose("Time zone", "Europe", "H", "Helsinki")
	c.awaitScreen("The time zone is set")
	c.expect("cat /var/lib/pedalvale-machine/time-zone", "TZ=Europe/Helsinki")

	year := c.shell("date +%Y")
	c.choose("Clock", "Year", "Set the clock")
	c.awaitScreen("The clock is set")
	c.expect("expr $(cut -c1-4 /sys/class/rtc/rtc0/date) - "+year, "1")

	c.choose("Sound output", "QEMU USB Audio")
	c.awaitScreen("The sound now goes to")
	c.expect("head -n 1 /proc/asound/Audio/pcm0p/sub0/hw_params | cut -d: -f1; cat /proc/asound/Intel/pcm0p/sub0/hw_params", "access\nclosed")

	c.choose("Finish")
	c.awaitLog(`"mode":"kiosk"`)
	c.awaitLog("the bike is connected")
	c.call("Pedal", 80.0, nil)
	c.await("the Bluetooth bike has a load", func() bool { time.Sleep(time.Second); return c.bluetoothLoad() > float64(leastLoad) })
	c.photograph("riding")
	c.call("Pedal", 0.0, nil)
	c.awaitLog("a ride ended")
	if rides := c.rides(); len(rides) != 1 || rides[0].Metres == 0 || c.bluetoothLoad() > float64(leastLoad) {
		t.Errorf("the rides are %+v, and the load is %v W", rides, c.bluetoothLoad())
	}
}

func TestAHomeWithOnlyAWirelessPad(t *testing.T) {
	dir := folderFor(t)
	c := switchOn(t, dir, hardware{boot: newAppliance(t, quickSettings+"sound: {volume: 0}\n")})
	c.awaitScreen("Plug in a game pad")
	c.startRadio()
	c.call("StartWirelessPad", wirelessPad, nil)
	c.awaitLog("a pad is paired")
	c.expect("grep -l '^Trusted=true' /var/lib/bluetooth/*/*/info | xargs grep -c '^.*LongTermKey.$' | sed 's/^[1-9]$/kept/'", "kept")
	c.awaitScreen("At home")
	c.call("PressWirelessA", true, nil)
	c.awaitScreen("Set up for a home")

	c.plugPad()
	c.choose("Finish")
	c.awaitLog(`"mode":"home"`)
	c.photograph("home")
	c.choose("Switch off")
	c.await("it is off", c.isOff)
}
