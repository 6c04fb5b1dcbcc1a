package serialbike

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pedalvale/internal/base/system"
)

// strangers are devices that a probe could upset, if only by opening the port,
// which resets many boards. Each is known by words in its name, by its USB
// vendor, or by its driver.
var strangers = []struct {
	doubt string
	words *regexp.Regexp
	marks string
}{
	{"a braille display", words(`braille\w*|baum|handy ?tech|humanware|papenmeier`), "0904 0921 1fe4 1c71 0f4e"},
	{"a UPS", words(`ups|american power|cyberpower|eaton|powercom`), "051d 0463 0764 0d9f"},
	{"a GPS receiver", words(`gps|gnss|u.?blox|garmin|sirf`), "1546 091e garmin_gps"},
	{"a 3D printer", words(`3d|printer|prusa\w*|marlin|klipper|creality|ultimaker|duet|smoothie\w*`), "2c99"},
	{"a Zigbee or Z-Wave stick", words(`zigbee|z.?wave|conbee|sonoff|skyconnect|zbt|slzb|cc2531|cc2652\w*|hubz`), "1cf1 0658"},
	{"an ANT+ stick", words(`ant|dynastream`), "0fcf"},
	{"a modem", words(`modem|lte|gsm|wwan|broadband|quectel|huawei|zte|simcom|telit|fibocom|sierra`), "option option1 qcserial sierra qcaux"},
	{"an Arduino or like board", words(`arduino|teensy\w*|adafruit|micropython|espressif|pico|st.?link|j.?link|jtag`), "2341 2a03 239a 303a 2e8a"},
}

var bikeMakers = words(`kettler|daum|ergoline|ergoselect|tunturi|ergometer|e?bike`)

func words(choices string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(` + choices + `)\b`) }

// doubt says why the port is not to be probed, given all that it calls itself.
func (t tty) doubt(name string) string {
	switch {
	case t.isConsole():
		return "the kernel's console"
	case t.isLocked():
		return "locked by another program"
	case bikeMakers.MatchString(name):
		return ""
	}
	for _, s := range strangers {
		if s.words.MatchString(name) {
			return s.doubt
		}
	}
	vendor, driver := t.usb("idVendor"), t.driver()
	for _, s := range strangers {
		if marks := strings.Fields(s.marks); slices.Contains(marks, vendor) || slices.Contains(marks, driver) {
			return s.doubt
		}
	}
	if driver == "cdc_acm" || strings.HasPrefix(t.name, "ttyACM") {
		return "a USB modem or board (CDC-ACM)"
	}
	return ""
}

// isLocked looks for the lock file that terminal programs leave, and passes over one whose maker has ended.
func (t tty) isLocked() bool {
	return slices.ContainsFunc([]string{"run/lock", "var/lock"}, func(folder string) bool {
		path := filepath.Join(t.root, folder, "LCK.."+t.name)
		if _, err := os.Stat(path); err != nil {
			return false
		}
		first, _, _ := strings.Cut(attribute(path), " ")
		pid, err := strconv.Atoi(first)
		return err != nil || pid <= 0 || !system.HasEnded(pid)
	})
}
