package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/lab"
)

func playtest(t *testing.T, args ...string) lab.Playtested {
	t.Helper()
	return fromJSON[lab.Playtested](t, programtest.New(t, programtest.NoCgo).Succeed(append([]string{"playtest", "--json"}, args...)...))
}

// expectGoodRides holds every ride to what the game promises a rider.
func expectGoodRides(t *testing.T, report lab.Playtested) {
	t.Helper()
	if faults := report.Faults(); len(faults) > 0 {
		t.Errorf("%q", faults)
	}
	for _, v := range report.Valleys {
		dull := slices.IndexFunc(v.Rides, func(r lab.Ride) bool { return len(r.Unlocked) == 0 || r.Pedalling < 0.8 || r.Distance < 5000 })
		if v.FirstCabin > 300 || dull >= 0 {
			t.Errorf("seed %d: the first cabin at %v s; ride %d of %+v", v.Seed, v.FirstCabin, dull+1, v.Rides)
		}
	}
}

func expectSomethingNewInEach(t *testing.T, rides []lab.Ride) {
	t.Helper()
	met := map[sim.First]bool{}
	for i, r := range rides {
		if len(r.Firsts) == 0 || r.Prospect == "" || slices.ContainsFunc(r.Firsts, func(f sim.First) bool { return met[f] }) {
			t.Errorf("ride %d has the firsts %v, and the prospect %q", i+1, r.Firsts, r.Prospect)
		}
		for _, f := range r.Firsts {
			met[f] = true
		}
		kinds := map[sim.FirstKind]bool{}
		for _, each := range rides[i:min(len(rides), i+10)] {
			for _, f := range each.Firsts {
				kinds[f.Kind] = true
			}
		}
		if i+10 <= len(rides) && len(kinds) < 4 {
			t.Errorf("the ten rides from ride %d have only %v", i+1, kinds)
		}
	}
}

func TestAPlaytestKeepsACalendarAndFollowsTheSettlers(t *testing.T) {
	t.Parallel()
	const told = `
settlers: [{from: valley, to: coast, after: 100}, {from: coast, to: highlands, after: 100}]
festivals: [{id: snow, name: Snow, months: [1]}]`
	report := playtest(t, "--rides=4", "--for=10m", "--set=valley.size=513", "--set=rider.weekly_aim_min=22", "--story", programtest.WriteFile(t, "s.yaml", told))
	var got []string
	for _, r := range report.Valleys[0].Rides {
		got = append(got, r.Date, string(r.Land))
		for _, f := range r.Firsts {
			if f.Kind == sim.FirstLand || f.Kind == sim.FirstFestival {
				got = append(got, "new "+f.ID)
			}
		}
	}
	const want = "2027-01-04 valley 2027-01-06 coast new coast 2027-01-08 highlands new highlands new snow 2027-01-11 highlands"
	if strings.Join(got, " ") != want || len(report.Faults()) > 0 {
		t.Errorf("%q, with the faults %q", got, report.Faults())
	}
}

func TestEachOfTheFirst18RidesUnlocksSomethingAndCareMakesABetterTown(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	report := playtest(t, "--rides=18")
	expectGoodRides(t, report)
	rides := report.Valleys[0].Rides
	expectSomethingNewInEach(t, rides)
	last := rides[17]
	if last.Villagers < 50 || last.Blueprints < 38 || last.Sites > 5 || last.Commonest > 0.2 || last.Employed < 0.7 || last.Employed > 0.95 || last.Short < 0.5 {
		t.Errorf("after them: %+v", last)
	}
	careless := playtest(t, "--rides=12", "--builder=careless")
	expectGoodRides(t, careless)
	if careful, byChance := rides[11], careless.Valleys[0].Rides[11]; 2*careful.Renown < 3*byChance.Renown || careful.OnStreet < 0.8 {
		t.Errorf("with care: %+v; without: %+v", careful, byChance)
	}
}

func TestValleysOfAnySeedAndSizeGoWell(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	for _, size := range []string{"1025", "257", "129"} {
		expectGoodRides(t, playtest(t, "--seed=2", "--seeds=2", "--rides=2", "--set=valley.size="+size))
	}
}

