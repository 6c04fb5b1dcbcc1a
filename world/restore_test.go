package world_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/world"
)

func (v valley) restore(t *testing.T, c *world.Catalogue, saved world.Saved) (*world.World, []string) {
	t.Helper()
	w, misfits, err := world.Restore(v.wild, c, saved)
	if err != nil {
		t.Fatal(err)
	}
	return w, misfits
}

func TestAKindThatLeavesTheCatalogueIsKeptUntilItReturns(t *testing.T) {
	v := newValley(t)
	v.fill(4)
	text, _ := json.Marshal(v.Save())
	var saved world.Saved
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	cabinsOnly := &world.Catalogue{Goods: []string{world.Wood}, Kinds: v.Catalogue().Kinds[:1]}
	without, misfits := v.restore(t, cabinsOnly, saved)
	if len(without.Structures()) != 1 || len(misfits) != 1 || !strings.Contains(misfits[0], `"logging_camp"`) {
		t.Errorf("%d structures, misfits %q", len(without.Structures()), misfits)
	}
	back, misfits := v.restore(t, v.Catalogue(), without.Save())
	if len(misfits) != 0 || fmt.Sprint(back.Structures()) != fmt.Sprint(v.Structures()) || !reflect.DeepEqual(back.Grid(), v.Grid()) {
		t.Errorf("after its return: %+v", back.Structures())
	}
	without.Establish(v.kind("cabin"), v.camp().At, 0)
	if over, misfits := v.restore(t, v.Catalogue(), without.Save()); len(over.Structures()) != 2 || len(misfits) != 1 || len(over.Save().Structures) != 3 {
		t.Errorf("with its site built on: %d structures, misfits %q", len(over.Structures()), misfits)
	}
}

func TestATreeGrowsBackOnTheSameTickInARestoredWorld(t *testing.T) {
	v := newValley(t)
	v.Advance(300 * time.Millisecond)
	v.Chop(5, 6)
	for range 2 {
		v.Advance(4*time.Minute - time.Second)
		for range 10 {
			v.Advance(200 * time.Millisecond)
			if restored, _ := v.restore(t, v.Catalogue(), v.Save()); restored.Trees()[5] != v.Trees()[5] || len(restored.Save().Cuts) != len(v.Save().Cuts) {
				t.Fatalf("at %v it is %v, and %v when restored", v.Save().Now, v.Trees()[5], restored.Trees()[5])
			}
		}
		v.Advance(-time.Second)
	}
}

func TestRoadsAreTheSameWhicheverWasFinishedFirst(t *testing.T) {
	v := newValley(t)
	slow := v.Plan(v.kind("paving"), v.green.At(0, -20), 0)
	v.Plan(v.kind("road"), v.green.At(0, -32), 0)
	v.Supply(slow.ID, slow.Kind.Cost)
	if !v.Raise(slow.ID, time.Hour) {
		t.Fatal("the paving is not finished")
	}
	if restored, _ := v.restore(t, v.Catalogue(), v.Save()); !reflect.DeepEqual(restored.Roads(), v.Roads()) {
		t.Errorf("%+v became %+v", v.Roads(), restored.Roads())
	}
}

func TestGoodsThatAStructureNoLongerHasAUseForCanStillBeFetched(t *testing.T) {
	v := newValley(t)
	v.fill(4)
	site := v.Plan(v.kind("cabin"), v.green.At(0, -20), 0)
	v.Supply(site.ID, site.Kind.Cost)
	edited := *v.Catalogue()
	edited.Kinds = slices.Clone(edited.Kinds)
	edited.Kind("logging_camp").Holds, edited.Kind("cabin").Cost = nil, world.Goods{world.Wood: 1}
	w, _ := v.restore(t, &edited, v.Save())
	if got := w.Withdraw(world.Wood, 100, site.At); got != 4+5 || w.Structure(site.ID).Stock[world.Wood] != 1 {
		t.Errorf("fetched %d, and the site has %v", got, w.Structure(site.ID).Stock)
	}
}

