package play_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func hasPlans(s *play.View) bool { return len(s.Plans.Cards) > 0 }

// offered returns a player who has had a moment to read three plans.
func offered(t *testing.T) (*playtest.Player, []play.PlanCard) {
	p := playtest.New(t, playtest.WithPlansAndCarts)
	p.StockUp(10, 300)
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Until("plans", 5, hasPlans)
	p.Run(1)
	return p, p.View().Plans.Cards
}

func newest(s *play.View) world.Structure { return s.Structures[len(s.Structures)-1] }

func TestOnePressTakesAPlanAndEarnsWhatItsCardSaid(t *testing.T) {
	for nth, press := range []hw.Control{hw.Previous, hw.Action, hw.Next} {
		p, cards := offered(t)
		before := p.View()
		after := p.Press(press)
		card, built := cards[nth], newest(after)
		if len(cards) != 3 || card.Press != press || built.Kind != card.Kind || built.At != card.At || hasPlans(after) || after.State == play.InsertBuilding {
			t.Fatalf("%v built %+v, of %+v", press, built, cards)
		}
		if gained := after.Town.Renown - before.Town.Renown; gained != card.Score.Renown || math.Abs(before.Me().Energy-after.Me().Energy-card.Price) > 0.1 {
			t.Errorf("it gained %d, for %+v", gained, card)
		}
	}
}

func TestARiderWhoChoosesNothingGetsTheMiddlePlanAndOneWhoSaysNoGetsPeace(t *testing.T) {
	p, cards := offered(t)
	after := p.Until("the time to choose", 20, func(s *play.View) bool { return !hasPlans(s) })
	if built := newest(after); !cards[1].IsDefault || built.At != cards[1].At || built.KindID != "cabin" {
		t.Errorf("%+v was built, of %+v", built, cards)
	}

	p, _ = offered(t)
	p.Press(hw.Cancel)
	p.Run(200)
	if s := p.View(); s.State == play.Paused || hasPlans(s) || len(s.Structures) != 2 {
		t.Errorf("after a no: %v, with %d structures", s.State, len(s.Structures))
	}
	p.Until("plans again", 60, hasPlans)
	p.Press(hw.Cancel)
	p.Run(300)
	if s := p.View(); hasPlans(s) || len(s.Structures) != 2 || s.Goal.Aim != sim.ToBuild && s.Goal.Aim != sim.ToSendWoodcutter {
		t.Errorf("after a second no: %d structures, and the goal is %q", len(s.Structures), s.Goal.Text)
	}
}

func TestThePlanThatIsBuiltUnaskedEarnsNoLessThanItsTwins(t *testing.T) {
	t.Parallel()
	p := playtest.New(t, playtest.WithPlansAndCarts, playtest.WithBuiltInStory, func(s *play.Setup) { s.Unwatched = true })
	p.TurnPedals(80)
	renownOf := func(plan sim.Plan) int { return p.Appraise(plan.SiteIn(p.Setup.Catalogue)).Renown }
	bot, twins := new(autopilot.Bot), 0
	for range 1800 * gametime.TicksPerSecond {
		frame := bot.Frame(p.View())
		frame.Bike = p.Bike
		p.Seat.Step(frame)
		choice := p.Me().Choice
		if choice.Since != p.Tick() {
			continue
		}
		for _, plan := range choice.Plans[1:] {
			if plan.Kind != choice.Plans[0].Kind {
				continue
			}
			twins++
			if unasked := renownOf(choice.Plans[0]); renownOf(plan) > unasked {
				t.Errorf("the default %s earns %d, and its twin %d", plan.Kind, unasked, renownOf(plan))
			}
		}
	}
	if twins < 4 {
		t.Errorf("only %d twins were offered", twins)
	}
}

func TestPlansWaitForARestBetweenIntervals(t *testing.T) {
	p := playtest.New(t, playtest.WithPlansAndCarts)
	p.Settle(4)
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Me().Energy = -1e6
	p.Change(play.Changes{Plan: &coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Intervals}}})
	p.Until("an effort", 200, func(s *play.View) bool { return s.Coach.Part.Phase == coach.Work })
	p.Me().Energy = 1000
	if s := p.Until("plans", 200, hasPlans); s.Coach.Part.Phase != coach.Rest {
		t.Errorf("they came in %s", s.Coach.Part.Phase)
	}
}

func TestBuildingOpensOnAFreeSiteForEveryKindHoweverCrowdedTheTown(t *testing.T) {
	p := playtest.New(t)
	p.Me().Energy = 1e6
	for range 12 {
		p.Press(hw.Build)
		for range len(p.Blueprints()) {
			if c := p.View().Cursor; c.Kind.Form == world.Building && c.Kind.Near == "" && c.Kind.Width < 9 && !c.Fits() {
				t.Fatalf("a %s opens where %q", c.Kind.ID, c.Refusal.Words)
			}
			p.Press(hw.Next)
		}
		p.Press(hw.Cancel, hw.Build, hw.PitchDown, hw.Action, hw.Cancel)
		if p.View().State == play.Paused {
			p.Press(hw.Cancel)
		}
	}
}

