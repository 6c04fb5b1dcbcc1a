// Package design reads a study file, and says what it asks for: who rides which conditions in what order,
// and the phases, loads and questions of each visit. It knows nothing of what anyone has done so far.
package design

import (
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

// Study is a study file that has been checked, with all that it names.
type Study struct {
	// Name keys the data, so it stays the same for the life of the study.
	Name  string `yaml:"name,required" help:"Keys the data, so keep it for the life of the study."`
	Title string `yaml:"title" help:"Heads the report."`
	Seed  uint64 `yaml:"seed,required" help:"Fixes the orders."`
	// Design is "within", where everyone rides every condition, or "between".
	Design string `yaml:"design" oneof:"within between" help:"within: everyone rides every condition. between: one each."`
	// Size is the number of slots. Codes, if there are any, say who has each.
	Size  int      `yaml:"participants" min:"1" max:"10000" help:"How many slots there are. Each new code takes the first that is free."`
	Codes []string `yaml:"codes" help:"The codes of those who take part, in place of a number."`
	Pairs bool     `yaml:"pairs" help:"The codes ride two by two, in one valley: the first with the second, and so on."`
	// Repeats is how many visits in a row each condition has.
	Repeats        int                       `yaml:"repeats" min:"1" max:"1500" help:"Visits in a row to each condition."`
	Schedule       *Schedule                 `yaml:"schedule" help:"Puts the visits on a calendar."`
	Allocation     *Allocation               `yaml:"allocation" help:"Draws each participant's conditions as they enrol."`
	LiveRules      bool                      `yaml:"live_rules" help:"Lets saved rules reach a visit."`
	Stop           Stop                      `yaml:"stop" help:"Limits on the pulse, which end a visit."`
	Settings       *yamlfile.Node            `yaml:"settings" help:"Changes to the settings, for every condition."`
	Prompts        map[string]*Prompt        `yaml:"prompts" help:"Questions by name, each with choices or a scale."`
	Questionnaires map[string]*Questionnaire `yaml:"questionnaires" help:"Questionnaires by name, which are answered off the bike."`
	Phases         []Phase                   `yaml:"phases,required" help:"The parts of a visit, in order."`
	Conditions     []Condition               `yaml:"conditions,required" help:"The arms of the study."`

	// Path is the file's, as it was given.
	Path string `yaml:"-"`
	// QuestionnaireOrder has their names as the file lists them.
	QuestionnaireOrder []string `yaml:"-"`
	// ShortenedBy is what a rehearsal has divided the phases by, or 0.
	ShortenedBy int `yaml:"-"`

	// root is the file as it was parsed.
	root *yamlfile.Node
	// house is the computer's rider, whose limits hold for everyone.
	house config.Rider
	// hashes has the study's own files, by path.
	hashes map[string]string
}

// The designs.
const (
	Within  = "within"
	Between = "between"
)

// Stop has the limits on a participant's pulse. With neither set, a pulse is not needed.
type Stop struct {
	Pulse hw.BPM `yaml:"pulse_bpm" min:"60" max:"220"`
	// Share is of the highest pulse for their age.
	Share     float64       `yaml:"pulse_share" min:"0.4" max:"1" help:"Of the highest pulse for their age."`
	LostAfter time.Duration `yaml:"pulse_lost_after" min:"1s" max:"1m" help:"Pauses the visit until the pulse is back."`
}

// Prompt is a question in the lab's own words. It has Choices or a Scale.
type Prompt struct {
	Text    string   `yaml:"text,required"`
	Choices []string `yaml:"choices"`
	Scale   *struct {
		From int    `yaml:"from" min:"-100" max:"100"`
		To   int    `yaml:"to,required" min:"-100" max:"100"`
		Low  string `yaml:"low"`
		High string `yaml:"high"`
	} `yaml:"scale"`
	Timeout time.Duration `yaml:"timeout" min:"5s" max:"10m"`
}

// Load is what sets the watts in place of the gears and hills. At most one is given.
type Load struct {
	Watts      hw.Watts `yaml:"watts" min:"1" max:"1000"`
	LevelShare float64  `yaml:"level_share" min:"0.05" max:"2" help:"A steady load, as a share of the participant's level."`
	Workout    string   `yaml:"workout" help:"A file beside this one, or a built-in workout."`
	HoldPulse  string   `yaml:"hold_pulse"`

	workout *workout.Workout
}

// Phase is a part of every visit, or of some.
type Phase struct {
	Name   string        `yaml:"name,required"`
	For    time.Duration `yaml:"for,required" min:"1s" max:"6h"`
	Visits VisitSet      `yaml:"visits" help:"The visits that have it, such as first, 2-17 or last. The default is all."`
	Rest   bool          `yaml:"rest" help:"The load is off, and the clock runs without the pedals."`
	Text   string        `yaml:"text" help:"What the screen says during a rest."`
	Game   *bool         `yaml:"game"`
	Load   `yaml:",inline"`
	Ask    []struct {
		Prompt string          `yaml:"prompt,required"`
		Every  time.Duration   `yaml:"every" min:"10s" max:"6h"`
		At     []time.Duration `yaml:"at" min:"0s" max:"6h"`
		AtEnd  bool            `yaml:"at_end"`
		Visits VisitSet        `yaml:"visits" help:"The visits that ask it. The default is all."`
	} `yaml:"ask"`

	// Questions are in the order of their times.
	Questions []Question `yaml:"-"`
}

// Question is a prompt at a time into its phase.
type Question struct {
	Prompt string
	At     time.Duration
	Visits VisitSet
}

// Condition is one arm of the study.
type Condition struct {
	Name     string             `yaml:"name,required"`
	Village  Village            `yaml:"village"`
	Rules    string             `yaml:"rules" help:"A rule file beside this one, or builtin."`
	Params   map[string]float64 `yaml:"params" help:"Other values for the rules' parameters."`
	Settings *yamlfile.Node     `yaml:"settings"`
	Game     *bool              `yaml:"game"`
	Alone    bool               `yaml:"alone" help:"In a study of pairs, each rides this condition by themselves."`
	// Figures are those that the participant sees. Nil is all of them.
	Figures []string `yaml:"figures" help:"Those that the participant sees. The default is all."`
	// Load is for the phases that have none of their own.
	Load `yaml:",inline"`

	// InForce and Content are what the condition is ridden with.
	InForce config.Settings `yaml:"-"`
	Content content.Content `yaml:"-"`
	// Hidden has the figures that Figures leaves out.
	Hidden menus.Figure `yaml:"-"`
}

// Village is where a condition starts: a village file, or else a new valley from a seed and perhaps a map.
type Village struct {
	Seed *uint64 `yaml:"seed"`
	Map  string  `yaml:"map"`
	File string  `yaml:"file"`
	// Reset begins each visit there. Otherwise a repeat visit goes on from the last.
	Reset *bool `yaml:"reset" help:"Whether a repeat visit starts there again."`

	// Stored is what File holds.
	Stored *store.Village `yaml:"-"`
}

// Schema describes a study file to an editor.
func Schema() yamlfile.Schema {
	condition := yamlfile.SchemaOf[Condition]().Put("settings", yamlfile.SchemaOf[config.Settings]())
	return yamlfile.SchemaOf[Study]().Put("settings", yamlfile.SchemaOf[config.Settings]()).Put("conditions", yamlfile.ListOf(condition))
}

// VisitsEach is how many visits a participant has or, under free choice, may have.
func (s *Study) VisitsEach() int { return s.ConditionsEach() * s.Repeats }

// ConditionsEach is how many conditions one participant rides.
func (s *Study) ConditionsEach() int {
	if s.Design == Between {
		return 1
	}
	return len(s.Conditions)
}

// PhasesOf returns a visit's, each with that visit's questions.
func (s *Study) PhasesOf(visit int) (phases []Phase) {
	for _, p := range s.Phases {
		if p.Visits.allows(visit) {
			p.Questions = slices.DeleteFunc(slices.Clone(p.Questions), func(q Question) bool { return !q.Visits.allows(visit) })
			phases = append(phases, p)
		}
	}
	return phases
}

// PhasesNotCarriedOn names those that a visit has and the next lacks, such as a baseline test. Phases of every visit are not among them.
func (s *Study) PhasesNotCarriedOn(visit int) (names []string) {
	for _, p := range s.Phases {
		if p.Visits.Has(visit) && !p.Visits.Has(visit+1) {
			names = append(names, p.Name)
		}
	}
	return names
}

// Lengths are those of its visits, without any questionnaires.
func (s *Study) Lengths() (shortest, longest time.Duration) {
	var all []time.Duration
	for visit := range s.VisitsEach() {
		all = append(all, LengthOf(s.PhasesOf(visit+1)))
	}
	return slices.Min(all), slices.Max(all)
}

// LengthOf leaves out any wait for an answer.
func LengthOf(phases []Phase) (total time.Duration) {
	for _, p := range phases {
		total += p.For
	}
	return total
}

// PhaseIndex returns -1 for a name that no phase has.
func (s *Study) PhaseIndex(name string) int { return IndexOfPhase(s.Phases, name) }

// IndexOfPhase returns -1 for a name that none has.
func IndexOfPhase(phases []Phase, name string) int {
	return slices.IndexFunc(phases, func(p Phase) bool { return p.Name == name })
}

// Condition returns the one with a name, or nil.
func (s *Study) Condition(name string) *Condition {
	for i := range s.Conditions {
		if s.Conditions[i].Name == name {
			return &s.Conditions[i]
		}
	}
	return nil
}

// ConditionIndex puts a name that the file does not have after all that it has.
func (s *Study) ConditionIndex(name string) int {
	i := slices.IndexFunc(s.Conditions, func(c Condition) bool { return c.Name == name })
	if i < 0 {
		return len(s.Conditions)
	}
	return i
}
