package play

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// Title is the name of the game, in every language.
const Title = "Pedalvale"

// State is the mode that one rider's game is in.
type State uint8

// The states.
const (
	Start State = iota
	Standard
	Action
	InsertBuilding
	Paused
	Summary
)

// String returns the name used in logs.
func (s State) String() string {
	return [...]string{"start", "standard", "action", "insert_building", "paused", "summary"}[s]
}

// Request is something that only the program around the game can do.
type Request uint8

// The requests. OpenPages and RideAlone stand for one tick.
const (
	NoRequest Request = iota
	OpenPages
	RideAlone
	Exit
	NewValley
	NextValley
	BackToMenu
	// Travel is to the view's Destination.
	Travel
)

// Leaves reports whether r ends the visit to this valley.
func (r Request) Leaves() bool { return r >= Exit }

// menuFlow moves a rider between riding and the Start, Paused and Summary menus.
type menuFlow struct {
	*seatContext
	stack menus.Stack
	// showing is the state of the open menu.
	showing State
	request Request
	// destination is where a request to travel leads.
	destination sim.Homeland

	trouble Cause
	padLost bool
	// isStranded means that the host is lost.
	isStranded bool
	// waiting marks a pause that a device caused, and that ends when the device returns.
	waiting bool
	// declines is a no that was said in the Paused menu, and waits for the next tick that is played.
	declines bool
	// calibration is a plan that waits for its safety notice, or nil.
	calibration *coach.Plan
	// today is the ride that the Start menu offers, or zero. instead is what follows if a calibration is declined.
	today   coach.ShapedRide
	instead coach.Plan
}

func newMenuFlow(at *seatContext) *menuFlow {
	m := &menuFlow{seatContext: at}
	if at.setup.Menu {
		m.open(Start, m.startMenu)
	}
	return m
}

func (m *menuFlow) isRiding() bool { return m.stack.Depth() == 0 }

// isTimed is true from leaving the Start menu, through pauses, to the Summary.
func (m *menuFlow) isTimed() bool { return m.isRiding() || m.showing == Paused }

func (m *menuFlow) state() State {
	if !m.isRiding() {
		return m.showing
	}
	return [...]State{sim.Riding: Standard, sim.Prompted: Action, sim.Planning: InsertBuilding}[m.player.Stance]
}

// follow gives the player a plan. A calibration is taken back before its first tick, until its notice is accepted.
func (m *menuFlow) follow(plan coach.Plan) {
	m.order(sim.Follow{Plan: plan})
	m.calibration = nil
	if plan.Kind() == coach.Calibration {
		m.calibration = &plan
	} else {
		m.instead = coach.Plan{}
	}
}

// take is one tick. Cancel pauses the ride, unless something on the screen takes that button.
func (m *menuFlow) take(c hw.Controls, trouble Cause, cancelIsTaken bool) {
	if !m.request.Leaves() {
		m.request = NoRequest
	}
	m.trouble = trouble
	m.padLost = c.Lost && !c.Stalled
	asksPause := c.Pressed.Has(hw.Pause) || c.Pressed.Has(hw.Cancel) && !cancelIsTaken
	switch {
	case c.Pressed.Has(hw.Quit) && !m.isTimed():
		m.request = Exit
	case c.Pressed.Has(hw.Quit):
		m.openSummary()
	case m.isRiding():
		if asksPause || trouble.Holds {
			m.open(Paused, m.pauseMenu)
			m.waiting = !asksPause
		}
	case m.showing == Paused:
		m.workPause(c)
	default:
		m.stack.Work(c)
	}
	if m.calibration != nil && m.isRiding() {
		m.openSafetyNotice()
	}
}

func (m *menuFlow) workPause(c hw.Controls) {
	switch {
	case c.Pressed.Has(hw.Pause) && m.waiting:
		m.waiting = false // now the rider's own pause, which the device's return does not end
	case c.Pressed.Has(hw.Pause), c.Pressed.Has(hw.Cancel), m.waiting && !m.trouble.Holds:
		m.resume()
	default:
		m.stack.Work(c)
	}
}

func (m *menuFlow) open(state State, page menus.Page) {
	m.stack.BackTo(0)
	m.stack.Push(page)
	m.showing = state
	m.waiting = false
}