func TestThePlannerLeafsByGroupsAndReachesTheWholeTown(t *testing.T) {
	p := playtest.New(t)
	p.Me().Energy = 100
	p.Jump(p.Grove())
	groups := []world.Group{p.Press(hw.Build).Cursor.Kind.Group}
	for range world.Groups {
		groups = append(groups, p.Press(hw.PitchDown).Cursor.Kind.Group)
	}
	if want := append(slices.Clone(world.Groups), play.Tools); !slices.Equal(groups, want) {
		t.Errorf("the groups are %v", groups)
	}
	c := p.Press(hw.PitchDown, hw.Map).Cursor
	if !c.IsOverTown || !c.Fits() || c.At.Dist(p.Green().Centre) > 40 || !slices.Contains(c.Score.Reasons, play.Reason{Text: "On a street", Points: 2}) {
		t.Fatalf("over the town: %+v", c)
	}
	if built := newest(p.Press(hw.Action)); built.At != c.At {
		t.Errorf("it was built at %v", built.At)
	}
}

// atTheQuarry returns a pedalling player beside a quarry, while a well waits for its stone.
func atTheQuarry(t *testing.T, level hw.Watts) (*playtest.Player, world.Structure) {
	p := playtest.New(t, playtest.WithPlansAndCarts, playtest.WithRules("IF forests == 99 THEN work"), func(s *play.Setup) {
		s.Settings.Town.Plans = false
		s.Settings.Rider.Level = level
		s.Settings.Load.Difficulty = 0
	})
	quarry := p.Establish("quarry", 0, -120)
	p.Establish("storehouse", 30, -40)
	well := p.Plan("well", -20, -30)
	p.Arrange(func(v *village.Village) { v.World.Supply(well.ID, world.Goods{world.Wood: 2}) })
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Jump(quarry.Site.At(0, 16))
	return p, well
}

func TestACartRaisesTheLoadByAFifthAtAnyLevelAndItsLoadRaisesTheBuilding(t *testing.T) {
	for _, level := range []hw.Watts{60, 250} {
		p, well := atTheQuarry(t, level)
		free := p.View()
		if free.Prompt.Text != "Hitch a cart: 14 stone" {
			t.Fatalf("the prompt is %q", free.Prompt.Text)
		}
		hitched := p.Press(hw.Action)
		p.ExpectSaid("adds 20%")
		if ratio := hitched.Demand.Target / free.Demand.Target; math.Abs(float64(ratio)-1.2) > 1e-9 || hitched.Goal.Text != "Haul the cart to the well" {
			t.Errorf("at %v W the load rose %v times, and the goal is %q", level, ratio, hitched.Goal.Text)
		}
		if eased := p.Press(hw.EaseOff); !eased.Demand.Release {
			t.Error("ease_off left a load on")
		}
		p.Run(3)
		p.Press(hw.EaseOff)

		delivered := p.Jump(well.Site.At(0, 12))
		if progress := p.World().Structure(well.ID).Progress(); delivered.Me().Cart != nil || delivered.Demand.Target != free.Demand.Target || progress == 0 || progress == 1 {
			t.Errorf("on delivery the well is %v built, and the load is %v", progress, delivered.Demand.Target)
		}
		if delivered.Delivery.At != well.At {
			t.Errorf("the camera is told of %+v", delivered.Delivery)
		}
		p.Until("the well", 3, p.Finished(well))
		p.Run(0.5)
		p.ExpectSaid("The new well is open")
		if p.Have("stone") != 8 || p.View().Ride.Hauled != 14 {
			t.Errorf("%d stone is over", p.Have("stone"))
		}
	}
}

func TestThePausedMenuSaysNoForARiderWithNoCancelButton(t *testing.T) {
	sayNo := func(p *playtest.Player, label string) *play.View {
		if menu := p.Press(hw.Pause, hw.Next, hw.Next).Menu; menu.Items[menu.Chosen].Label != label {
			t.Fatalf("the Paused menu has %+v", menu.Items)
		}
		p.Press(hw.Action)
		p.Run(1)
		return p.View()
	}
	p, _ := offered(t)
	if s := sayNo(p, "Turn down the plans"); s.State == play.Paused || hasPlans(s) || len(s.Structures) != 2 {
		t.Errorf("after a no: %v, with %d structures", s.State, len(s.Structures))
	}
	if items := p.Press(hw.Pause).Menu.Items; len(items) != 2 {
		t.Errorf("with nothing to turn down, the Paused menu has %+v", items)
	}

	p, _ = atTheQuarry(t, 150)
	p.Press(hw.Action)
	if s := sayNo(p, "Leave the cart"); s.State == play.Paused || s.Me().Cart != nil {
		t.Errorf("after leaving the cart: %v, with %+v", s.State, s.Me().Cart)
	}
}

