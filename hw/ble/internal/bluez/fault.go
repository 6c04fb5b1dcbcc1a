package bluez

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/godbus/dbus/v5"
)

// Fault is trouble with the computer's Bluetooth, and not with a device. Its text says what mends it.
type Fault string

func (f Fault) Error() string { return string(f) }

var (
	errNoBus      error = Fault("Bluetooth needs the system D-Bus, which is not running; run `sudo systemctl start dbus`")
	errNoBlueZ    error = Fault("Bluetooth's service is not running; run `sudo apt install bluez && sudo systemctl enable --now bluetooth`")
	errNoAdapter  error = Fault("there is no Bluetooth adapter; plug one in, and see that `bluetoothctl list` shows it")
	errPoweredOff error = Fault("Bluetooth is switched off; run `rfkill unblock bluetooth && bluetoothctl power on`")
	errDenied     error = Fault("this user may not use Bluetooth; run `sudo usermod -aG bluetooth $USER`, and log in again")
	errFrozen     error = Fault("Bluetooth's service does not answer; run `sudo systemctl restart bluetooth`")
	errCannotScan error = Fault("the Bluetooth adapter will not scan; run `bluetoothctl power off && bluetoothctl power on`")

	errClassic error = Fault("Bluetooth's service calls this device over classic Bluetooth, where it gives no readings; " +
		"set `ControllerMode = le` in /etc/bluetooth/main.conf, which turns classic headphones and pads off, and run `sudo systemctl restart bluetooth`")

	errInterrupted = errors.New("a Bluetooth call was cut short")
)

// explain turns the failure of a call on BlueZ itself into a Fault.
func explain(err error) error {
	var fault Fault
	var refusal dbus.Error
	switch {
	case err == nil, errors.Is(err, context.Canceled), errors.As(err, &fault):
		return err
	case errors.Is(err, context.DeadlineExceeded):
		return errFrozen
	case !errors.As(err, &refusal):
		return errNoBus
	case isDenial(err):
		return errDenied
	case strings.HasSuffix(refusal.Name, ".LimitsExceeded"):
		return errFrozen
	}
	return errNoBlueZ
}

// Reason returns BlueZ's own words for a failure, or "" if it gave none.
func Reason(err error) string {
	refusal, isRefusal := errors.AsType[dbus.Error](err)
	if !isRefusal {
		return ""
	}
	return refusal.Error()
}

// wentByClassic reports whether a connection failed over classic Bluetooth, which BlueZ prefers for a device that has both kinds.
func wentByClassic(err error) bool {
	// BlueZ says this of either kind, if the link drops or another program disconnects while it connects.
	const cancelled = "br-connection-canceled"
	reason := Reason(err)
	return strings.HasPrefix(reason, "br-connection-") && reason != cancelled
}

func explainNoBus(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return errDenied
	}
	return errNoBus
}

func isDenial(err error) bool {
	var refusal dbus.Error
	return errors.As(err, &refusal) && refusal.Name == "org.freedesktop.DBus.Error.AccessDenied"
}
