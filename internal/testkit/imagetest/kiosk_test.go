//go:build linux

package imagetest

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"pedalvale/hw"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/bikes"
)

// quickSettings keep an emulated processor's work small.
const quickSettings = `
valley: {size: 129}
display: {quality: low}
sound: {volume: 0}
`

// kioskSettings name a bike, so there is no set-up.
const kioskSettings = quickSettings + `
bike: {kind: kettler, port: /dev/serial/by-id/usb-QEMU_QEMU_USB_SERIAL_BIKE-if00-port0}
kiosk:
  code: [gear_up, gear_down, gear_up, gear_down]
  notice: Ride gently.
  idle_after: 5s
  countdown: 3s
`

const (
	invitation          = "Pedal to help"
	leastLoad  hw.Watts = 25
)

// kettler is an emulated bike behind QEMU's FTDI adapter, which the guest's own driver works.
type kettler struct {
	*serialbike.Emulator
	port string
}

func newKettler(t *testing.T) kettler {
	port := filepath.Join(t.TempDir(), "bike")
	bike := must(serialbike.Emulate(must(bikes.Dialects{}.Load("kettler")), port, serialbike.Quirks{}, nil))
	t.Cleanup(func() { bike.Close() })
	return kettler{bike, port}
}

func (k kettler) cable() []string {
	return []string{"-chardev", "serial,id=cable,path=" + k.port, "-device", "usb-serial,id=adapter,chardev=cable,serial=BIKE"}
}

// kiosk is a computer with a Kettler.
type kiosk struct {
	*computer
	bike kettler
}

func startKiosk(t *testing.T, dir string, has hardware) kiosk {
	bike := newKettler(t)
	has.more = slices.Concat(has.more, bike.cable())
	return kiosk{switchOn(t, dir, has), bike}
}

func (k kiosk) awaitLoad() {
	k.t.Helper()
	k.await("the bike has a load", func() bool { return k.bike.Load() > leastLoad })
}

func (k kiosk) awaitRelease() {
	k.t.Helper()
	k.await("the bike is at its minimum", func() bool { return k.bike.Load() <= leastLoad })
}

func (k kiosk) setOff() {
	k.t.Helper()
	k.awaitScreen(invitation)
	k.bike.SetCadence(80)
	k.awaitLoad()
}

// finishRide returns the ride's number once the game says that it has ended.
func (k kiosk) finishRide() int {
	k.t.Helper()
	k.bike.SetCadence(0)
	return must(strconv.Atoi(k.awaitLog(`"a ride ended","ride_id":(\d+)`)[1]))
}

type ride struct {
	ID          int
	Rider, Bike string
	Started     string
	Seconds     float64 `json:"duration_s"`
	Metres      float64 `json:"distance_m"`
	Interrupted bool
}

func parseRides(list string) (rides []ride) {
	must(0, json.Unmarshal([]byte(list), &rides))
	return rides
}

func (c *computer) rides() []ride {
	c.t.Helper()
	return parseRides(c.shell("setpriv --reuid=pedalvale --regid=pedalvale --clear-groups pedalvale rides list --json --config /dev/null --data /var/lib/pedalvale"))
}

func (c *computer) version() string {
	c.t.Helper()
	return c.shell(". /usr/lib/os-release; echo $IMAGE_VERSION")
}
