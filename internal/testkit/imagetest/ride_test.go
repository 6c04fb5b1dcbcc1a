//go:build linux

package imagetest

import (
	"testing"
	"time"
)

// colourful is more colours than any text screen has.
const colourful = 500

func TestRide(t *testing.T) {
	dir := folderFor(t)
	k := startKiosk(t, dir, hardware{boot: newAppliance(t, kioskSettings), secureBoot: true, drawsValley: true})
	k.plugPad()
	k.awaitScreen(invitation)
	if k.photograph("attract") < colourful {
		t.Error("the attract screen is blank")
	}
	checkTheSystem(k.computer)

	k.setOff()
	k.press("x")
	k.awaitScreen("Eased off")
	k.awaitRelease()
	k.photograph("eased")
	time.Sleep(5 * time.Second) // a second press soon after counts as a bounce
	k.press("x")
	k.awaitLoad()
	unplugAndReturn(k)
	k.finishRide()
	k.awaitRelease()
	if rides := k.rides(); len(rides) == 0 || rides[0].Bike != "kettler" || rides[0].Metres == 0 || rides[0].Interrupted {
		t.Errorf("the rides are %+v", rides)
	}

	k.setOff()
	hang(k)

	k.bike.SetCadence(0)
	k.monitor.do("system_powerdown", fields{})
	k.await("the power button has switched it off", k.isOff)
}

func checkTheSystem(c *computer) {
	c.expect("systemctl is-system-running --wait || systemctl --failed", "running")
	c.expect("od -An -tu1 -j4 /sys/firmware/efi/efivars/SecureBoot-*", "1")
	c.expect("for place in / /efi /etc/pedalvale; do findmnt -no OPTIONS $place | cut -c1-2; done", "ro\nro\nro")
	c.expect("df --output=size --block-size=100M /var | tail -n 1", "14") // all that a stick of 4 GB has left
	c.expect(`cut -d: -f2 /etc/shadow | grep -v '^[*!]' || true`, "")
	c.expect("systemctl list-units --no-legend --state=active '*getty*.service' '*ssh*'", "")
	c.expect("tail -qn +2 /proc/net/tcp /proc/net/tcp6 /proc/net/udp /proc/net/udp6", "")
}

func unplugAndReturn(k kiosk) {
	k.monitor.do("device_del", fields{"id": "adapter"})
	k.awaitScreen("If the pedals stay heavy")
	k.photograph("unplugged")
	before := len(k.bike.Loads())
	k.monitor.do("device_add", fields{"driver": "usb-serial", "id": "adapter", "chardev": "cable", "serial": "BIKE"})
	k.await("the bike hears the game again", func() bool { return len(k.bike.Loads()) > before })
	if first := k.bike.Loads()[before].Watts; first != leastLoad {
		k.t.Errorf("the bike came back to %v W", first)
	}
	k.awaitLoad()
}

// hang freezes the guardian too, so that nothing but the watchdog can release the bike.
func hang(k kiosk) {
	for frozenUnderLoad := false; !frozenUnderLoad; {
		k.awaitLoad()
		k.shell("systemctl kill --signal=STOP pedalvale; sleep 2")
		frozenUnderLoad = k.bike.Load() > leastLoad
		if !frozenUnderLoad { // a slow frame had just dropped it
			k.shell("systemctl kill --signal=CONT pedalvale")
		}
	}
	k.bike.SetCadence(0)
	k.awaitLog("pedalvale.service: Watchdog timeout")
	k.awaitRelease()
	k.awaitLog("Started pedalvale.service")
	k.awaitScreen(invitation)
	k.expect("systemctl show --value --property=NRestarts pedalvale", "1")
}
