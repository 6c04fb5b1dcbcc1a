package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

// eachValue visits every value in decoded JSON with a way to replace it. Of those with one path of keys, it takes the first.
func eachValue(value any, path string, set func(any), seen map[string]bool, visit func(path string, set func(any))) {
	if !seen[path] {
		seen[path] = true
		visit(path, set)
		set(value)
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			eachValue(value[key], path+"."+key, func(v any) { value[key] = v }, seen, visit)
		}
	case []any:
		for i := range value {
			eachValue(value[i], path+"[]", func(v any) { value[i] = v }, seen, visit)
		}
	}
}

// fullSave has something under nearly every key.
func fullSave(p *play, land *terrain.Land) *Saved {
	if p.Game = New(p.setup, 1, land); p.Settle(10) != nil {
		p.t.Fatal("no room to settle")
	}
	p.village.unattended, p.village.settled = false, false
	p.turnPedals(80)
	p.village.world.Plan(p.kind("cabin"), land.Places().Start, 0)
	p.run(40)
	saved, at := p.Save(), land.Places().ForestNodes[0]
	lap := race{From: at, To: at, Ticks: 40, Track: []geom.Vec2{at, at, at}}
	saved.Progress.Races, saved.Progress.Racing, saved.Progress.Rematch = []race{lap}, lap, at
	saved.Progress.Encores, saved.Progress.NextEncore, saved.Progress.Outing, saved.Progress.Found = 1, 1, at, []geom.Vec2{at}
	saved.Progress.Heist = heist{Lying: []Pickup{{Look: terrain.Prize, At: at}}, Cloak: 5, Lull: 5}
	saved.Progress.Sown, saved.Progress.Curios = []sowing{{land.Places().Landmarks[0].At, 2}}, []string{"agate"}
	saved.Progress.Lying, saved.Progress.CurioLaidAt = lyingCurio{"garnet", at}, 1
	saved.Progress.Advised, saved.Progress.Quests = "cabin", nil
	for _, told := range p.setup.Story.Quests {
		q := quest{ID: told.ID, Giver: 1, Taken: true, At: at, Owed: world.Goods{world.Wood: 1}, Left: 900, Lost: 1, task: p.taskOf(&told)}
		if q.task == collectTask {
			q.Things = []geom.Vec2{at}
		}
		if !slices.ContainsFunc(saved.Progress.Quests, func(other quest) bool { return other.task == q.task }) {
			saved.Progress.Quests = append(saved.Progress.Quests, q)
		}
	}
	return saved
}

func TestAVillageWithAnyOneValueEditedIsRefusedOrPlaysOn(t *testing.T) {
	land := must(terrain.Valley(1, 193))
	p := newPlay(t, func(s *Setup) { s.Story, s.Workers = builtIn().Story, 1 })
	var tree any
	if err := json.Unmarshal(must(json.Marshal(fullSave(p, land))), &tree); err != nil {
		t.Fatal(err)
	}
	// It must also write a village that it can open again.
	playOn := func() (opened bool, err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v", fault)
			}
		}()
		g, _, err := Open(p.setup, land, must(json.Marshal(tree)))
		if err != nil {
			return false, nil
		}
		(&play{Game: g, bike: p.bike}).run(2.1)
		g.Snapshot()
		_, _, err = Open(p.setup, land, must(json.Marshal(g.Save())))
		return true, err
	}
	if opened, err := playOn(); !opened || err != nil {
		t.Fatalf("with no edit: opened %v, %v", opened, err)
	}
	eachValue(tree, "", func(v any) { tree = v }, map[string]bool{}, func(path string, set func(any)) {
		for _, edit := range []string{"null", "-7", "1e308", "9223372036854775807", `"x"`} {
			set(json.RawMessage(edit))
			if _, err := playOn(); err != nil {
				t.Errorf("%s = %s: %v", path, edit, err)
			}
		}
	})
}
