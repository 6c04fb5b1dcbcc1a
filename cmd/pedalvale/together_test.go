package main

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"io"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/mode/launch"
	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

const rideCode = rideCodeName + "=correct horse battery"

// computer is the program with a home of its own, and the code.
func computer(t *testing.T) *programtest.Program {
	p := programtest.New(t, programtest.NoCgo)
	p.Env = append(p.Env, rideCode)
	return p
}

// freeUDPAddress is on the loopback.
func freeUDPAddress(t *testing.T) string {
	socket, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	return socket.LocalAddr().String()
}

func (r *liveRide) stop() session.Summary {
	r.t.Helper()
	_ = r.cmd.Process.Signal(syscall.SIGTERM)
	return r.finish()
}

func (r *liveRide) kill() {
	_ = r.cmd.Process.Kill()
	<-r.ended
}

func isMoving(s second) bool { return s.Speed > 5 }

func TestHostingAndJoiningRefuseWhatCannotWork(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(2, "need a code of 16 characters or more in PEDALVALE_RIDE_CODE", "ride", "--host=127.0.0.1:0")
	p.Env = []string{rideCodeName + "=fifteen letters"}
	p.Refuse(2, "has 15 characters", "ride", "--join=127.0.0.1:1")
	p.Env = []string{rideCode}
	p.Refuse(2, "can't be used together", "ride", "--host=127.0.0.1:0", "--join=127.0.0.1:1")
	p.Refuse(2, "a guest cannot --record", "ride", "--join=127.0.0.1:1", "--record=guest.rec")
	p.Refuse(1, "cannot host at 127.0.0.1:99999", "ride", "--bike=sim", "--headless", "--host=127.0.0.1:99999")
}

func TestAGuestRidesWithAHostWhoseRecordingReplaysThemBoth(t *testing.T) {
	t.Parallel()
	hosts, guests, strangers, address := computer(t), computer(t), computer(t), freeUDPAddress(t)
	bike := newQuickBike(t)
	bike.SetPulse(137)
	host := startRide(t, hosts, "--headless", "--autopilot", "--rider=Ana", "--host", address, "--record=both.rec")
	host.await("the host's ride", isMoving)

	strangers.Env = []string{rideCodeName + "=incorrect horse battery"}
	strangers.Refuse(1, "cannot join the ride: the code is not the host's", "ride", "--headless", "--bike=sim", tinyValley, "--join", address)

	guest := startRide(t, guests, "--headless", "--autopilot", "--join", address, "--bike", bike.file, "--port", bike.link, "--set=rider.weight_kg=63.125", "--set=rider.age=47")
	guest.await("a load, with a pulse", func(s second) bool { return s.T >= 4 && isMoving(s) && s.Target > 25 && s.Pulse != nil })
	guestsRide, hostsRide := guest.stop(), host.stop()
	for _, ride := range []session.Summary{guestsRide, hostsRide} {
		if tally := ride.Together; tally == nil || tally.Riders != 2 || tally.Resyncs != 0 || tally.CheckedTicks < 60 || ride.Distance < 3 {
			t.Fatalf("%+v, with %+v", ride, tally)
		}
	}
	if rides := listRides(t, guests); len(rides) != 1 || rides[0].Interrupted || !strings.Contains(host.stderr.String(), "their code was wrong") {
		t.Errorf("the guest has %+v, and the host said %s", rides, &host.stderr)
	}

	replayed := fromJSON[session.Summary](t, hosts.Succeed("replay", "both.rec", "--headless", "--json"))
	recorded := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(readFile(t, filepath.Join(hosts.Home, "both.rec")))))))
	if replayed.Hash != hostsRide.Hash || bytes.Contains(recorded, []byte("63.125")) || bytes.Contains(recorded, []byte("hr_bpm")) {
		t.Errorf("the replay ends in %s and the ride in %s, or the recording has the guest's body", replayed.Hash, hostsRide.Hash)
	}
}

func TestAKilledGuestOrHostLosesNoRideAndLeavesNoLoad(t *testing.T) {
	t.Parallel()
	hosts, address := computer(t), freeUDPAddress(t)
	onBike := func(p *programtest.Program, flag string) (*liveRide, quickBike) {
		bike := newQuickBike(t)
		ride := startRide(t, p, "--headless", "--autopilot", flag, address, "--bike", bike.file, "--port", bike.link)
		ride.await("a load", func(s second) bool { return s.T >= 3 && s.Target > 30 })
		return ride, bike
	}
	host, hostsBike := onBike(hosts, "--host")
	killeds, survivors := computer(t), computer(t)
	killed, killedsBike := onBike(killeds, "--join")
	survivor, survivorsBike := onBike(survivors, "--join")

	killed.kill()
	awaitBike(t, "the killed guest's release", killedsBike.atMinimum)
	survivor.await("riding on", func(s second) bool { return s.Target > 30 })

	host.kill()
	awaitBike(t, "the host's release", hostsBike.atMinimum)
	survivor.await("the pause", inState("paused"))
	awaitBike(t, "the guest's release", survivorsBike.atMinimum)
	if ride := survivor.stop(); ride.Together.Riders != 3 || ride.Pedalling < 2 {
		t.Errorf("%+v", ride)
	}
	for _, p := range []*programtest.Program{hosts, killeds, survivors} {
		if rides := listRides(t, p); len(rides) != 1 || rides[0].Interrupted == (p == survivors) || query(t, p, "SELECT count(*) FROM samples") < 2 {
			t.Errorf("%+v", rides)
		}
	}
}

