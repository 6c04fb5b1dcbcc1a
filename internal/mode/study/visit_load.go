package study

import (
	"fmt"
	"math"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

func (v *Visit) setLoad() error {
	p := v.clock.phase()
	plan, err := v.Condition.LoadIn(p).Plan(p, v.clock.inPhase(), v.session.Riders.Figures())
	v.constraints.Plain = !v.Condition.HasGameIn(p)
	if p.Rest {
		v.constraints.Wait = play.Because(v.session.Setup.Words.Say("study.rest"))
	}
	if err == nil {
		err = v.session.Training.Follow(plan)
	}
	return err
}

// tellOfCeiling names the loads that this participant will not get in full. The file alone cannot show them, as a low level lowers the ceiling.
func (v *Visit) tellOfCeiling() {
	rider := v.began.Rider
	ceiling := math.Round(float64(rider.MostLoad()))
	for _, p := range v.clock.phasesLeft() {
		if peak := v.Condition.LoadIn(&p).Peak(&p, rider); float64(peak) > ceiling {
			v.session.Alerts.Notice("%s asks for %g W, which is cut to this participant's ceiling of %g W", p.Name, peak, ceiling)
			v.began.Limits = append(v.began.Limits, change{"watts in " + p.Name, fmt.Sprint(peak), fmt.Sprint(ceiling)})
		}
	}
}

// checkBike tells of one that takes no commands, which is known only once it has connected.
func (v *Visit) checkBike() {
	status := v.session.Bike.Status()
	v.bikeKnown = status.Live
	if !status.Live || status.Drive != hw.ByHand {
		return
	}
	for _, p := range v.clock.phasesLeft() {
		if v.Condition.LoadIn(&p).Given() > 0 {
			v.session.Alerts.Notice("%v, so %s does not get the one that the study gives it", session.ErrLoadIsByHand, p.Name)
		}
	}
}
