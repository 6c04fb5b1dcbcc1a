package sim

import (
	"cmp"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Frame is everything that reaches the game in one tick.
type Frame struct {
	// Inputs come in the order of their players. A player with none is resting.
	Inputs []Input
	// Leaving has those who go. They do so after the others have joined, and have no input.
	Leaving []PlayerID
	// Joining has the figures of each new player. They get the IDs from [Game.NextPlayer] on.
	Joining []config.Rider
	// Rules, unless it is nil, replaces those of the villagers and the goats.
	Rules *Rules
}

// Rules are both rule files.
type Rules struct{ Villagers, Goats *villagers.Rules }

// Input is one player's hands, legs and orders.
type Input struct {
	Player PlayerID
	Doing  Doing
	// Steer is from -1, left, to 1. Forward and Brake are from 0 to 1.
	Steer, Forward, Brake float64
	// Shift is 1 for a gear up, and -1 for a gear down.
	Shift   int
	Reading hw.Reading
	// Eased means that the player's load is held off. That is decided beside their bike, and never here.
	Eased bool
	// Practice means that no one's legs are at work: the bike is the built-in one, or a bot rides.
	Practice bool
	// Ceiling is the most load that the player's seat allows, or 0 if only their own figures limit it.
	Ceiling hw.Watts
	Assist  Assist
	// WantsPartner has a villager ride along, for as long as no other person does.
	WantsPartner bool
	Orders       []Order
}

// Assist is how much of the playing the game does for a rider. It is made to be JSON.
type Assist uint8

// The levels of assistance. HandsFree steers too.
const (
	Unassisted Assist = iota
	Steered
	HandsFree
)

// Doing is how a player spends a tick.
type Doing uint8

// The ways to spend a tick. The village lives while anyone is Playing.
const (
	// Resting is standing still, as in a menu.
	Resting Doing = iota
	Playing
	// Cycling is exercise with no game: the avatar stands still, and the ground is level.
	Cycling
)

// goalsPerSecond is how often goals are chosen again when nothing has happened.
const goalsPerSecond = 2

// Step plays one tick.
func (g *Game) Step(f Frame) {
	g.tick++
	g.events = g.events[:0]
	for _, profile := range f.Joining {
		g.join(profile)
	}
	for _, id := range f.Leaving {
		g.leave(g.players[id])
	}
	g.takeInputs(f.Inputs)
	if f.Rules != nil {
		g.followRules(*f.Rules)
	}
	if !g.standStill() {
		g.play()
	}
}

func (g *Game) takeInputs(inputs []Input) {
	for _, p := range g.players {
		p.input = Input{Player: p.ID}
	}
	for _, input := range inputs {
		p := g.players[input.Player]
		p.input = input
		p.Assist = input.Assist
		for _, order := range input.Orders {
			g.obey(p, order)
		}
	}
}

func (g *Game) followRules(rules Rules) {
	g.Rearrange(func(Stage) {
		g.village.Folk.Follow(rules.Villagers)
		g.village.Goats.Follow(rules.Goats)
	})
	g.announce(Event{Kind: Said, Player: Everyone, At: g.heeded().At, News: News{Topic: RulesChanged}})
}

// standStill takes the tick of each player who is not playing, and reports whether that is all of them.
func (g *Game) standStill() (everyone bool) {
	everyone = true
	for _, p := range g.players {
		switch p.input.Doing {
		case Resting:
			p.rest()
		case Cycling:
			p.cyclePlainly(g.valley)
		case Playing:
			everyone = false
		}
	}
	return everyone
}

// play is the phases of a tick in which the village lives.
func (g *Game) play() {
	g.village.Collect(g.report)
	g.pedal()
	eventsBefore := len(g.events)
	for p := range g.playing {
		for _, order := range p.input.Orders {
			g.carryOut(p, order)
		}
	}
	g.passTime()
	for p := range g.playing {
		g.atlas.explore(p)
		g.triggers.check(p)
		p.timeSegments(g.valley)
	}
	g.keepTogether()
	g.quests.run()
	for p := range g.playing {
		p.runRace(g.valley)
		g.curios.layNext(p)
		g.planner.leaveKeepsake(p)
		g.builder.followRoad(p)
		g.carter.follow(p)
		g.openings.hold(p)
		g.tellStory(p)
		g.keepJournal(p)
		g.architect.attend(p)
		g.steward.serve(p)
		g.navigator.lead(p)
		p.show(g.valley, g.quests)
	}
	if len(g.events) > eventsBefore || g.village.Every(goalsPerSecond) {
		g.chooseGoals()
	}
	g.handOut()
}

// tellStory keeps the story for the owner, so that no guest is told a chapter in their place.
func (g *Game) tellStory(p *Player) {
	if p.ID != owner && !g.setup.Shared {
		return
	}
	g.storyteller.attend(p)
	g.festivities.attend(p)
	g.masons.attend(p)
	g.emigration.attend(p)
	g.outfitter.attend(p)
	g.curios.openMuseum(p, g.planner)
}

// playing yields the players who are playing this tick.
func (v *valley) playing(yield func(*Player) bool) {
	for _, p := range v.players {
		if p.input.Doing == Playing && !yield(p) {
			return
		}
	}
}

// pedal moves the riders, and cheers the village by their mean effort.
func (g *Game) pedal() {
	var effort, riders float64
	for p := range g.playing {
		p.pedal(g.valley)
		effort += rider.Share(p.input.Reading, &p.settings)
		riders++
	}
	g.village.Hearten(effort / riders)
}

// report takes note of what a villager has done.
func (g *Game) report(d village.Deed) {
	if d.Rule != 0 {
		g.players[d.Rider].hear(g.valley, d)
		return
	}
	for p := range g.playing {
		p.Figures.Goods += d.Fresh
		p.Figures.Logs += d.Logs
	}
	kinds := [...]EventKind{village.Chopped: Chopped, village.Delivered: Delivered, village.Finished: Finished}
	event := Event{Kind: kinds[d.Kind], Player: Everyone, At: d.At}
	if d.Kind == village.Finished && d.Structure.Form != world.Road && !d.Structure.Given {
		event.News = News{Topic: BuildingFinished, Building: d.Structure}
		g.openings.await(d.ID)
	}
	g.announce(event)
}

func (g *Game) passTime() {
	g.village.Advance(g.quests.wanted, g.report)
	for _, newcomer := range g.village.Welcome() {
		g.countArrivals(1)
		g.announce(Event{Kind: MovedIn, Player: Everyone, At: newcomer.At, News: News{Topic: VillagerMovedIn, Name: newcomer.Name}})
	}
}

func (v *valley) countArrivals(n int) {
	for p := range v.playing {
		p.Figures.Arrivals += n
	}
}

// chooseGoals is for those who find their own way.
func (g *Game) chooseGoals() {
	for p := range g.present {
		if !p.isLed() {
			g.scout.chooseGoal(p)
		}
	}
}

// handOut starts the villagers' next step, on the riders as they now are.
func (g *Game) handOut() {
	for _, p := range g.players {
		p.Seen.ID = int(p.ID)
		p.Seen.At = p.At
		p.Seen.Heading = p.Heading
	}
	quarry := g.heeded()
	g.pursuit = pursuit{Quarry: quarry.ID}
	g.pursuit.Lure, g.pursuit.Speed = g.quests.heist.lure()
	if g.pursuit.Lure == (geom.Vec2{}) {
		g.pursuit.Speed = g.quests.goatsRun(quarry)
	}
	g.handOutAgain()
}

// pursuit is whom the goats were told to heed in the step that is in flight, and how fast to run. It is made to be JSON.
type pursuit struct {
	Quarry PlayerID `json:"quarry"`
	Speed  float64  `json:"speed"`
	// Lure is where the decoy is whom they chase in the quarry's place, or zero.
	Lure geom.Vec2 `json:"lure,omitzero"`
}

// handOutAgain starts the same step as the last handOut, though a rider may have stopped or been moved since.
func (g *Game) handOutAgain() {
	g.riders = g.riders[:0]
	quarry := 0
	for _, p := range g.players {
		if p.ID == g.pursuit.Quarry {
			quarry = len(g.riders)
		} else if p.Fellow.IsGone {
			continue
		}
		g.riders = append(g.riders, p.Seen)
	}
	h := g.quests.heist
	g.village.HandOut(village.Outlook{
		Riders: g.riders, Quarry: quarry, GoatsRun: g.pursuit.Speed, Hidden: h.isHidden() && h.Decoy.Left == 0, Alarm: h.Carried,
		Festival: g.festivities.centre(), Lure: g.pursuit.Lure,
	})
}

// heeded is the one player whom the goats notice: whoever is on a heist, or else the nearest to the green.
func (g *Game) heeded() (nearest *Player) {
	if thief := g.quests.thief(); thief != nil {
		return thief
	}
	green := g.village.Green()
	for p := range g.present {
		if nearest == nil || p.At.Dist(green) < nearest.At.Dist(green) {
			nearest = p
		}
	}
	return cmp.Or(nearest, g.players[owner])
}
