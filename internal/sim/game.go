// Package sim is the deterministic world: a village, its valley, and the players who ride there.
// A [Frame] is the only way in, and the same frames give the same state on any computer.
// It knows no menu, sentence or device.
package sim

import (
	"pedalvale/config"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/route"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Setup is what a game is played with. With the starting village and the
// frames, all of it but Workers and Unhurried fixes the state bit for bit.
type Setup struct {
	// Settings has the owner's figures as its Rider.
	Settings     config.Settings
	Catalogue    *world.Catalogue
	Rules, Goats *villagers.Rules
	Story        *story.Story
	// Workers is how many goroutines step villagers, and how many search routes.
	Workers int
	// Unhurried means that no one minds a slow tick.
	Unhurried bool
	// Shared is a village of many visitors. None can take down or close what others built, and each leaves a keepsake.
	Shared bool
	// Careless has plans take a plot by chance, so that a playtest can show what care is worth.
	Careless bool
}

func (s *Setup) forVillage() village.Setup {
	return village.Setup{Settings: s.Settings.Villagers, Rules: s.Rules, Goats: s.Goats, Names: &s.Story.Names, Workers: s.Workers, Unhurried: s.Unhurried}
}

// Game is the parts of the world, and the order in which they take a tick. It belongs to one
// goroutine. Between steps, anyone on that goroutine may read it, and only [Game.Rearrange] may change it.
type Game struct {
	*valley
	atlas     *atlas
	advisor   *advisor
	quests    *questBook
	curios    *curioHunt
	builder   *builder
	prompter  *prompter
	scout     *scout
	triggers  *triggerField
	navigator *navigator
	steward   *steward
	planner   *planner
	architect *architect
	carter    *carter
	openings  *openings

	storyteller *storyteller
	festivities *festivities
	emigration  *emigration
	outfitter   *outfitter
	masons      *masons

	// riders is used again for each outlook.
	riders []villagers.Rider
}

// New founds a village on a land.
func New(setup Setup, seed uint64, land *terrain.Land) *Game {
	w := world.New(land, setup.Catalogue)
	w.LayLanes()
	g := assemble(setup, village.Found(setup.forVillage(), seed, w))
	g.seat(g.newAvatar(&setup.Settings), setup.Settings.Rider)
	g.begin(nil)
	return g
}

func assemble(setup Setup, v *village.Village) *Game {
	shared := &valley{setup: setup, village: v, world: v.World, town: town.New(v.World)}
	g := &Game{valley: shared}
	g.atlas = &atlas{valley: shared}
	g.advisor = &advisor{valley: shared, atlas: g.atlas}
	g.quests = &questBook{valley: shared, atlas: g.atlas, advisor: g.advisor, heist: &heist{valley: shared}}
	g.curios = &curioHunt{valley: shared, atlas: g.atlas}
	g.builder = &builder{valley: shared, advisor: g.advisor}
	g.planner = &planner{valley: shared, advisor: g.advisor, builder: g.builder}
	g.architect = &architect{valley: shared, advisor: g.advisor, planner: g.planner, builder: g.builder, quests: g.quests}
	g.outfitter = &outfitter{valley: shared}
	g.masons = &masons{valley: shared, atlas: g.atlas, planner: g.planner, report: g.report}
	g.carter = &carter{valley: shared, masons: g.masons, quests: g.quests, report: g.report}
	g.openings = &openings{valley: shared}
	g.storyteller = &storyteller{valley: shared, planner: g.planner, quests: g.quests}
	g.emigration = &emigration{valley: shared, storyteller: g.storyteller, masons: g.masons}
	g.festivities = &festivities{valley: shared}
	g.prompter = &prompter{valley: shared, carter: g.carter, atlas: g.atlas, advisor: g.advisor, quests: g.quests}
	g.scout = &scout{valley: shared, atlas: g.atlas, advisor: g.advisor, quests: g.quests, curios: g.curios, carter: g.carter, openings: g.openings, festivities: g.festivities}
	g.triggers = &triggerField{valley: shared, atlas: g.atlas, quests: g.quests, curios: g.curios, carter: g.carter}
	g.navigator = &navigator{valley: shared, scout: g.scout, lanes: v.World.Lanes(), roadMap: route.NewMap(v.World.Lanes(), v.Green())}
	g.steward = &steward{valley: shared, scout: g.scout, prompter: g.prompter}
	return g
}

// begin starts a ride for everyone, in a village that has just been founded or opened.
func (g *Game) begin(chart []byte) {
	g.atlas.survey(chart)
	g.advisor.listBlueprints()
	for _, p := range g.players {
		g.setOff(p)
	}
}

func (g *Game) setOff(p *Player) {
	g.atlas.arrive(p)
	g.scout.chooseGoal(p)
}

// Owner is the player whose valley it is. Only they are stored with it.
func (g *Game) Owner() PlayerID { return owner }

// Player returns one who is in the valley.
func (g *Game) Player(id PlayerID) *Player { return g.players[id] }

// Village returns the world and those who live in it.
func (g *Game) Village() *village.Village { return g.village }

// Tick counts the steps since the rides began, whether or not anyone played them.
func (g *Game) Tick() int64 { return g.tick }

// Events returns what happened in the last step. The slice is good until the next.
func (g *Game) Events() []Event { return g.events }
