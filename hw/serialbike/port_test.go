package serialbike

import (
	"errors"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
)

func emulate(t *testing.T, d *dialect.Dialect, link string) *Emulator {
	t.Helper()
	e, err := Emulate(d, link, Quirks{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { e.Close() })
	return e
}

func lastLoad(e *Emulator) hw.Watts {
	if loads := e.Loads(); len(loads) > 0 {
		return loads[len(loads)-1].Watts
	}
	return 0
}

// rideUntil asks for a load, in real time, until done.
func rideUntil(t *testing.T, b *Bike, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(20 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if b.SetLoad(hw.Load{Watts: 100}); time.Now().After(giveUp) {
			t.Fatalf("gave up; status %+v", b.Status())
		}
	}
}

func TestOnAPtyThatIsUnpluggedAndReturnsUnderAnotherName(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"kettler", "tunturi", "daum", "ergoline"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, link := builtIn(t, name, "start: 3s", "start: 0s"), filepath.Join(t.TempDir(), "bike")
			first := emulate(t, d, link)
			first.SetCadence(0xF1) // a byte that the placeholder must escape
			first.SetPulse(120)
			b, err := Open(d, Device(link, ToRide), Options{})
			if err != nil {
				t.Fatal(err)
			}
			defer b.Close()
			rideUntil(t, b, func() bool { return lastLoad(first) > 25 && b.Status().Reading.Pulse.Known })
			if r := b.Status().Reading; r.Cadence.Value != 0xF1 || r.Pulse.Value != 120 {
				t.Errorf("reading %+v", r)
			}
			second := emulate(t, d, link)
			first.Close()
			rideUntil(t, b, func() bool { return lastLoad(second) > 25 })
			if err := b.Close(); err != nil || second.Loads()[0].Watts != 25 || lastLoad(second) != 25 {
				t.Errorf("Close: %v; loads %v", err, second.Loads())
			}
		})
	}
}

func TestAPatientDriverFindsABikeThatIsPluggedInLater(t *testing.T) {
	t.Parallel()
	d, link := builtIn(t, "daum"), filepath.Join(t.TempDir(), "bike")
	b := start(d, Device(link, ToRide), nil, Options{})
	defer b.Close()
	rideUntil(t, b, func() bool { return strings.Contains(b.Status().Problem, "there is no port") })
	e := emulate(t, d, link)
	rideUntil(t, b, func() bool { return lastLoad(e) > 25 })

	before, _ := os.Readlink(link)
	if err := e.Unplug(); err != nil {
		t.Fatal(err)
	}
	rideUntil(t, b, func() bool {
		return strings.Contains(b.Status().Problem, "plug the bike in again. Until then the pedals may stay heavy")
	})
	err := e.PlugIn()
	if after, _ := os.Readlink(link); err != nil || after == before {
		t.Errorf("it was %s and is %s: %v", before, after, err)
	}
	rideUntil(t, b, func() bool { return b.Status().Live })
	if err := errors.Join(b.Close(), e.Close()); err != nil || e.PlugIn() == nil {
		t.Errorf("Close: %v; or plugged in after it", err)
	}
}

func TestAPtyShowsTheSpeedThatTheDriverSet(t *testing.T) {
	t.Parallel()
	link := filepath.Join(t.TempDir(), "bike")
	bikeEnd, err := openLinkedPty(link)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = bikeEnd.close() }()
	p, err := Device(link, ToRide).Open(builtIn(t, "kettler").Port)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	for _, baud := range []int{9600, 57600, 4800} {
		if err := p.SetBaud(baud); err != nil || bikeEnd.Baud() != baud {
			t.Errorf("%d baud shows as %d: %v", baud, bikeEnd.Baud(), err)
		}
	}
}

func TestAWriteToAPtyThatNobodyDrainsFails(t *testing.T) {
	t.Parallel()
	near, far, err := openPty()
	if err != nil {
		t.Fatal(err)
	}
	defer near.Close()
	defer far.Close()
	p, err := Device(far.Name(), ToRide).Open(builtIn(t, "kettler").Port)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if _, err := p.Write(make([]byte, 1<<20)); !os.IsTimeout(err) {
		t.Errorf("got %v, want a time-out", err)
	}
}

func TestOpenWaitsForAPortThatIsAboutToBeFree(t *testing.T) {
	t.Parallel()
	d, link := builtIn(t, "tunturi"), filepath.Join(t.TempDir(), "bike")
	emulate(t, d, link)
	open := func() (Conn, error) { return Device(link, ToRide).Open(d.Port) }
	holder, err := open()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := open(); err == nil || !strings.Contains(err.Error(), "is in use; close the program") {
		t.Errorf("a second open: %v", err)
	}
	time.AfterFunc(200*time.Millisecond, func() { holder.Close() })
	b, err := Open(d, Device(link, ToRide), Options{})
	if err != nil {
		t.Fatal(err)
	}
	b.Close()
}

func TestOpenSaysWhatToDo(t *testing.T) {
	t.Parallel()
	file := programtest.WriteFile(t, "notes", "keep")
	for path, want := range map[string]string{
		file + ".absent": "there is no port", file: "not a serial port", t.TempDir(): "not a serial port", os.DevNull: "not a serial port",
	} {
		if _, err := Open(builtIn(t, "kettler"), Device(path, ToRide), Options{}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v, want %q", path, err, want)
		}
	}
}

// Root is never refused, so this hands the refusal in.
func TestNoPermissionNamesTheGroup(t *testing.T) {
	t.Parallel()
	file := programtest.WriteFile(t, "port", "")
	refusal := &fs.PathError{Op: "open", Path: file, Err: syscall.EACCES}
	if err := explainOpening(file, refusal); !strings.Contains(err.Error(), "usually dialout") {
		t.Errorf("for a port that no group may use: %v", err)
	}
	gid := max(os.Getgid(), 1)
	group, err := user.LookupGroupId(strconv.Itoa(gid))
	if err = errors.Join(err, os.Chown(file, -1, gid), os.Chmod(file, 0o660)); err != nil {
		t.Skip(err)
	}
	if err := explainOpening(file, refusal); !strings.Contains(err.Error(), "usermod -aG "+group.Name+" ") {
		t.Errorf("for a port of group %s: %v", group.Name, err)
	}
}
