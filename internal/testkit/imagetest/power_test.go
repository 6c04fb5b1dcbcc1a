//go:build linux

package imagetest

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	cutsFlag = flag.Int("cuts", 20, "how many power cuts")
	seedFlag = flag.Uint64("seed", 1, "chooses their moments")
)

// outages cuts one kiosk's power again and again.
type outages struct {
	kiosk
	chance *rand.Rand
	// finished are the rides that the game has said are over.
	finished []int
}

// A moment is a stretch of time within which the power fails. Each returns at a random point of its stretch.
type moment struct {
	name  string
	reach func(*outages)
}

var (
	inTheFirstBoot = moment{"while the first boot makes its partitions", func(o *outages) {
		o.awaitWritten(1 + o.chance.Int64N(200_000))
	}}
	inABoot = moment{"during a boot", func(o *outages) {
		o.awaitWritten(1)
		o.waitUpTo(time.Since(o.began))
	}}
	inARide = moment{"during a ride", func(o *outages) {
		o.check()
		o.setOff()
		o.waitUpTo(10 * time.Second)
	}}
	afterARide = moment{"as a ride ends", func(o *outages) {
		o.check()
		o.setOff()
		o.finished = append(o.finished, o.finishRide())
		o.waitUpTo(500 * time.Millisecond)
	}}
	inAnUpdate = moment{"while an update is copied", func(o *outages) {
		o.check()
		o.awaitWritten(o.beginUpdate() + o.chance.Int64N(must(os.Stat(newerBuild()+".update")).Size()*9/10))
	}}
	endingAnUpdate = moment{"while an update writes the boot partition", func(o *outages) {
		o.check()
		o.beginUpdate()
		o.awaitLog(`Acquiring .*\.linux`)
		o.awaitWritten(o.monitor.bytesWritten("boot") + o.chance.Int64N(20_000_000))
	}}
	afterAnUpdate = moment{"as an update ends", func(o *outages) {
		o.check()
		o.beginUpdate()
		o.awaitLog("Finished pedalvale-update.service")
	}}
)

// moments have a finished ride early, so that there is something to lose. The cut after the update falls in the new system's first try.
var moments = []moment{
	inTheFirstBoot, afterARide, inABoot, inAnUpdate, inARide, inABoot, afterARide, endingAnUpdate, inABoot, inAnUpdate,
	inARide, inABoot, endingAnUpdate, afterARide, afterAnUpdate, inABoot, inARide, inABoot, afterARide, inARide,
}

func (o *outages) waitUpTo(longest time.Duration) {
	time.Sleep(time.Duration(o.chance.Int64N(int64(longest))))
}

func (o *outages) awaitWritten(bytes int64) {
	o.await("enough is written", func() bool { return o.monitor.bytesWritten("boot") >= bytes })
}

// beginUpdate starts the unit that the menu does, and returns how much had been written until then.
func (o *outages) beginUpdate() int64 {
	o.shell(`mkdir /media/files; mount -r /dev/disk/by-label/FILES /media/files; ls /media/files/*.update >/run/pedalvale/update
		systemctl start --no-block pedalvale-update`)
	return o.monitor.bytesWritten("boot")
}

// check waits for the attract screen, and looks for every finished ride.
func (o *outages) check() {
	o.t.Helper()
	o.awaitScreen(invitation)
	stored := o.rides()
	for _, id := range o.finished {
		if !slices.ContainsFunc(stored, func(r ride) bool { return r.ID == id && !r.Interrupted && r.Metres > 0 }) {
			o.t.Fatalf("ride %d is lost, of %+v", id, stored)
		}
	}
	o.expect("systemctl --failed --no-legend; ls /etc/pedalvale/settings.yaml", "/etc/pedalvale/settings.yaml")
	if o.countInLog("is restored") > 0 {
		o.t.Error("the database was damaged")
	}
}

func TestPowerCuts(t *testing.T) {
	dir := folderFor(t)
	has := hardware{boot: newAppliance(t, kioskSettings), more: usbStick("files", stickWithUpdate(t))}
	o := outages{chance: rand.New(rand.NewPCG(*seedFlag, 0))}
	cuts := moments[:min(*cutsFlag, len(moments))]
	for i, cut := range cuts {
		o.kiosk = startKiosk(t, dir, has)
		cut.reach(&o)
		o.cutPower()
		o.note("cut %d, %s", i+1, cut.name)
	}
	o.kiosk = startKiosk(t, dir, has)
	o.check()
	if len(cuts) == len(moments) && o.version() != newerVersion {
		t.Errorf("the update that ended is not the one that runs")
	}
}

func TestThePowerButtonWaitsForARideThatIsOnlyInMemory(t *testing.T) {
	k := startKiosk(t, folderFor(t), hardware{boot: newAppliance(t, kioskSettings)})
	isBlocked := func() bool { return strings.Contains(k.shell("systemd-inhibit --list"), "handle-power-key") }
	k.plugPad()
	k.awaitScreen(invitation)
	k.shell("chattr -R +i /var/lib/pedalvale /var/tmp || true") // as a failing disk, it takes no writes; links and sockets cannot be marked
	k.setOff()
	k.bike.SetCadence(0)
	k.await("the button is blocked", isBlocked)
	k.awaitScreen("A ride is not stored")
	k.monitor.do("system_powerdown", fields{})
	time.Sleep(10 * time.Second)
	k.expect("systemctl is-active pedalvale", "active")

	k.shell("chattr -R -i /var/lib/pedalvale /var/tmp; systemctl restart pedalvale")
	k.await("the ride is stored", func() bool { return len(k.rides()) == 1 })
	k.await("the button is free", func() bool { return !isBlocked() })
	k.monitor.do("system_powerdown", fields{})
	k.await("the power button has switched it off", k.isOff)
}