func TestRealTerrainGoesWell(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"jacksboro_257x257_gray8.png", "jacksboro_403x344_gray16_metres.png"} {
		expectGoodRides(t, playtest(t, "--map", programtest.SharedFile(t, "terrain/"+name)))
	}
}

func TestAWeakAndAStrongRiderProgressAlikeAndAStillOneNotAtAll(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	var progress [2][4]float64
	for i, level := range []string{"60", "250"} {
		for _, r := range playtest(t, "--rides=3", "--set=rider.level_w="+level).Valleys[0].Rides {
			progress[i] = [4]float64{progress[i][0] + r.Energy, float64(r.Blueprints), float64(r.Buildings + r.Sites), float64(r.Villagers)}
			if r.InZone < 0.6 {
				t.Errorf("at %s W, in the zone for %v of a ride", level, r.InZone)
			}
		}
	}
	for i, weak := range progress[0] {
		if math.Abs(weak/progress[1][i]-1) > 0.1 {
			t.Errorf("energy, blueprints, structures and villagers: %v", progress)
		}
	}
	if r := playtest(t, "--still").Valleys[0].Rides[0]; r.Energy != 0 || len(r.Unlocked)+r.Goods+r.Sites > 0 || r.Buildings != 2 {
		t.Errorf("with no pedalling: %+v", r)
	}
}

func TestALabsOwnContentIsPlayed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	// A new good, job and workshop, with no change to the rules.
	buildings := strings.NewReplacer("goods: [wood,", "goods: [wood, toys,", "jobs:\n", "jobs:\n  - {id: carve, tool: saw}\n", "structures:\n",
		"structures:\n  - {id: toy_shop, width: 5, depth: 5, cost: {wood: 3}, holds: {toys: 9}, makes: {job: carve, from: {wood: 1}, into: {toys: 1}, time: 5s}}\n",
	).Replace(p.Succeed("config", "buildings"))
	files := []string{
		"--buildings", programtest.WriteFile(t, "b.yaml", buildings), "--set=files.goats=" + programtest.WriteFile(t, "g.yaml", p.Succeed("config", "goats")),
		"--story", programtest.WriteFile(t, "s.yaml", "quests: [{reward: statue, ask: Toys!, gather: {toys: 4}}]"),
	}
	if s := rideHeadless(t, p, append(files, "--bike=sim", "--autopilot", "--for=20m")...); !slices.Equal(s.Unlocked, []string{"Statue"}) {
		t.Errorf("%+v", s)
	}
	p.Succeed("config", "check", "--story", programtest.WriteFile(t, "s.yaml", p.Succeed("config", "story")))
	p.Refuse(exitFailure, `s.yaml:1:19: the buildings file has no "statu"`, "playtest", "--story", programtest.WriteFile(t, "s.yaml", "quests: [{reward: statu, ask: a, climb: 1}]"))
	p.Refuse(exitFailure, "layout.png", "playtest", "--set=files.pen="+p.Home)
	p.Refuse(exitUsage, "--seeds and --rides", "playtest", "--rides=0")
	p.Refuse(exitUsage, "careless", "playtest", "--builder=reckless")
}

func TestABuildingsFileWithNoRenownStillGrowsATownAlongStreets(t *testing.T) {
	t.Parallel()
	const buildings = `goods: [wood]
start: [{kind: hut, right: -12, ahead: 16}, {kind: shed, right: 13, ahead: 24}]
structures:
  - {id: hut, width: 5, depth: 5, cost: {wood: 2}, energy: 30, housing: 2, cheer: 2, commerce: 2}
  - {id: shed, width: 5, depth: 5, cost: {wood: 2}, holds: {wood: 20}}
`
	report := playtest(t, "--for=12m", "--buildings", programtest.WriteFile(t, "b.yaml", buildings), "--story", programtest.WriteFile(t, "s.yaml", "quests: []"))
	if r := report.Valleys[0].Rides[0]; len(report.Faults()) > 0 || r.Buildings < 10 || r.OnStreet < 0.75 || r.Renown != 0 || r.Rank != "" || r.Hauled != 0 {
		t.Errorf("%+v, with %q", r, report.Faults())
	}
}