func TestACartCanBeLeftWeighsNothingInAWorkoutAndComesHomeAfterTheRide(t *testing.T) {
	p, _ := atTheQuarry(t, 150)
	free := p.View().Demand.Target
	if s := p.Press(hw.Action, hw.Cancel); s.Me().Cart != nil || s.Demand.Target != free || s.State == play.Paused || s.Prompt.Target == sim.Depot {
		t.Errorf("after cancel: %v, %v, %+v", s.State, s.Demand, s.Prompt)
	}

	p, well := atTheQuarry(t, 150)
	p.Press(hw.Action)
	plan := coach.Plan{Shaped: coach.UsualRide}
	without, _ := atTheQuarry(t, 150)
	if a, b := p.Change(play.Changes{Plan: &plan}), without.Change(play.Changes{Plan: &plan}); a.Demand != b.Demand || a.Me().Cart == nil {
		t.Errorf("a warm-up asks %v with a cart, and %v without", a.Demand, b.Demand)
	}
	if next := p.Reopened(); next.View().Me().Cart != nil || next.World().Structure(well.ID).Stock["stone"] != 6 {
		t.Errorf("the next ride finds %v at the well", next.World().Structure(well.ID).Stock)
	}
}

func TestAShortageIsNamedWithItsCauseAndSeveralMends(t *testing.T) {
	p := playtest.New(t, playtest.WithPlansAndCarts)
	p.Plan("well", -20, -30)
	short := func(why string) play.Shortage {
		isIt := func(s play.Shortage) bool { return s.Good == "stone" && s.Why == why }
		all := p.Until(why, 60, func(s *play.View) bool { return slices.ContainsFunc(s.Shortages, isIt) }).Shortages
		return all[slices.IndexFunc(all, isIt)]
	}
	if s := short("No one makes it yet"); s.Title != "Short of stone" || !slices.Equal(s.Mends, []string{"Build: Quarry"}) {
		t.Errorf("%+v", s)
	}
	quarry := p.Establish("quarry", 0, -120)
	p.Arrange(func(v *village.Village) { v.World.SetClosed(quarry.ID, true) })
	if mends := strings.Join(short("Its workshops are closed").Mends, "; "); !strings.HasPrefix(mends, "Open a workshop again; Haul a cart from the quarry") {
		t.Errorf("the mends are %q", mends)
	}
}

func TestARiddenRoadIsSmoothAndQuickensTheWoodcuttersAndCanBeUndone(t *testing.T) {
	delivered := map[bool]int{}
	for _, lays := range []bool{false, true} {
		p := playtest.New(t)
		camp := p.View().Structures[1]
		p.Arrange(func(v *village.Village) { v.Resume(village.Running{Unattended: true}) })
		from, to := camp.Site.At(0, 7), p.Grove()
		p.Jump(from)
		if lays {
			point(p, play.RideRoad, from)
			p.Press(hw.Action)
			for share := 0.0; share < 1; share += 0.5 / from.Dist(to) {
				wobble := to.Sub(from).Unit().Right().Scale(1.5 * math.Sin(share*from.Dist(to)/2))
				p.Me().At = from.Lerp(to, share).Add(wobble)
				p.Run(1.0 / 30)
			}
			if s := p.View(); s.Prompt.Text != "End the road here" || len(s.Me().Laying) < 5 {
				t.Fatalf("while laying: %+v", s.Prompt)
			}
			expectStraight(t, p.Press(hw.Action).Town.Streets)
		}
		p.Send(2)
		p.Run(400)
		delivered[lays] = p.Village().Delivered[world.Wood]
		if s := p.Press(hw.Build, hw.Undo); len(s.Town.Streets) > 0 {
			t.Errorf("%d streets are left", len(s.Town.Streets))
		}
	}
	if 100*delivered[true] < 115*delivered[false] {
		t.Errorf("%d logs came by the road, and %d without", delivered[true], delivered[false])
	}
}

func expectStraight(t *testing.T, roads []world.Street) {
	t.Helper()
	if len(roads) == 0 {
		t.Fatal("no road was laid")
	}
	for _, road := range roads {
		for i := 2; i < len(road.Line); i++ {
			before, after := road.Line[i-1].At.Sub(road.Line[i-2].At), road.Line[i].At.Sub(road.Line[i-1].At)
			if turn := geom.Wrap(after.Heading() - before.Heading()); road.Sort != world.RiddenRoad || math.Abs(turn) > geom.Radians(8) {
				t.Fatalf("the %s road turns by %.2f at point %d", road.Sort, turn, i)
			}
		}
	}
}

func TestARankBringsItsThingsAndIsNeverLost(t *testing.T) {
	p := playtest.New(t)
	p.Me().Energy = 1e6
	for len(p.View().Town.Ranks) < 2 {
		p.Press(hw.Build, hw.Next, hw.Action)
		if p.Me().Stance == sim.Planning {
			p.Press(hw.Cancel)
		}
	}
	p.ExpectSaid("A new rank: Hamlet. It brings garden fences")
	p.Press(hw.Build, hw.Undo, hw.Undo, hw.Undo)
	if town := p.Reopened().View().Town; town.Renown >= 100 || !town.Has(world.Fences) {
		t.Errorf("with %d renown, the ranks are %+v", town.Renown, town.Ranks)
	}
}
