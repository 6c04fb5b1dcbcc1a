package launch

import (
	"context"
	"errors"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// showFault keeps an error on the screen, with the built-in settings, and reports whether to try again: as
// soon as a file that was at fault is mended, and otherwise after a while. With --for, it ends with the error.
func (c kioskRun) showFault(ctx context.Context, fault error) (again bool, err error) {
	const lookEvery, tryAfter = 2 * time.Second, 30 * time.Second
	o := &session.Options{Setup: play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}, Alerts: &session.Alerts{Notice: c.Notice}}
	o.Setup.Settings.Display.Fullscreen = true
	o.Setup.Settings.Sound.Volume = 0
	c.Screen.apply(&o.Setup.Settings.Display)
	window, err := c.Screen.open(o, false)
	if err != nil {
		return false, errors.Join(fault, err)
	}
	defer window.Close()
	window.Unclosable = true
	c.dog.watch(window, true)
	filesFail := func() bool {
		_, _, err := c.read()
		return err != nil
	}
	inFile := filesFail()
	card := &menus.Card{Title: o.Setup.Words.Say("kiosk.fault"), Text: fault.Error(), Footer: o.Setup.Words.Say("kiosk.tries_again")}
	_, err = beside(ctx, window, func(ctx context.Context) (session.Outcome, error) {
		return session.Outcome{}, session.Announce(ctx, o.Setup, o.Devices, card, func(now *play.View) bool {
			c.dog.feed()
			switch shown := gametime.At(now.Tick); {
			case c.For > 0 && shown >= c.For:
				if c.Screen.Screenshot != "" {
					window.Capture(now, c.Screen.Screenshot)
				}
				return false
			case shown%lookEvery == 0:
				again = inFile && !filesFail() || !inFile && shown >= tryAfter
			}
			return !again
		})
	})
	return again && err == nil, errors.Join(fault, err)
}
