package main

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"pedalvale/internal/testkit/fakebluez"
	"pedalvale/internal/testkit/programtest"
)

// loopbackOnly keeps liblsl from multicasting, though the test's network has no other interface either.
const loopbackOnly = `[ports]
IPv6 = disable
[multicast]
ResolveScope = machine
ListenAddress = 127.0.0.1
MachineAddresses = {127.0.0.1}
[lab]
KnownPeers = {127.0.0.1}
[log]
level = -2
`

// lslClock is the one that liblsl reads on Linux.
func lslClock() float64 {
	var now unix.Timespec
	must(0, unix.ClockGettime(unix.CLOCK_MONOTONIC, &now))
	return float64(now.Nano()) / 1e9
}

func number(text string) float64 { return must(strconv.ParseFloat(text, 64)) }

type lslSample struct {
	stamp, received float64
	values          []string
}

func samplesOf(printed, stream string) (samples []lslSample) {
	for line := range strings.Lines(printed) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); cells[0] == "Pedalvale "+stream && len(cells) > 3 {
			samples = append(samples, lslSample{number(cells[1]), number(cells[2]), cells[3:]})
		}
	}
	return samples
}

// startBesideClient runs the program and a client of liblsl's own in a new network namespace, which has only a loopback.
func startBesideClient(t *testing.T, p *programtest.Program, args ...string) (r *liveRide, printed func() string) {
	prefix := filepath.Join(programtest.Root(), "bin/liblsl")
	if _, err := exec.LookPath("ip"); err != nil || !exists(prefix) {
		t.Skip("liblsl or iproute2 is not installed; scripts/liblsl and `make deps NEED=ci` install them")
	}
	client, output := filepath.Join(p.Home, "client"), writeUnder(t, p.Home, "received", "")
	build := exec.Command("cc", "testdata/lsl_client.c", "-o", client, "-pthread", "-I"+prefix+"/include", "-L"+prefix+"/lib", "-llsl", "-Wl,-rpath,"+prefix+"/lib")
	if said, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	p.Env = append(p.Env, "PEDALVALE_LIBLSL="+prefix+"/lib/liblsl.so", "LSLAPICFG="+writeUnder(t, p.Home, "lsl_api.cfg", loopbackOnly))
	const both = `ip link set lo up || exit
		./client "Pedalvale readings" "Pedalvale beats" "Pedalvale load" "Pedalvale markers" >received &
		"$@" && wait`
	r = &liveRide{t: t, cmd: p.Command(args...), ended: make(chan struct{})}
	r.cmd.Path = must(exec.LookPath("unshare"))
	// With a process namespace too, neither outlives the test.
	r.cmd.Args = append([]string{"unshare", "--net", "--map-root-user", "--pid", "--kill-child", "sh", "-c", both, "sh"}, r.cmd.Args...)
	r.cmd.Stdout, r.cmd.Stderr = &r.stdout, &r.stderr
	must(0, r.cmd.Start())
	go func() {
		_ = r.cmd.Wait() // its code is read from ProcessState
		close(r.ended)
	}()
	t.Cleanup(func() {
		if <-r.ended; t.Failed() {
			t.Logf("the program said %s\nand the client %.1000s", &r.stderr, readFile(t, output))
		}
	})
	return r, func() string { return string(must(os.ReadFile(output))) }
}

func TestARealClientReceivesReadingsBeatsAndMarkersStampedAsTheyArrived(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p, bike := programtest.New(t, programtest.Full), newQuickBike(t)
	strap := fakebluez.NewDevice(fakebluez.Strap, sensorAddress, "Strap")
	withBluetooth(t, p, strap)
	bike.SetCadence(0)
	writeUnder(t, p.Home, "study.yaml", "name: s\nseed: 1\nparticipants: 1\nphases: [{name: ride, for: 12s, watts: 50}]\nconditions: [{name: c, game: false}]\n")
	r, printed := startBesideClient(t, p, asPerson(bike, "P1", "--lsl", "--sensor", sensorAddress, smallValley)...)
	r.poll("the strap's pulse", func() bool { return strings.Contains(printed(), "\t120") })

	// Each packet has an interval of its own, by which it is known. They come at every point of the game's tick.
	const packets = 100
	var sent []float64
	for n := range packets {
		sent = append(sent, lslClock())
		strap.Notify("2a37", 0x10, 120, byte(n), 2)
		time.Sleep(37 * time.Millisecond)
	}
	bike.SetCadence(80)
	r.wait()

	beats := samplesOf(printed(), "beats")
	if len(beats) != packets || !strings.Contains(printed(), "Pedalvale readings has cadence_rpm power_w hr_bpm bike_speed_kmh\n") {
		t.Fatalf("%d beats came, and %.400s", len(beats), printed())
	}
	var stampedAfter, receivedAfter []float64
	for n, beat := range beats {
		if math.Abs(number(beat.values[0])-float64(512+n)*1000/1024) > 0.01 || beat.stamp < sent[n]-0.001 || beat.stamp > beat.received {
			t.Errorf("beat %d was sent at %f: %+v", n, sent[n], beat)
		}
		stampedAfter = append(stampedAfter, 1000*(beat.stamp-sent[n]))
		receivedAfter = append(receivedAfter, 1000*(beat.received-sent[n]))
	}
	for what, delays := range map[string][]float64{"stamped": stampedAfter, "received": receivedAfter} {
		slices.Sort(delays)
		t.Logf("a packet is %s a median of %.1f ms after it is sent; 95%% within %.1f ms, and all within %.1f ms", what, delays[packets/2], delays[packets*95/100-1], delays[packets-1])
	}
	has := func(stream, start string) bool {
		return slices.ContainsFunc(samplesOf(printed(), stream), func(s lslSample) bool { return strings.HasPrefix(strings.Join(s.values, " "), start) })
	}
	if !has("readings", "80") || !has("load", "50") || !has("markers", "phase ride") || !has("markers", "ended complete") {
		t.Errorf("the cadence, the load or the end did not come: %+v", samplesOf(printed(), "markers"))
	}

	// A marker of the clock puts the recording and the export on one time line.
	markers := samplesOf(printed(), "markers")
	clock := markers[slices.IndexFunc(markers, func(s lslSample) bool { return strings.HasPrefix(s.values[0], "t_s ") })]
	anchor := clock.stamp - number(clock.values[0][len("t_s "):])
	p.Succeed("study", "export", "--out=out")
	for n, row := range readTable(t, p.Home, "out/beats.csv") {
		if apart := anchor + number(row["t_s"]) - beats[n].stamp; math.Abs(apart) > 0.001 {
			t.Errorf("beat %d is %f s from its row %v", n, apart, row)
		}
	}
	if rows := validateExport(t, filepath.Join(p.Home, "out")); rows["beats"] != packets || rows["arrivals"] < 2*packets {
		t.Errorf("the export has %v", rows)
	}
}

func TestWithoutLiblslARideSaysSoAndDoesNotBegin(t *testing.T) {
	t.Parallel()
	programtest.New(t, programtest.NoCgo).Refuse(1, "this build cannot load liblsl", append(oneSecond, "--lsl")...)
	p := programtest.New(t, programtest.Full)
	p.Env = append(p.Env, "PEDALVALE_LIBLSL="+filepath.Join(p.Home, "absent.so"))
	p.Refuse(1, "give its path in PEDALVALE_LIBLSL", append(oneSecond, "--lsl")...)
}
