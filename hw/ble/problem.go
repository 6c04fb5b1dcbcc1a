package ble

import (
	"errors"
	"fmt"

	"pedalvale/hw/ble/internal/bluez"
)

var (
	errLost     = errors.New("the link is lost")
	errSilent   = errors.New("the device is silent")
	errDeaf     = errors.New("the bike takes no commands")
	errUnusable = errors.New("the device has no service of use")
	errMisnamed = fmt.Errorf("%w in the dialect named", errUnusable)
)

// explain says in one line, for the rider, why there is no connection.
func explain(err error, title string) string {
	var fault bluez.Fault
	switch {
	case errors.As(err, &fault):
		return fault.Error()
	case errors.Is(err, errMisnamed):
		return title + " lacks the names or the pipes that this dialect gives under bluetooth: try --bike ble, or add its own to a copy of the dialect"
	case errors.Is(err, errUnusable):
		return title + " offers no readings that the game can use: choose another device, or if it is a bike, see `pedalvale bike report`"
	case errors.Is(err, errDeaf):
		return unconfirmed(title)
	case errors.Is(err, errSilent):
		return title + " has gone silent: connecting again"
	case errors.Is(err, errLost):
		return searchingFor(title)
	}
	if reason := cleanName(bluez.Reason(err)); reason != "" {
		title += " (" + reason + ")"
	}
	return "could not connect to " + title + ": trying again; move it nearer, or switch it off and on"
}

func notAnsweringAsABike(title, dialect string) string {
	return fmt.Sprintf("%s does not answer as %s bikes do: pedal, or press start on its console. A treadmill is never started", title, dialect)
}

func unconfirmed(title string) string {
	return title + " does not confirm its load: stop pedalling, and if this lasts switch it off and on"
}

func searchingFor(title string) string {
	return "looking for " + title + ": switch it on, and close any other app that uses it"
}

func claimedElsewhere(title string) string {
	return title + " is in use by another Pedalvale on this computer: close that one"
}
