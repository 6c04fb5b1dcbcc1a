package play

import (
	"math"
	"slices"
	"strings"

	"pedalvale/internal/content/story"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// Tale is a line that one of the story's people says.
type Tale struct {
	Teller *story.Person
	// Heading is the title of its chapter, or else of its teller.
	Heading, Words string
}

// tale is nil for news that no such person tells.
func (w *wording) tale(n sim.News) *Tale {
	if n.Person == nil {
		return nil
	}
	t := &Tale{Teller: n.Person, Heading: n.Person.Title}
	if n.Chapter != nil && n.Chapter.Number > 1 {
		t.Heading = n.Chapter.Title
	}
	switch n.Topic {
	case sim.QuestTaken:
		t.Words = w.withPlace(&n.Quest, n.Quest.Told.Ask)
	case sim.QuestDone:
		t.Words = w.withPay(w.thanksFor(&n.Quest), n.Amount)
	default:
		t.Words = w.remembering(n.Words)
	}
	return t
}

// remembering fills in a line's blanks with what the rider has done.
func (w *wording) remembering(line string) string {
	return strings.NewReplacer(
		"{rider}", w.rider(), "{town}", w.townName(),
		"{climb}", w.latestClimb(), "{newest}", w.newestBuilding(),
	).Replace(line)
}

// latestClimb names the last that was ridden for the first time.
func (w *wording) latestClimb() string {
	segments := w.game.Village().World.Lanes().Segments
	for _, first := range slices.Backward(w.game.Firsts()) {
		i := slices.IndexFunc(segments, func(s lanes.Segment) bool { return first.Kind == sim.FirstClimb && s.Key() == first.ID })
		if i >= 0 {
			return w.segmentNames[i]
		}
	}
	return w.Say("story.any_climb")
}

// newestBuilding names the last with a door that a rider has had built.
func (w *wording) newestBuilding() string {
	var newest *world.Kind
	for s := range w.game.Village().World.All() {
		if s.Finished && s.Kind.HasDoor() && !s.Kind.Given {
			newest = s.Kind
		}
	}
	if newest == nil {
		return w.Say("speech.any_building")
	}
	return w.Within(newest.Name)
}

// storyNews is [wording.news] for the story's people, great works and festivals.
func (w *wording) storyNews(n sim.News) string {
	switch n.Topic {
	case sim.PersonArrived:
		return w.Say("news.moved_in", "name", n.Name)
	case sim.PersonBuilt:
		return w.Say("story.built", "name", n.Name, "building", n.Building.Name)
	case sim.LineTold:
		return w.speech(n.Name, w.remembering(n.Words))
	case sim.WorkBegun:
		return w.Say("story.work_begun", "work", n.Building.Name)
	case sim.CartWheeled:
		return w.Say("story.wheeled", "work", n.Building.Name)
	case sim.StageFinished:
		return w.Say("story.stage", "work", n.Building.Name, "stage", words.Capital(n.Name))
	case sim.WorkFinished:
		return w.workFinished(n.Building.Name, n.Name)
	case sim.KitGiven:
		return w.Say("story.kit", "gift", n.Name)
	case sim.MuseumOpened:
		return w.Say("story.museum")
	case sim.SettlersLeft:
		return w.Say("story.settlers", "land", w.Name("landscapes", n.Name))
	case sim.FestivalCalled:
		return w.Say("story.festival_called")
	case sim.FestivalReached:
		return w.Say("story.festival", "name", n.Name)
	case sim.NoteRead:
		return n.Words
	}
	return ""
}

func (w *wording) workFinished(work, opens string) string {
	switch opens {
	case "":
		return w.Say("news.finished", "building", work)
	case story.Road:
		return w.Say("story.opens_road", "work", work)
	}
	return w.Say("story.opens_ride", "work", work, "shape", w.Name("shapes", opens))
}

// prospect says what is to come, and how near it is. It is empty if nothing is.
func (w *wording) prospect(p sim.Prospect) string {
	var what string
	switch {
	case p.Kind == "":
		return ""
	case p.Kind == sim.FirstRank:
		return w.Say("prospect.rank", "rank", p.Name, "n", p.Renown)
	case p.Name == "":
		what = w.Name("surprises", string(p.Kind))
	default:
		what = w.namedProspect(p)
	}
	if p.Seconds == 0 {
		return w.Say("prospect.next_ride", "what", what)
	}
	return w.Say("prospect.minutes", "what", what, "n", math.Ceil(p.Seconds/60))
}

func (w *wording) namedProspect(p sim.Prospect) string {
	switch p.Kind {
	case sim.FirstBlueprint:
		return w.Say("prospect.blueprint", "building", p.Name)
	case sim.FirstStage:
		return w.Say("prospect.stage", "work", p.Name, "stage", p.Part)
	case sim.FirstLand:
		return w.Say("menu.follow", "land", w.Name("landscapes", p.Name))
	case sim.FirstChapter:
		return w.Say("prospect.chapter", "name", p.Name)
	}
	return p.Name
}

// Acquaintance is one of the story's people whom the rider has met.
type Acquaintance struct {
	Person *story.Person
	// Told counts the chapters that they have finished.
	Told int
	// LastWords are those that the latest of them ended with.
	LastWords string
}

func acquaintancesOf(at *seatContext) (all []Acquaintance) {
	people := at.setup.Story.People
	for i := range people {
		if told := at.game.ChaptersTold(&people[i]); told > 0 {
			last := &people[i].Chapters[told-1]
			lines := slices.Concat([]string{last.Title}, last.Lines, last.Ending)
			all = append(all, Acquaintance{&people[i], told, at.words.remembering(lines[len(lines)-1])})
		}
	}
	return all
}