const studyOfPairs = `name: pairs
seed: 3
codes: [Ash, Birch, Cedar, Damson]
pairs: true
settings: {valley: {size: 129}}
phases: [{name: ride, for: 3s}]
conditions: [{name: one, village: {seed: 1, reset: true}}, {name: other, village: {seed: 2, reset: true}}]
`

func TestAGuestsWithdrawalReachesTheRecordingOfTheirPair(t *testing.T) {
	t.Parallel()
	hosts, guests, address := computer(t), computer(t), freeUDPAddress(t)
	writeUnder(t, hosts.Home, "study.yaml", studyOfPairs)
	writeUnder(t, guests.Home, "study.yaml", studyOfPairs)
	visit := []string{"study", "run", "--headless", "--autopilot", "--bike=sim", "--json"}
	host := hosts.Command(slices.Concat(visit, []string{"--participant=Ash", "--host", address})...)
	var hostSaid bytes.Buffer
	host.Stdout = &hostSaid
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	if r := guests.Run(slices.Concat(visit, []string{"--participant=Cedar", "--join", address})...); r.Code != 1 || !strings.Contains(r.Stderr, "where Ash hosts Birch") {
		t.Errorf("another pair's participant got %+v", r)
	}
	theirs := fromJSON[launch.VisitResult](t, guests.Succeed(slices.Concat(visit, []string{"--participant=Birch", "--join", address})...))
	must(0, host.Wait())
	own := fromJSON[launch.VisitResult](t, hostSaid.String())
	if own.Outcome != "complete" || theirs.Outcome != "complete" || own.Condition != theirs.Condition || own.Ride.Together.Riders != 2 {
		t.Fatalf("the host has %+v, and the guest %+v", own, theirs)
	}

	hosts.Succeed("backup", "outside.db")
	hosts.Succeed("backup")
	hosts.Succeed("study", "export", "--out=out")
	recordings := func() (found []string) {
		for _, folder := range []string{"data/pedalvale/studies/pairs", "out/replays"} {
			found = append(found, must(filepath.Glob(filepath.Join(hosts.Home, folder, "*/*.rec")))...)
		}
		for _, backup := range must(filepath.Glob(filepath.Join(hosts.Home, "data/pedalvale/backups/*.db"))) {
			db, packed := must(sql.Open("sqlite", backup)), 0
			must(0, db.QueryRow("SELECT count(*) FROM replays").Scan(&packed))
			db.Close()
			found = append(found, slices.Repeat([]string{backup}, packed)...)
		}
		return found
	}
	if found := recordings(); len(found) < 3 {
		t.Fatalf("the recordings are %q", found)
	} else {
		hosts.Succeed("replay", found[0], "--headless")
	}
	hosts.Succeed("study", "withdraw", "--participant=birch", "--yes")
	left := recordings()
	hosts.Succeed("restore", "outside.db")
	left = append(left, recordings()...)
	if len(left) > 0 || !strings.Contains(fileText(t, hosts.Home, "out/readings.csv"), "Ash") {
		t.Errorf("these are left: %q", left)
	}
}

func TestTwoKiosksShareOneVillage(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	hosts, others, address := computer(t), programtest.New(t, programtest.NoCgo), freeUDPAddress(t)
	codeFile := writeUnder(t, others.Home, "code.txt", "\ufeffcorrect horse battery\r\n")
	kiosk := func(p *programtest.Program, flags ...string) *liveRide {
		bike := newQuickBike(t)
		return startPlaying(t, p, append([]string{"kiosk", "--headless", "--bike", bike.file, "--port", bike.link, "--set=kiosk.notice=Short."}, flags...)...)
	}
	// Only the host's village can have this much energy in it.
	host := kiosk(hosts, "--host", address, "--set=energy.start=900")
	host.await("the host's visitor", isMoving)
	other := kiosk(others, "--set=kiosk.join="+address, "--set=kiosk.ride_code_file="+codeFile)
	other.await("the other's visitor", func(s second) bool { return isMoving(s) && s.Energy > 500 })
	for _, r := range []*liveRide{other, host} {
		_ = r.cmd.Process.Signal(syscall.SIGTERM)
		r.wait()
	}
	const clock = "SELECT json_extract(village, '$.tick') FROM valleys"
	if shared, own := query(t, hosts, clock), query(t, others, clock); shared < 60 || own != 0 || len(listRides(t, hosts)) != 1 || len(listRides(t, others)) != 1 {
		t.Errorf("the shared village has lived for %v ticks, and the own village of the other kiosk for %v", shared, own)
	}
}
