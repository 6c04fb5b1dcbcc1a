package play

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/villagers"
	"pedalvale/world"
)

// wording puts the game's values into one rider's language.
type wording struct {
	*words.Book
	game      *sim.Game
	buildings buildingWords
	// suggestedName is what the town goes by until it is given a name.
	suggestedName string
	// riderName is empty for a guest.
	riderName string
	// These are in the order of the land, and of its lanes.
	spotNames, zoneNames, segmentNames []string
}

func (s *Setup) wordingFor(g *sim.Game) *wording {
	w := newWording(s.Words, s.Story, g)
	w.riderName = s.RiderName
	w.suggestedName = SuggestedName(w.Book, g.Village().Seed, 0)
	return w
}

func newWording(book *words.Book, told *story.Story, g *sim.Game) *wording {
	w := &wording{Book: book, game: g, buildings: buildingWords{book, g.Village()}}
	seed := g.Village().Seed
	land := g.Village().World.Land()
	names := told.Names.In(land.Landscape())
	landmarks, zones := map[terrain.LandmarkKind]int{}, map[terrain.ZoneKind]int{}
	for _, spot := range g.Spots() {
		name := book.Name("places", spot.Kind())
		if spot.Landmark != "" {
			name = story.Pick(names.Landmarks[spot.Landmark], seed, landmarks[spot.Landmark], name)
			landmarks[spot.Landmark]++
		}
		w.spotNames = append(w.spotNames, name)
	}
	for _, z := range land.Places().Zones {
		name := story.Pick(names.Zones[z.Kind], seed, zones[z.Kind], book.Name("places", string(z.Kind)))
		w.zoneNames = append(w.zoneNames, words.Capital(name))
		zones[z.Kind]++
	}
	segments := map[lanes.SegmentKind]int{}
	for i, s := range g.Village().World.Lanes().Segments {
		name := story.Pick(names.Segments[s.Kind], seed, segments[s.Kind], book.Name("places", string(s.Kind)))
		if i == 0 && len(land.Places().Ascent) > 0 { // the greatest climb comes first
			name = story.Pick(names.Ascent, seed, 0, name)
		}
		w.segmentNames = append(w.segmentNames, words.Capital(name))
		segments[s.Kind]++
	}
	return w
}

func (w *wording) zone(id int) string { return w.zoneNames[id] }

// rider is what villagers call the rider.
func (w *wording) rider() string { return cmp.Or(w.riderName, w.Say("speech.any_rider")) }

// spot names the node or landmark at a place. It is empty if there is none.
func (w *wording) spot(at geom.Vec2) string {
	if i := slices.IndexFunc(w.game.Spots(), func(s sim.Spot) bool { return s.At == at }); i >= 0 {
		return w.spotNames[i]
	}
	return ""
}

func (w *wording) speech(name, said string) string {
	return w.Say("speech.line", "name", name, "words", said)
}

// remark is what a villager would say now, or empty.
func (w *wording) remark(person *villagers.Villager) string {
	structure := func(s *world.Structure) string {
		if s == nil {
			return w.Say("speech.any_building")
		}
		return w.Within(w.buildings.name(s.Kind))
	}
	return person.Words(w.game.Village().World, villagers.Names{Good: w.buildings.good, Structure: structure})
}

func (w *wording) refusal(r sim.Refusal) Cause {
	switch r.Reason {
	case sim.NoBlueprint:
		return Because(w.Say("prompt.no_blueprint"))
	case sim.NoVillagers:
		return Because(w.Say("prompt.no_villagers"))
	case sim.ShortOfEnergy:
		return Because(w.Say("prompt.more_energy", "n", r.Energy))
	case sim.BadSite:
		return Because(w.Name("refusals", r.Site.String()))
	case sim.NothingThere:
		return Because(w.Say("ghost.point"))
	case sim.LastHome:
		return Because(w.Say("ghost.last_home"))
	case sim.Belongs:
		return Because(w.Say("ghost.belongs"))
	case sim.OwnersOnly:
		return Because(w.Say("together.owners_only"))
	case sim.OnlyWay:
		return Because(w.Say("ghost.only_way"))
	case sim.NothingToUndo:
		return Because(w.Say("ghost.nothing_to_undo"))
	case sim.NoRoadToLay:
		return Because(w.Say("ghost.no_road"))
	case sim.NoWorkshopThere:
		return Because(w.Say("ghost.point_at_workshop"))
	}
	return Cause{}
}

func (w *wording) undoable(u sim.Undoable) string {
	switch {
	case u.TakenDown:
		return w.Say("ghost.taking_down")
	case u.Road:
		return w.Say("ghost.ridden_road")
	case u.Built != nil:
		return u.Built.Name
	}
	return ""
}