func TestAGoodThatLeftTheCatalogueSurvivesItsStore(t *testing.T) {
	v := newValley(t)
	saved := v.Save()
	saved.Structures[1].Stock = world.Goods{"tin": 3}
	w, _ := v.restore(t, v.Catalogue(), saved)
	if w.Remove(v.camp().ID); w.Withdraw("tin", 100, v.camp().At) != 3 {
		t.Error("the tin is lost")
	}
}

func TestAWorldThatCouldNotHaveBeenSavedIsRefused(t *testing.T) {
	v := newValley(t)
	v.Chop(5, 1)
	for want, damage := range map[string]func(*world.Saved){
		"structure 1 shares its id":  func(s *world.Saved) { s.Structures[1].ID = 1 },
		"not from 1 to last_id":      func(s *world.Saved) { s.LastID = 1 },
		"structure 2 is off the":     func(s *world.Saved) { s.Structures[1].At.X = 1e300 },
		"an impossible stock":        func(s *world.Saved) { s.Structures[1].Stock = world.Goods{world.Wood: -1} },
		"tree 5 has impossible logs": func(s *world.Saved) { s.Cuts[0].Logs = 7 },
		"prop 1 is off the land":     func(s *world.Saved) { s.Props = []world.Prop{{At: geom.Vec2{X: math.NaN()}}} },
	} {
		saved := v.Save()
		damage(&saved)
		if _, _, err := world.Restore(v.wild, v.Catalogue(), saved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// meddle does one thing, chosen by chance, of those that change a World.
func (v valley) meddle(r *rand.Rand) {
	kinds, all := v.Catalogue().Kinds, v.Structures()
	k, s := &kinds[r.IntN(len(kinds))], all[r.IntN(len(all))]
	at, heading := v.green.At(200*r.Float64()-100, 200*r.Float64()-100), 6*r.Float64()
	if k.Form == world.Addition {
		at = s.At
	}
	switch draw := r.IntN(10); {
	case draw == 0 && len(all) > 4:
		if was := v.Remove(s.ID)[0]; r.IntN(2) == 0 && was.Kind != world.Pile && v.Refusal(was.Kind, was.At, was.Heading) == world.Allowed {
			v.PutBack(was)
		}
	case draw < 4:
		v.Supply(s.ID, s.Kind.Cost)
		v.Raise(s.ID, time.Hour)
	case draw == 4:
		v.SetGates(r.IntN(2) == 0)
		v.PileUp(world.Wood, v.Chop(r.IntN(50), 6), at)
		v.Advance(time.Duration(r.Int64N(int64(2 * time.Minute))))
	case v.Refusal(k, at, heading) == world.Allowed:
		v.Plan(k, at, heading)
	}
}

func TestAnyWorldIsRestoredAsItWasWithAllItsGoods(t *testing.T) {
	for seed := range uint64(5) {
		v, r := newValley(t), rand.New(rand.NewPCG(seed, 0))
		for range 200 {
			v.meddle(r)
		}
		derived := func(w *world.World) []any {
			return []any{w.Save(), w.Land(), w.Grid(), w.LastingGrid(), w.Roads(), w.Trees()}
		}
		saved := v.Save()
		if restored, _ := v.restore(t, v.Catalogue(), saved); !reflect.DeepEqual(derived(restored), derived(v.World)) || len(saved.Structures) < 20 {
			t.Errorf("seed %d: a world of %d structures came back changed", seed, len(saved.Structures))
		}
		for good, lost := range saved.Ledger.Made {
			for _, s := range saved.Structures {
				lost -= s.Stock[good]
			}
			if lost -= saved.Ledger.Used[good]; lost != 0 {
				t.Errorf("seed %d: %d %s lost", seed, lost, good)
			}
		}
	}
}
