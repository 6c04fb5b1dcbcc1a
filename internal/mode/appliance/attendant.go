package appliance

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// Attendant is the appliance's hand in a kiosk, or in a game at home. It is a [session.Mode], which comes after the pages.
type Attendant struct {
	session.Bystander
	*Menu
	// Leave may be nil. It ends a kiosk, which would otherwise go on to its next tour.
	Leave func()

	touring bool
	// ticks have passed since this start of the game.
	ticks   int64
	pairing pairing
	// showsCode holds only in the first start with a code that no one has seen, when whoever set the kiosk up is still there.
	showsCode bool
}

// welcomeTime is how long after a start the screen says what is amiss, and helps someone who cannot yet work it.
const welcomeTime = 2 * time.Minute

// Join opens the page that the last start left.
func (t *Attendant) Join(access session.Access) error {
	t.data, t.touring = access.Data, access.Touring
	if t.reopen != nil && t.Operator != nil {
		t.Operator.Open()
	}
	t.reopenPage()
	return nil
}

// After ends the game when a page asks it to.
func (t *Attendant) After(now *play.View, _ hw.Load) session.Overlay {
	const turn = 10 * time.Second
	t.ticks++
	if now.Request == play.Exit && t.Operator == nil {
		t.leaving = ToSwitchOff
	}
	if t.leaving != Staying && t.Leave != nil {
		t.Leave()
	}
	t.followCode()
	overlay := session.Overlay{Ends: t.leaving != Staying}
	isBetweenRides := t.touring || now.State == play.Start
	overlay.Warning = t.guardPowerButton(!isBetweenRides && now.State != play.Summary)
	if overlay.Warning != "" && now.Host.Dark { // closing time is when the button is pressed
		overlay.Host = new(now.Host)
		overlay.Host.Dark = false
	}
	isWelcoming := gametime.At(t.ticks) < welcomeTime && isBetweenRides && !now.Menu.Page
	t.pairing.keepOn(isWelcoming && t.padName() == "", t.Appliance, t.Operator != nil)
	if !isWelcoming || now.Warning != "" || overlay.Warning != "" {
		return overlay
	}
	if lines := t.welcome(); len(lines) > 0 {
		overlay.Warning = lines[int(gametime.At(t.ticks)/turn)%len(lines)]
	}
	return overlay
}

// followCode stores that the code has been shown before it shows it, so that no later start can show it to visitors.
func (t *Attendant) followCode() {
	if t.Operator == nil {
		return
	}
	hasMadeItsOwn := t.Operator.SetCode != nil && len(t.Operator.Code) > 0
	if hasMadeItsOwn && !t.chosen.KnowsCode {
		t.showsCode = t.noteCodeIsKnown()
	}
	if t.Operator.IsOpen() {
		t.showsCode = false
	}
}

// welcome returns the lines that take turns on the screen.
func (t *Attendant) welcome() []string {
	lines, hasPad := t.warnings(), t.padName() != ""
	switch {
	case t.Operator == nil && !hasPad:
		return append(lines, t.Say("pairing.unasked"))
	case t.showsCode && hasPad:
		return append(lines, t.Say("code.first", "code", t.Operator.CodeInWords()))
	}
	return lines
}

// Close is [Menu.Close], and stops pairing too.
func (t *Attendant) Close() Leaving {
	t.pairing.end()
	return t.Menu.Close()
}

// noteCodeIsKnown reports whether it could store that.
func (m *Menu) noteCodeIsKnown() bool {
	err := m.choose(func(c *choices) { c.KnowsCode = true })
	if err != nil {
		m.chosen.KnowsCode = true
		m.Log.Warn("cannot store that the operator knows the code", "error", err)
	}
	return err == nil
}

func (m *Menu) reopenPage() {
	if open := m.reopen; open != nil {
		m.reopen = nil
		open(m)
	}
}

// warnings are what the screen says at a start.
func (m *Menu) warnings() (all []string) {
	for _, fault := range m.inUse.passedOver {
		all = append(all, m.Say("appliance.passed_over", "cause", m.fault(fault)))
	}
	if failed := m.inUse.system.FailedUpdate; failed != "" {
		all = append(all, m.Say("appliance.failed_update", "version", failed))
	}
	return all
}
