package session

import (
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Heard is a shout or a gift that reached the rider, with the villagers' rule that gave it.
type Heard struct {
	Kind string `json:"event"`
	Rule string `json:"rule"`
	Text string `json:"text"`
}

// overheard notes each with the ride, and keeps them for the log's next line.
type overheard struct {
	journal *Journal
	// forgets is for a ride that keeps no pulse, since a rule may have fired on one.
	forgets bool
	waiting []Heard
}

func (o *overheard) watch(now *play.View) {
	for _, e := range now.Events {
		if e.Rule == "" || e.Tick != now.Tick || o.forgets {
			continue
		}
		heard := Heard{"gift", e.Rule, e.Text}
		if e.Kind == sim.Said {
			heard.Kind = "shout"
		}
		o.journal.Mark(heard.Kind, heard.Rule)
		o.waiting = append(o.waiting, heard)
	}
}

func (o *overheard) take() []Heard {
	heard := o.waiting
	o.waiting = nil
	return heard
}
