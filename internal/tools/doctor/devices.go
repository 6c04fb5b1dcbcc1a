package doctor

import (
	"context"
	"fmt"
	"os"

	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/bikes"
)

// Ports checks each serial port that may be a bike, without opening it.
func Ports(root string) (found []Finding) {
	const check = "ports"
	ports, err := serialbike.Ports(root)
	if err != nil {
		return []Finding{fromError(check, Warning, err, "name the bike's port with --port")}
	}
	for _, p := range ports {
		switch err := p.CheckAccess(); {
		case p.Doubt != "":
			found = append(found, Finding{check, OK, fmt.Sprintf("%s is left alone: %s", p.Path, p.Doubt), ""})
		case err != nil:
			found = append(found, fromError(check, Failure, err, "unplug the adapter, and plug it in again"))
		default:
			found = append(found, Finding{check, OK, fmt.Sprintf("%s (%s) can be opened", p.Path, p.Description), ""})
		}
	}
	if len(found) == 0 {
		return []Finding{{check, Warning, "there is no serial port",
			"for a serial bike, plug in its USB adapter; if that comes and goes in `sudo dmesg`, remove the package brltty, which takes some"}}
	}
	return found
}

// Bluetooth is a failure only if a device has been chosen that needs it.
func Bluetooth(ctx context.Context, f *bikes.Finder, needed bool) []Finding {
	const check = "bluetooth"
	err := f.Radio.Check(ctx)
	switch {
	case err == nil:
		return []Finding{{check, OK, "the adapter is on; `pedalvale bike list` shows what is in reach", ""}}
	case needed:
		return []Finding{fromError(check, Failure, err, "see `systemctl status bluetooth`")}
	}
	return []Finding{fromError(check, Warning, err, "see `systemctl status bluetooth`")}
}

// Bike checks the choice of bike, if there is one, as far as can be done without opening it.
func Bike(c bikes.Choice, dialects bikes.Dialects) []Finding {
	const check = "bike"
	if c.Kind == "" {
		return nil
	}
	if c.Kind != bikes.Bluetooth && c.Kind != bikes.BuiltIn.Kind {
		d, err := dialects.Load(c.Kind)
		switch _, absent := os.Stat(c.Port); {
		case err != nil:
			return []Finding{{check, Failure, err.Error(), `mend the dialect, or choose another bike under "Bike and pad" in the menu`}}
		case d.Unconfirmed:
			return []Finding{{check, Failure, "the loads of " + c.Kind + " have not been confirmed", "run `pedalvale bike check`; see docs/guides/tunturi.md"}}
		case d.Placeholder:
			return []Finding{{check, Warning, c.Kind + " is a placeholder that only the emulator speaks", "for a real bike, follow docs/guides/tunturi.md"}}
		case c.Port != "" && !c.IsBluetooth() && absent != nil:
			return []Finding{{check, Warning, fmt.Sprintf("%s is chosen, but there is no %s", c.Title(), c.Port), `plug it in, or choose another under "Bike and pad" in the menu`}}
		}
	}
	return []Finding{{check, OK, c.Title() + " is chosen", ""}}
}