// resume only waits while a pause's cause remains.
func (m *menuFlow) resume() {
	m.waiting = m.showing == Paused && m.trouble.Holds
	if !m.waiting {
		m.stack.BackTo(0)
	}
}

func (m *menuFlow) asking(label string, sign menus.Sign, r Request) menus.Line {
	return menus.Line{Label: label, Sign: sign, Choose: func() { m.request = r }}
}

func (m *menuFlow) quitLine() menus.Line {
	if m.setup.Appliance {
		return m.asking(m.words.Say("menu.switch_off"), menus.Quit, Exit)
	}
	return m.asking(m.words.Say("menu.quit"), menus.Quit, Exit)
}

func (m *menuFlow) pauseMenu() menus.Content {
	rideOn := menus.Line{Key: "ride", Label: m.words.Say("menu.ride_on"), Sign: menus.Ride, Choose: m.resume}
	if m.isStranded {
		rideOn.Label = m.words.Say("together.ride_alone")
		rideOn.Choose = func() {
			m.request = RideAlone
			m.resume()
		}
	}
	lines := []menus.Line{rideOn, {Label: m.words.Say("menu.end_ride"), Sign: menus.Finish, Choose: m.openSummary}}
	if m.player.CanDecline() && m.player.Stance != sim.Planning {
		lines = append(lines, m.declineLine())
	}
	return menus.Content{Fixed: true, Title: m.words.Say("menu.paused"), Note: m.trouble.Words, Lines: m.withDoors(lines)}
}

// declineLine does what Cancel would, for a rider who has no button to spare for that.
func (m *menuFlow) declineLine() menus.Line {
	label := m.words.Say("menu.leave_cart")
	switch {
	case len(m.player.Choice.Plans) > 0:
		label = m.words.Say("menu.no_plans")
	case m.player.Laying != nil:
		label = m.words.Say("menu.give_up_road")
	}
	return menus.Line{Label: label, Sign: menus.Reset, Choose: func() {
		m.declines = true
		m.resume()
	}}
}

// withDoors adds the lines that lead to the program's pages.
func (m *menuFlow) withDoors(lines []menus.Line) []menus.Line {
	for _, door := range menus.Doors {
		isBarred := door.StartOnly && m.showing != Start || door.Sign == menus.Appliance && !m.setup.Appliance
		if m.setup.Pages && !isBarred {
			lines = append(lines, m.doorLine(door))
		}
	}
	return lines
}

func (m *menuFlow) doorLine(door menus.Door) menus.Line {
	return menus.Line{Label: m.words.Say(door.Key), Sign: door.Sign, Choose: func() {
		m.request = OpenPages
		m.waiting = false // a bike that comes back must not start the ride under a page
	}}
}

func (m *menuFlow) openSummary() {
	lines := []menus.Line{m.asking(m.words.Say("menu.finish"), menus.Finish, Exit)}
	if m.setup.Returns {
		lines[0] = m.asking(m.words.Say("menu.to_menu"), menus.Finish, BackToMenu)
	}
	if !m.setup.Shared {
		lines = append(lines, menus.Line{Label: m.words.Say("menu.ride_on"), Sign: menus.Ride, Choose: m.resume})
	}
	if m.setup.Returns {
		lines = append(lines, m.quitLine())
	}
	m.open(Summary, func() menus.Content {
		return menus.Content{Fixed: true, Title: m.words.Say("menu.summary"), Lines: lines}
	})
}

// openSafetyNotice comes before a calibration. Every way out of it but one declines, and that one takes a move to reach.
func (m *menuFlow) openSafetyNotice() {
	plan := *m.calibration
	m.follow(m.instead)
	accept := func() {
		m.order(sim.Follow{Plan: plan})
		m.resume()
	}
	m.open(Paused, func() menus.Content {
		return menus.Content{
			Fixed: true, Title: m.words.Say("calibration.title"), Note: cmp.Or(m.trouble.Words, m.words.Say("calibration.notice")),
			Lines: []menus.Line{
				{Label: m.words.Say("calibration.decline"), Sign: menus.Back, Choose: m.resume},
				{Label: m.words.Say("calibration.accept"), Sign: menus.Ride, Choose: accept},
			},
		}
	})
}
