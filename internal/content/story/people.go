package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// Person is someone with a story of their own. They move in with its first chapter.
type Person struct {
	// ID is how rules and stored villages know them.
	ID   string `yaml:"id,required"`
	Name string `yaml:"name,required"`
	// Title says who they are, in a few words.
	Title string            `yaml:"title"`
	Land  terrain.Landscape `yaml:"land" oneof:"valley coast highlands"`
	// Home is the ID of the structure that they bring with them.
	Home     string    `yaml:"home,required"`
	Look     Look      `yaml:"look"`
	Voice    Voice     `yaml:"voice"`
	Chapters []Chapter `yaml:"chapters,required"`
}

// Look is how a person is drawn.
type Look struct {
	Skin string `yaml:"skin" oneof:"pale tan brown dark"`
	Hair string `yaml:"hair" oneof:"black brown fair red grey"`
	Coat Colour `yaml:"coat" oneof:"red orange gold green teal blue violet pink white brown black"`
	Hat  string `yaml:"hat" oneof:"none cap top_hat headscarf helmet bicorne beret sou_wester hood"`
	// Trim is the colour of the hat.
	Trim Colour `yaml:"trim" oneof:"red orange gold green teal blue violet pink white brown black"`
	Face string `yaml:"face" oneof:"plain beard moustache spectacles plaits"`
	// Height is against that of other villagers.
	Height float64 `yaml:"height" min:"0.6" max:"1.3"`
}

// Colour names one of the game's palette.
type Colour string

// Voice is how a person's talk sounds. Both figures are against an ordinary voice.
type Voice struct {
	Pitch float64 `yaml:"pitch" min:"0.5" max:"2"`
	Pace  float64 `yaml:"pace" min:"0.5" max:"2"`
}

// Chapter is told in this order: what the person recalls, the lines, the task, and the ending.
type Chapter struct {
	Title string `yaml:"title,required"`
	// After is the energy that must have been earned in the person's land.
	After   float64  `yaml:"after" min:"0" max:"100000000"`
	Recalls Recalls  `yaml:"recalls"`
	Lines   []string `yaml:"lines,required"`
	Task    *Quest   `yaml:"task"`
	Ending  []string `yaml:"ending"`
	// Builds is the ID of a structure that the town gains at its end, or empty.
	Builds string `yaml:"builds"`

	// ID is the person's, and the chapter's number. Its task has the same.
	ID     string  `yaml:"-"`
	Teller *Person `yaml:"-"`
	// Number counts from 1.
	Number int `yaml:"-"`
}

// Recalls is a line about the last task that the person set.
type Recalls struct {
	Done   string `yaml:"done"`
	Undone string `yaml:"undone"`
}

// LineBlanks are those that a chapter's lines may have.
var LineBlanks = []string{"{rider}", "{town}", "{climb}", "{newest}"}

// LongestLine is as many characters as someone can read while out of breath.
const LongestLine = 90

// Person returns the one with an ID, or nil.
func (s *Story) Person(id string) *Person {
	for i := range s.People {
		if s.People[i].ID == id {
			return &s.People[i]
		}
	}
	return nil
}

// Chapter returns the one with an ID, or nil.
func (s *Story) Chapter(id string) *Chapter {
	teller, _, _ := strings.Cut(id, "/")
	if person := s.Person(teller); person != nil {
		if i := slices.IndexFunc(person.Chapters, func(c Chapter) bool { return c.ID == id }); i >= 0 {
			return &person.Chapters[i]
		}
	}
	return nil
}

// LastTask returns the ID of the last one that the teller set before this chapter, or nothing.
func (c *Chapter) LastTask() string {
	for _, earlier := range slices.Backward(c.Teller.Chapters[:c.Number-1]) {
		if earlier.Task != nil {
			return earlier.ID
		}
	}
	return ""
}

// people leaves out of a story that is being fitted anyone whose story needs what the catalogue lacks.
func (p *parser) people(written []Person) (kept []Person) {
	for i, person := range written {
		path, before := fmt.Sprint("people.", i), len(p.faults)
		isTaken := slices.ContainsFunc(written[:i], func(other Person) bool { return other.ID == person.ID })
		if isTaken || person.ID == "" || strings.Contains(person.ID, "/") {
			p.fail(path+".id", "each person needs an id of their own, with no slash in it, and %.40q is not one", person.ID)
		}
		p.person(&person, path)
		if p.fitting && len(p.faults) > before {
			p.faults = p.faults[:before]
			continue
		}
		kept = append(kept, person)
	}
	for i := range kept {
		for n := range kept[i].Chapters {
			kept[i].Chapters[n].Teller = &kept[i]
		}
	}
	return kept
}

func (p *parser) person(person *Person, path string) {
	person.Land = cmp.Or(person.Land, terrain.Dale)
	person.Look.Height = cmp.Or(person.Look.Height, 1)
	person.Voice = Voice{cmp.Or(person.Voice.Pitch, 1), cmp.Or(person.Voice.Pace, 1)}
	if home := p.building(path+".home", person.Home); home != nil && home.Housing == 0 {
		p.fail(path+".home", "%.40q has no housing, so no one can live in it", person.Home)
	}
	if len(person.Chapters) == 0 || len(person.Chapters) > mostEntries {
		p.fail(path+".chapters", "a person has from 1 to %d chapters", mostEntries)
		return
	}
	hasSetATask := false
	for i := range person.Chapters {
		c, at := &person.Chapters[i], fmt.Sprint(path, ".chapters.", i)
		c.Number = i + 1
		c.ID = fmt.Sprint(person.ID, "/", c.Number)
		if c.Recalls != (Recalls{}) && !hasSetATask {
			p.fail(at+".recalls", "no earlier chapter has a task to recall")
		}
		p.chapter(c, at)
		hasSetATask = hasSetATask || c.Task != nil
	}
}

func (p *parser) chapter(c *Chapter, path string) {
	p.line(path+".recalls.done", c.Recalls.Done)
	p.line(path+".recalls.undone", c.Recalls.Undone)
	for i, line := range c.Lines {
		p.line(fmt.Sprint(path, ".lines.", i), line)
	}
	for i, line := range c.Ending {
		p.line(fmt.Sprint(path, ".ending.", i), line)
	}
	if c.Builds != "" {
		p.building(path+".builds", c.Builds)
	}
	if c.Task == nil {
		return
	}
	if c.Task.ID != "" || c.Task.After > 0 || c.Task.Reward != "" || c.Task.Heist != "" {
		p.fail(path+".task", "a chapter's task has no id, after, reward or heist")
	}
	c.Task.ID = c.ID
	p.fit(c.Task, path+".task")
	p.quest(c.Task, path+".task")
}

func (p *parser) line(path, text string) {
	if length := utf8.RuneCountInString(text); length > LongestLine {
		p.fail(path, "this line has %d characters, and a rider can read %d; make two of it", length, LongestLine)
	}
	for _, blank := range inBraces.FindAllString(text, -1) {
		if !slices.Contains(LineBlanks, blank) {
			p.fail(path, "%.40q is not filled in%s", blank, cmp.Or(yamlfile.Suggest(blank, LineBlanks), "; the blanks are "+strings.Join(LineBlanks, ", ")))
		}
	}
}
