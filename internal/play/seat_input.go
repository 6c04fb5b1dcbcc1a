package play

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
)

// take turns a frame into the player's input.
func (s *Seat) take(f Frame) sim.Input {
	if !f.Bike.Live {
		f.Bike.Reading = hw.Reading{}
	}
	s.frame = f
	s.passOn(f.Changes)
	if s.menus.isTimed() {
		s.log.tick(s.seatContext)
	}
	s.safety.watch(f)
	s.doing = s.takeMenus(f)

	c := f.Controls
	if s.doing != sim.Resting {
		s.log.noteHighest(f.Bike.Reading)
	}
	switch s.doing {
	case sim.Playing:
		s.takePresses(c)
	case sim.Cycling:
		s.viewpoint.closeMap()
	}
	input := sim.Input{
		Player: s.player.ID, Doing: s.doing, Steer: c.Steer, Forward: c.Forward, Brake: c.Brake, Shift: shiftIn(c),
		Reading: f.Bike.Reading, Eased: s.safety.isEased(), Practice: f.Practice,
		Ceiling: s.safety.limits().Ceiling, Assist: f.Constraints.Assist, WantsPartner: f.Constraints.Partner, Orders: s.orders,
	}
	s.orders = nil
	return input
}

func (s *Seat) passOn(changes Changes) {
	if changes.Profile != nil {
		s.order(sim.SetProfile{Profile: *changes.Profile})
	}
	if changes.Plan != nil {
		s.menus.follow(*changes.Plan)
	}
	if changes.Past != nil {
		s.order(*changes.Past)
	}
	if changes.Wear != nil {
		s.order(*changes.Wear)
	}
	if changes.TownName != nil {
		s.order(sim.NameTown{Name: *changes.TownName})
	}
	if changes.Rematch != nil {
		s.order(sim.Rematch{Finish: *changes.Rematch})
	}
}

// takeMenus opens, works and closes the menus. The tick that leaves one is not played, so that the press does nothing more.
func (s *Seat) takeMenus(f Frame) sim.Doing {
	wasRiding := s.menus.isRiding()
	cancelIsTaken := s.player.Stance == sim.Planning || s.viewpoint.mapOpen || s.player.CanDecline()
	s.menus.today = f.Constraints.Today
	s.menus.isStranded = f.Constraints.Stranded
	s.menus.take(f.Controls, s.troubleIn(f), cancelIsTaken)
	switch {
	case !wasRiding || !s.menus.isRiding():
		return sim.Resting
	case f.Constraints.Plain:
		return sim.Cycling
	}
	return sim.Playing
}

// troubleIn says why a rider cannot safely go on, if they cannot.
func (s *Seat) troubleIn(f Frame) Cause {
	switch {
	case f.Constraints.Wait.Holds:
		return f.Constraints.Wait
	case !f.Bike.Live:
		return Because(cmp.Or(words.Capital(f.Bike.Problem), s.words.Say("menu.no_bike")))
	case f.Controls.Stalled:
		return Because(s.words.Say("menu.stalled"))
	case f.Controls.Lost:
		return Because(s.words.Say("menu.no_pad"))
	}
	return Cause{}
}

// takePresses is for a tick that is played.
func (s *Seat) takePresses(c hw.Controls) {
	declines := s.menus.declines || c.Pressed.Has(hw.Cancel) && !s.viewpoint.mapOpen
	s.menus.declines = false
	switch stance := s.player.Stance; {
	case stance == sim.Planning:
		s.cursor.take(c)
		return
	case declines:
		s.order(sim.Decline{})
	case s.player.Laying != nil && (c.Pressed.Has(hw.Action) || c.Pressed.Has(hw.Build)):
		s.order(sim.FinishRoad{})
	case c.Pressed.Has(hw.Build):
		s.order(sim.StartPlanning{})
	case c.Pressed.Has(hw.Action) && s.game.CanLure(s.player.ID):
		s.ring()
	case s.plans.take(c.Pressed):
	case c.Pressed.Has(hw.Action) && stance == sim.Prompted:
		s.order(sim.Act{})
	case c.Pressed.Has(hw.Action):
		s.ring()
	}
	s.viewpoint.take(c)
}

func (s *Seat) ring() {
	s.rungAt = s.now() + 1
	s.order(sim.Ring{})
}

func shiftIn(c hw.Controls) (steps int) {
	if c.Pressed.Has(hw.GearUp) {
		steps++
	}
	if c.Pressed.Has(hw.GearDown) {
		steps--
	}
	return steps
}
