package appliance

import (
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// Rescue shows why the game cannot start, and leads to the pages that may mend that. It is a [session.Mode] over a backdrop.
type Rescue struct {
	session.Bystander
	*Menu
	Fault error
	// Code opens the pages of a kiosk. At home, any press does.
	Code config.KioskCode

	keypad kiosk.Keypad
	// idle is the ticks since the last press or task.
	idle int64
}

// Before starts the game again by itself, once no one has worked the pages for a while.
func (r *Rescue) Before(c hw.Controls) session.Request {
	const tryAfter, tryAfterPages = 30 * time.Second, 2 * time.Minute
	r.idle++
	if c.Pressed != 0 || r.IsBusy() {
		r.idle = 0
	}
	patience := tryAfter
	switch {
	case r.Depth() > 0:
		r.Pages.Take(c)
		patience = tryAfterPages
	case r.reopen != nil, r.inUse.Use != Kiosk && c.Pressed != 0, r.keypad.Opens(c.Pressed, r.Code):
		r.Push(r.page)
		r.reopenPage()
	}
	if gametime.At(r.idle) > patience {
		r.startAgain(nil)
	}
	return session.Request{}
}

// After shows the fault, or the pages.
func (r *Rescue) After(now *play.View, _ hw.Load) session.Overlay {
	overlay := session.Overlay{Ends: r.leaving != Staying, Warning: r.guardPowerButton(false)}
	if r.Depth() > 0 {
		overlay.Menu = new(r.Pages.Over(now))
		return overlay
	}
	card := &menus.Card{Title: r.Say("appliance.fault"), Text: r.fault(r.Fault), Footer: r.Say("appliance.fault_press")}
	if r.inUse.Use == Kiosk {
		card.Footer = r.Say("appliance.fault_code")
	}
	overlay.Host = &menus.Host{Bare: true, Card: card}
	return overlay
}

func (r *Rescue) page() menus.Content {
	return menus.Content{Sign: menus.Warning, Title: r.Say("appliance.fault"), Note: r.fault(r.Fault), Lines: []menus.Line{
		{Sign: menus.Reset, Label: r.Say("appliance.try_again"), Choose: func() { r.startAgain(nil) }},
		r.Link(menus.Appliance, r.Say("menu.appliance"), "", r.appliancePage),
		r.BackLine(),
	}}
}
