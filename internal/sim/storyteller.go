package sim

import (
	"slices"
	"unicode/utf8"

	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/villagers"
)

// tale is how far the chapter that is under way has come. It is made to be JSON.
type tale struct {
	// Chapter is empty between two.
	Chapter string   `json:"chapter,omitempty"`
	Part    talePart `json:"part,omitempty"`
	// Line counts those of the part that have been told. NextAt is the village's tick for the next, or 0 until the teller is called.
	Line   int   `json:"line,omitempty"`
	NextAt int64 `json:"next_at,omitempty"`
	// RestUntil is the energy earned before which no chapter begins.
	RestUntil float64 `json:"rest_until,omitempty"`
}

type talePart string

const (
	opening talePart = "opening"
	atTask  talePart = "task"
	ending  talePart = "ending"
)

// storyteller has the story's people move in and tell their chapters, one at a time, to a rider who can listen.
type storyteller struct {
	*valley
	planner *planner
	quests  *questBook
	tale
}

// next returns the chapter of this land that is to be told next, or nil.
func (s *storyteller) next() (next *story.Chapter) {
	people := s.setup.Story.People
	for i := range people {
		told := s.chaptersTold(&people[i])
		if people[i].Land != s.world.Land().Landscape() || told == len(people[i].Chapters) {
			continue
		}
		if c := &people[i].Chapters[told]; next == nil || c.After < next.After {
			next = c
		}
	}
	return next
}

func (s *storyteller) chaptersTold(person *story.Person) (n int) {
	for n < len(person.Chapters) && s.hasMet(FirstChapter, person.Chapters[n].ID) {
		n++
	}
	return n
}

// attend is for each tick that a player plays.
func (s *storyteller) attend(p *Player) {
	if !s.village.Every(goalsPerSecond) || !s.hasStories() {
		return
	}
	c := s.setup.Story.Chapter(s.Chapter)
	if c == nil {
		s.beginNext(p)
		return
	}
	teller := s.village.Playing(c.Teller)
	switch {
	case teller == nil:
		s.tale = tale{}
	case s.Part == atTask && !s.quests.isOpen(c.Task):
		s.tale = tale{Chapter: c.ID, Part: ending}
	case s.Part != atTask:
		s.goOn(p, c, teller)
	}
}

// canListen is false when a player's legs or hands need all their attention.
func (p *Player) canListen() bool {
	isHardAtIt := p.Seen.IsRacing || p.Coach.Countdown() > 0 || p.isOn(coach.Calibration) || p.isOn(coach.Shaped) && p.Coach.Part.Phase == coach.Work
	return rider.Pedalling(p.input.Reading) && p.Stance != Planning && len(p.Choice.Plans) == 0 && !isHardAtIt
}

// canHearNews is [Player.canListen] while no line of a story is still being read.
func (v *valley) canHearNews(p *Player) bool { return p.canListen() && v.tick >= p.Heard.QuietUntil }

func (s *storyteller) beginNext(p *Player) {
	const lastMinutes, untilAnotherTry = 3, 300
	c := s.next()
	if c == nil || s.earned < max(c.After, s.RestUntil) || !p.canListen() || p.Figures.Pedalling() < beforeAChapter {
		return
	}
	if left := p.Seen.MinutesLeft; left.Known && left.Value < lastMinutes || p.Attempt.Began != 0 {
		return
	}
	if s.village.Playing(c.Teller) == nil {
		home := s.planner.putUp(p, c.Teller.Home, News{Topic: PersonArrived, Name: c.Teller.Name})
		if home == nil {
			s.RestUntil = s.earned + untilAnotherTry
			return
		}
		s.village.Cast(c.Teller, home)
		s.countArrivals(1)
	}
	s.tale = tale{Chapter: c.ID, Part: opening}
}

// goOn calls the teller, and then has them say a line whenever the last has had time to be read.
func (s *storyteller) goOn(p *Player, c *story.Chapter, teller *villagers.Villager) {
	const longestWait, beside = 10 * gametime.TicksPerSecond, 7.0
	lines, now := s.linesOf(c), s.village.Tick
	hasCome := s.Line == 0 && teller.At.Within(beside, p.At)
	switch {
	case s.NextAt == 0 && len(lines) > 0:
		if p.canListen() {
			teller.Role.IsTelling = true
			s.NextAt = now + longestWait
		}
	case now < s.NextAt && !hasCome || !p.canListen():
	case s.Line < len(lines):
		s.say(p, c, teller, lines[s.Line])
	case s.Part == opening && c.Task != nil:
		teller.Role.IsTelling = false
		s.quests.openTask(p, c.Task, teller)
		s.tale = tale{Chapter: c.ID, Part: atTask}
	default:
		s.end(p, c, teller)
	}
}

// linesOf returns those of the part that is under way.
func (s *storyteller) linesOf(c *story.Chapter) []string {
	if s.Part == ending {
		return c.Ending
	}
	recalled := c.Recalls.Undone
	if slices.Contains(s.quests.favours, c.LastTask()) {
		recalled = c.Recalls.Done
	}
	var lines []string
	if recalled != "" {
		lines = append(lines, recalled)
	}
	lines = append(lines, c.Lines...)
	if c.Task == nil {
		lines = append(lines, c.Ending...)
	}
	return lines
}

func (s *storyteller) say(p *Player, c *story.Chapter, teller *villagers.Villager, line string) {
	const glance, ticksALetter = 3 * gametime.TicksPerSecond, gametime.TicksPerSecond / 15
	reading := int64(glance + ticksALetter*utf8.RuneCountInString(line))
	s.Line++
	s.NextAt = s.village.Tick + reading
	p.Heard.QuietUntil = s.tick + reading + gametime.TicksPerSecond
	s.tellEveryone(Said, teller.At, News{Topic: LineTold, Name: teller.Name, Person: c.Teller, Chapter: c, Words: line})
}

func (s *storyteller) end(p *Player, c *story.Chapter, teller *villagers.Villager) {
	teller.Role = villagers.Role{Person: c.Teller.ID, Chapters: c.Number}
	for _, each := range c.Teller.Chapters {
		if slices.Contains(s.quests.favours, each.ID) {
			teller.Role.Favours++
		}
	}
	s.tale = tale{RestUntil: s.earned + s.setup.Story.ChapterGap}
	s.meet(FirstChapter, c.ID)
	if c.Builds != "" {
		s.planner.putUp(p, c.Builds, News{Topic: PersonBuilt, Name: c.Teller.Name})
	}
}

// beginRide has a part that was broken off told again from its start.
func (s *storyteller) beginRide() {
	s.Line = 0
	s.NextAt = 0
	for i := range s.village.Folk.People {
		s.village.Folk.People[i].Role.IsTelling = false
	}
}

func (s *storyteller) prospects(p *Player) []Prospect {
	c := s.next()
	if c == nil || !s.hasStories() {
		return nil
	}
	next := Prospect{Kind: FirstChapter, Seconds: s.secondsUntil(p, max(c.After, s.RestUntil))}
	if s.village.Playing(c.Teller) != nil {
		next.Name = c.Teller.Name
	}
	return []Prospect{next}
}

// ChaptersTold returns how many of a person's have been told to the end.
func (g *Game) ChaptersTold(person *story.Person) int { return g.storyteller.chaptersTold(person) }
