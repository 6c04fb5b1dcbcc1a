package doctor

import (
	"fmt"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
)

// KioskCode gives the code that a kiosk has made for itself, as controls and as a pad's buttons. Where there is no kiosk, it has nothing to say.
func KioskCode(code config.KioskCode, unread error, bindings hw.Bindings) []Finding {
	if unread != nil {
		return []Finding{fromError("kiosk", Warning, unread, "start the kiosk, which makes a new code")}
	}
	if len(code) == 0 {
		return nil
	}
	var controls, buttons []string
	for _, control := range code {
		controls = append(controls, control.String())
		buttons = append(buttons, padButton(control, bindings))
	}
	found := fmt.Sprintf("the operator's code is %s\non a pad, press %s", strings.Join(controls, ", "), strings.Join(buttons, ", "))
	return []Finding{{Check: "kiosk", Verdict: OK, Found: found}}
}

func padButton(control hw.Control, bindings hw.Bindings) string {
	i := slices.IndexFunc(bindings[control], func(b hw.Binding) bool { return b.Device == "pad" })
	if i < 0 {
		return "(" + control.String() + ")"
	}
	return strings.NewReplacer("LEFTSHOULDER", "LB", "RIGHTSHOULDER", "RB").Replace(strings.ToUpper(bindings[control][i].Input))
}
