package hud

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

const request = "Ximena: A pedlar is resting at Pebble Strand. Catch her before she goes, and ask how to keep a shop."

// busy has as much as a real game shows at once, in words of the usual length.
func busy(state play.State, mapOpen bool) *play.View {
	s, kinds := village.Snapshot(state), viewtest.Catalogue()
	s.MapOpen, s.Stock = mapOpen, nil
	for i, good := range kinds.Goods {
		s.Stock = append(s.Stock, sim.Amount{Good: good, Have: 101 + i, Room: 200})
	}
	s.Quests = []play.Quest{
		{Text: "Collect ears of barley", Have: 2, Need: 6, Reward: kinds.Kind("farm")},
		{Text: "Race to the Whispering Elm", IsRace: true, Lead: 3 * time.Second, Reward: kinds.Kind("chimney")},
		{Text: "Fetch the washing", Giver: "Aino"},
	}
	s.Events = []play.Event{{Tick: s.Tick - 10, Text: request}, {Tick: s.Tick - 10, Kind: sim.Unlocked, Text: "New blueprint: Windmill"}}
	s.Lesson = play.Lesson{Text: "You feel the hills. Change gear to suit", Press: []hw.Control{hw.GearDown, hw.GearUp}}
	s.Me().HasKey, s.Me().HasPrize, s.Me().Cloaked = true, true, 23*time.Second
	s.Ride.Unlocked = []*world.Kind{kinds.Kind("bakery")}
	s.Ride.Trace = trace(300)
	return s
}

func checkSays(t *testing.T, h *HUD, s *play.View, wanted ...string) {
	t.Helper()
	said := textOf(compose(h, screens[0], s))
	for _, want := range wanted {
		if !strings.Contains(said, " "+want+" ") {
			t.Errorf("%v lacks %q:%s", s.State, want, said)
		}
	}
}

func TestABusyScreenLeavesNothingOut(t *testing.T) {
	h := newHUD(t, nil)
	checkSays(t, h, busy(play.Action, false), "Collect ears of barley", "2 / 6", "Farm", "You lead by 3 s", "for Aino", "Buttercup Lea",
		request, "New blueprint: Windmill", "Change gear to suit", "Gear up", "Key", "Hidden 23 s", "Prize")
	checkSays(t, h, busy(play.Standard, true), "70%", "Housing", "Commerce", "Cheer", "needed", "3 Fill the stores", "Next request after 320 more energy", "You lead by 3 s", "101", "109")
	checkSays(t, h, busy(play.Summary, false), "goods 23", "places 4", "Bakery", "More from Pip, in 4 minutes of riding")
}

func TestARequestOutlastsOtherNews(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.Standard)
	s.Events = []play.Event{{Tick: s.Tick, Text: request}}
	s.Tick += 12 * gametime.TicksPerSecond
	for i := range 5 {
		s.Events = append(s.Events, play.Event{Tick: s.Tick - 10, Kind: sim.MovedIn, Text: fmt.Sprint(i, " has moved in")})
	}
	checkSays(t, h, s, request, "4 has moved in")
	if s.Tick += 10 * gametime.TicksPerSecond; strings.Contains(textOf(compose(h, screens[0], s)), "pedlar") {
		t.Error("it never goes")
	}
}

func TestTheBuildMenuFollowsTheChoice(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.InsertBuilding)
	for _, kind := range s.Cursor.Kinds {
		if s.Cursor.Kind = kind; strings.Count(textOf(compose(h, screens[0], s)), " "+kind.Name+" ") < 2 {
			t.Errorf("%s is not both the heading and in the list", kind.Name)
		}
	}
	s.Cursor.Over, s.Cursor.Name = &s.Structures[0], "Take down: Log cabin"
	checkSays(t, h, s, "Take down: Log cabin")
	s.Cursor.Kind, s.Cursor.Price = &world.Kind{Cost: world.Goods{"boards": 12, world.Wood: 5}}, 100
	checkSays(t, h, s, "86 / 100 Energy", "8 / 12 Boards", "5 Wood")
}

func TestGoodsHaveTheirOwnIconsAndOverNineTakeTurns(t *testing.T) {
	icons := map[canvas.Icon]bool{emblemOf("no_such_good").icon: true}
	for _, good := range viewtest.Catalogue().Goods {
		if icon := emblemOf(good).icon; icons[icon] {
			t.Errorf("%s shares its icon", good)
		}
		icons[emblemOf(good).icon] = true
	}
	h, s := newHUD(t, nil), busy(play.InsertBuilding, false)
	s.Stock = append(s.Stock, sim.Amount{Good: "wool", Have: 777})
	s.Tick, s.Stock[1].Have = 0, 12_345
	checkSays(t, h, s, "101", "12k")
	s.Tick = 5 * gametime.TicksPerSecond
	checkSays(t, h, s, "777")
}

func TestTheMapHidesWhatHasNotBeenSeenOrFound(t *testing.T) {
	h, s := newHUD(t, nil), viewtest.NewVillage(1, 257).Snapshot(play.Standard)
	s.MapOpen = true
	i := slices.IndexFunc(s.Spots, func(spot sim.Spot) bool { return spot.Landmark != "" && !spot.At.Within(130, s.Me().At) })
	far := &s.Spots[i]
	s.SpotNames[i] = "the Owl Tree"
	cover := func(at geom.Vec2) uint8 {
		on := h.fog.pixel(at)
		return h.fog.texture.Pixels[4*(int(on.Y)*fogSide+int(on.X))+3]
	}
	if said := textOf(compose(h, screens[0], s)); strings.Contains(said, "Owl") || cover(far.At) != 255 || cover(s.Me().At) != 0 {
		t.Errorf("fog is %d here and %d afar, under:%s", cover(s.Me().At), cover(far.At), said)
	}
	far.Found, s.Chart = true, s.Chart.Around(far.At)
	if checkSays(t, h, s, "Owl Tree"); cover(far.At) != 0 {
		t.Errorf("fog is %d where the rider has been", cover(far.At))
	}
}

func TestTheGoalGivesTheTrailsLengthAndWhatIsBeingSavedFor(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.Standard)
	s.Goal = play.Goal{Text: "Ride to Heron Bay", Away: 70, At: village.Start.At(30, 40), Build: viewtest.Catalogue().Kind("bakery"), Price: 200}
	for _, corner := range [][2]float64{{0, 0}, {0, 10}, {0, 20}, {0, 30}, {0, 40}, {10, 40}, {20, 40}, {30, 40}} {
		s.Trail = append(s.Trail, village.Start.At(corner[0], corner[1]))
	}
	checkSays(t, h, s, "70 m", "Bakery")
	h.Style.HideTrail = true
	checkSays(t, h, s, "50 m")
}
