package sim_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/internal/testkit/programtest"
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

// fullSave has something under nearly every key of a stored village.
func fullSave(p *playtest.Player, land *terrain.Land) *sim.Saved {
	p.Settle(10)
	p.Arrange(func(v *village.Village) { v.World.Plan(p.Kind("cabin"), land.Places().Start, 0) })
	g, _, err := sim.Open(p.Setup.Sim(), land, p.Stored())
	if err != nil {
		p.T.Fatal(err)
	}
	next := playtest.SeatOwner(p.T, p.Setup, g)
	next.TurnPedals(80)
	next.Run(40)
	return next.SaveWithAllProgress()
}

func TestAVillageWithAnyOneValueEditedIsRefusedOrPlaysOn(t *testing.T) {
	programtest.Long(t)
	land := playtest.Must(terrain.Valley(2, 225))
	p := playtest.NewOn(t, land, playtest.WithBuiltInStory, func(s *play.Setup) { s.Workers = 1 })
	editEachValue(t, p.Setup, land, fullSave(p, land), "")
}

func TestARideWithAnyOneValueEditedIsRefusedOrPlaysOn(t *testing.T) {
	land := playtest.Must(terrain.Valley(2, 225))
	p := playtest.NewOn(t, land, func(s *play.Setup) { s.Workers = 1 })
	p.TurnPedals(80)
	p.StockUp(0, 500)
	p.Change(play.Changes{Plan: &coach.Plan{Workout: &workout.Workout{Steps: []workout.Step{{Kind: workout.Watts, Seconds: 60, From: 90, To: 90}}}}})
	p.Press(hw.Build, hw.Action)
	takeDown := sim.TakeDown{At: p.View().Structures[1].At}
	p.Step(sim.Frame{Inputs: []sim.Input{{Player: p.Owner(), Doing: sim.Playing, Orders: []sim.Order{takeDown}}}})
	if view := p.Jump(world.Rock.Nodes(land)[0]); view.Prompt.Target != sim.Deposit || len(p.Me().Changes) != 2 {
		t.Fatalf("the ride has the prompt %+v, and %d changes", view.Prompt, len(p.Me().Changes))
	}
	editEachValue(t, p.Setup, land, p.Save(), ".rides")
}

func TestARideWithMorePlansThanButtonsIsRefused(t *testing.T) {
	land := playtest.Must(terrain.Valley(2, 225))
	p := playtest.NewOn(t, land)
	for plans, opens := range map[int]bool{sim.PlansInAChoice: true, sim.PlansInAChoice + 1: false} {
		saved := p.Save()
		plan := sim.Plan{Kind: "cabin", At: land.Places().Start}
		saved.Rides.Players[0].Choice = sim.Choice{Plans: slices.Repeat([]sim.Plan{plan}, plans), Until: 1000}
		if opened, err := playOn(t, p.Setup, land, saved); opened != opens || err != nil {
			t.Errorf("with %d plans: opened %v, %v", plans, opened, err)
		}
	}
}

// editEachValue spoils the values under a path of keys, one at a time.
func editEachValue(t *testing.T, setup play.Setup, land *terrain.Land, saved *sim.Saved, under string) {
	var tree any
	if err := json.Unmarshal(playtest.Must(json.Marshal(saved)), &tree); err != nil {
		t.Fatal(err)
	}
	if opened, err := playOn(t, setup, land, tree); !opened || err != nil {
		t.Fatalf("with no edit: opened %v, %v", opened, err)
	}
	eachValue(tree, "", func(v any) { tree = v }, map[string]bool{}, func(path string, set func(any)) {
		if !strings.HasPrefix(path, under) {
			return
		}
		for _, edit := range []string{"null", "-7", "1e308", "9223372036854775807", `"x"`} {
			set(json.RawMessage(edit))
			if _, err := playOn(t, setup, land, tree); err != nil {
				t.Errorf("%s = %s: %v", path, edit, err)
			}
		}
	})
}

// playOn returns an error if a save opens but then panics, or writes a village that cannot be opened again.
func playOn(t *testing.T, setup play.Setup, land *terrain.Land, saved any) (opened bool, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	g, _, err := sim.Open(setup.Sim(), land, playtest.Must(json.Marshal(saved)))
	if err != nil {
		return false, nil
	}
	p := playtest.SeatOwner(t, setup, g)
	p.TurnPedals(80)
	p.Run(2.1)
	p.View()
	_, _, err = sim.Open(setup.Sim(), land, p.Stored())
	return true, err
}
