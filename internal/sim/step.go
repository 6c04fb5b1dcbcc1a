package sim

import (
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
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
	g.tellEveryone(Said, g.heeded().At, News{Topic: RulesChanged})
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
	g.village.Step(g.outlook(), g.report)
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
		g.openings.attend(p)
		g.tellStory(p)
		g.keepJournal(p)
		g.architect.attend(p)
		g.steward.serve(p)
		g.navigator.lead(p)
		p.updateSeen(g.valley, g.quests)
	}
	if len(g.events) > eventsBefore || g.village.Every(goalsPerSecond) {
		g.chooseGoals()
	}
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
	var news News
	if d.Kind == village.Finished && d.Structure.Form != world.Road && !d.Structure.Given {
		news = News{Topic: BuildingFinished, Building: d.Structure}
		g.openings.await(d.ID)
	}
	g.tellEveryone(kinds[d.Kind], d.At, news)
}

func (g *Game) passTime() {
	g.village.Advance(g.quests.wanted, g.report)
	for _, newcomer := range g.village.Welcome() {
		g.countArrivals(1)
		g.tellEveryone(MovedIn, newcomer.At, News{Topic: VillagerMovedIn, Name: newcomer.Name})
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
