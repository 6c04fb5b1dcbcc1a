package bluez

import (
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestOnlyAFailureOfClassicBluetoothIsBlamedOnIt(t *testing.T) {
	for reason, want := range map[string]bool{
		"br-connection-profile-unavailable": true,
		"br-connection-page-timeout":        true,
		"br-connection-canceled":            false,
		"le-connection-abort-by-local":      false,
	} {
		failure := dbus.Error{Name: "org.bluez.Error.Failed", Body: []any{reason}}
		if got := wentByClassic(failure); got != want {
			t.Errorf("%s is blamed on classic Bluetooth: %t", reason, got)
		}
	}
}
