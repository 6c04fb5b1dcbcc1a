package session

import (
	"pedalvale/internal/play"
)

// The kinds of happening that a villagers' rule causes. Their text is the rule's name.
const (
	Shout = "shout"
	Cheer = "cheer"
	Gift  = "gift"
)

// IsByRule reports whether a villagers' rule caused it, so that it may show which rules are in force.
func (h Happening) IsByRule() bool { return h.Kind == Shout || h.Kind == Cheer || h.Kind == Gift }

// Heard is a shout, a cheer or a gift that reached the rider, with the villagers' rule that gave it.
type Heard struct {
	Kind string `json:"event"`
	Rule string `json:"rule"`
	Text string `json:"text,omitempty"`
}

// overheard notes each with the ride, and keeps them for the log's next line.
type overheard struct {
	journal *Journal
	waiting []Heard
}

func (o *overheard) watch(now *play.View) {
	for _, e := range now.Events {
		if e.Rule == "" || e.Tick != now.Tick {
			continue
		}
		heard := Heard{e.Kind.Answer(), e.Rule, e.Text}
		o.journal.Mark(heard.Kind, heard.Rule)
		o.waiting = append(o.waiting, heard)
	}
}

func (o *overheard) take() []Heard {
	heard := o.waiting
	o.waiting = nil
	return heard
}
