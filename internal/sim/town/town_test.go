package town_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

type village struct {
	*world.World
	*town.Town
	t *testing.T
}

func newVillage(t *testing.T) village {
	w := playtest.New(t).World()
	return village{w, town.New(w), t}
}

func (v village) kind(id string) *world.Kind { return v.Catalogue().Kind(id) }

// build takes the best plot that the ground allows, and returns what it was said to be worth.
func (v village) build(id string) (world.Structure, town.Appraisal) {
	k := v.kind(id)
	for _, plot := range v.Plots(k) {
		if v.Refusal(k, plot.At, plot.Heading) == world.Allowed {
			promised := v.Appraise(k, plot.At, plot.Heading)
			v.OpenStreetFor(k.Site(plot.At, plot.Heading))
			return v.Establish(k, plot.At, plot.Heading), promised
		}
	}
	v.t.Fatalf("there is no plot for a %s", id)
	return world.Structure{}, town.Appraisal{}
}

var mix = strings.Fields("cabin grocery fountain cabin saw_mill well stone_house cycle_shop bench farm pottery cabin smithy inn lantern mill")

func TestATownOfAHundredKeepsItsDoorsOnStreetsThatCanBeRidden(t *testing.T) {
	v := newVillage(t)
	away := map[world.Group][]float64{}
	for i := range 100 {
		before := v.Renown()
		s, promised := v.build(mix[i%len(mix)])
		points := 0
		for _, r := range promised.Reasons {
			points += r.Points
		}
		// A new street can only add to that, by reaching a door that had none.
		if gained := v.Renown() - before; gained < promised.Renown || gained > promised.Renown+4 || points != promised.Renown {
			t.Fatalf("building %d, a %s, gained %d and was promised %+v", i, s.KindID, gained, promised)
		}
		away[s.Kind.Group] = append(away[s.Kind.Group], s.At.Dist(v.Land().Places().Start))
	}
	if share := v.OnStreetShare(); share < 0.95 || len(v.Quarters()) == 0 {
		t.Errorf("%.2f of the doors are on a street, with %d quarters", share, len(v.Quarters()))
	}
	if shops, workshops := median(away[world.Shops]), median(away[world.Workshops]); workshops < 1.2*shops {
		t.Errorf("shops are %.0f m from the square, and workshops %.0f m", shops, workshops)
	}
	sides := 0
	for _, street := range v.Streets() {
		if street.Sort == world.SideStreet {
			sides++
		}
		for i, p := range street.Line[1:] {
			before := street.Line[i].At
			aside := p.At.Sub(before).Unit().Right().Scale(street.Sort.HalfWidth() - 0.6)
			grade := math.Abs(v.Footing(p.At).Height-v.Footing(before).Height) / p.At.Dist(before)
			for _, at := range []geom.Vec2{p.At.Add(aside), p.At.Sub(aside)} {
				if v.Move(p.At, at, 0.6).Dist(at) > 0.01 || grade > 0.16 || !v.Footing(p.At).OnLane {
					t.Fatalf("street %d is blocked or steep (%.2f) at %v", street.ID, grade, p.At)
				}
			}
		}
	}
	if sides < 4 {
		t.Errorf("%d side streets", sides)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestATownThatIsStoredPlansOnAsItWouldHave(t *testing.T) {
	v := newVillage(t)
	for _, id := range slices.Concat(mix, mix) {
		v.build(id)
	}
	var saved world.Saved
	if err := json.Unmarshal(playtest.Must(json.Marshal(v.Save())), &saved); err != nil {
		t.Fatal(err)
	}
	w, _, err := world.Restore(playtest.Land(), v.Catalogue(), saved)
	if err != nil {
		t.Fatal(err)
	}
	again := town.New(w)
	if again.Renown() != v.Renown() || !reflect.DeepEqual(again.Plots(v.kind("inn")), v.Plots(v.kind("inn"))) || !reflect.DeepEqual(w.Streets(), v.Streets()) {
		t.Errorf("its renown is %d, not %d, or its plots or streets differ", again.Renown(), v.Renown())
	}
	for s := range v.All() {
		if at := s.Door(); w.Land().Height(at) != v.Land().Height(at) {
			t.Fatalf("the ground differs at %v", at)
		}
	}
}

func TestNeighboursAndRepeatsChangeWhatABuildingEarns(t *testing.T) {
	v := newVillage(t)
	at := v.Land().Places().Start.Add(geom.Vec2{X: 300})
	beside := func(n float64) geom.Vec2 { return at.Add(geom.Dir(n).Scale(14)) }
	points := func(id string, cause town.Cause, key string) int {
		for _, r := range v.Appraise(v.kind(id), at, 0).Reasons {
			if r.Cause == cause && r.Key == key {
				return r.Points
			}
		}
		return 0
	}
	if first := points("grocery", town.Itself, ""); first != 8 {
		t.Errorf("the first grocery earns %d", first)
	}
	for i, want := range []int{3, 5, 6, 7} {
		v.Establish(v.kind("cabin"), beside(float64(i)), 0)
		if got := points("grocery", town.Neighbours, "homes"); got != want {
			t.Errorf("a grocery earns %d by %d homes, not %d", got, i+1, want)
		}
	}
	if got := points("smithy", town.Opinion, "homes"); got != -24 {
		t.Errorf("four homes think %d of a smithy", got)
	}
	v.Establish(v.kind("grocery"), beside(5), 0)
	if second, twin := points("grocery", town.Itself, ""), points("grocery", town.Neighbours, world.Same); second != 5 || twin != -5 {
		t.Errorf("the second grocery earns %d, and %d beside the first", second, twin)
	}
}

func TestThreeDifferentShopsOnOneStreetMakeAQuarter(t *testing.T) {
	v := newVillage(t)
	square := v.Land().Places().Start
	var last town.Appraisal
	for i, id := range []string{"grocery", "grocery", "pottery", "cycle_shop"} {
		if len(v.Quarters()) > 0 {
			t.Fatalf("there is a quarter after %d shops", i)
		}
		out := geom.Dir(float64(i))
		at, heading := square.Add(out.Scale(world.SquareRadius+6)), out.Scale(-1).Heading()
		last = v.Appraise(v.kind(id), at, heading)
		v.Establish(v.kind(id), at, heading)
	}
	if q := v.Quarters(); len(q) != 1 || q[0].Name != "Market Row" || last.Reasons[0] != (town.Reason{Cause: town.NewQuarter, Key: "Market Row", Points: 20}) {
		t.Errorf("%+v, after %+v", q, last)
	}
}

func TestAScatteredVillageGainsStreetsAndNothingMoves(t *testing.T) {
	v := newVillage(t)
	square, random := v.Land().Places().Start, rand.New(rand.NewPCG(1, 2))
	for built := 0; built < 60; {
		at := square.Add(geom.Dir(random.Float64() * 2 * math.Pi).Scale(20 + 90*random.Float64()))
		crowded := false
		for range v.Near(at, 8) {
			crowded = true
		}
		if k, heading := v.kind("cabin"), square.Sub(at).Heading(); !crowded && v.Refusal(k, at, heading) == world.Allowed {
			v.Establish(k, at, heading)
			built++
		}
	}
	before, share := slices.Clone(v.Structures()), v.OnStreetShare()
	v.ThreadStreets()
	if !reflect.DeepEqual(before, v.Structures()) || v.OnStreetShare() < max(0.6, 2*share) {
		t.Errorf("doors on a street went from %.2f to %.2f, or a structure changed", share, v.OnStreetShare())
	}
	for s := range v.All() {
		for street := range v.StreetsNear(s.At, s.Site.HalfDepth) {
			t.Fatalf("street %d runs through structure %d", street.ID, s.ID)
		}
	}
	for _, id := range mix {
		if s, _ := v.build(id); v.IsOnStreet(s.Site) {
			t.Errorf("the new %s stands in a street", id)
		}
	}
}
