package dialect

import (
	"regexp"
	"strings"
	"time"
)

// Bluetooth is how a dialect's bikes are known and reached there.
type Bluetooth struct {
	// Names are how the bikes' names begin, in any letter case. A # stands for any digit.
	Names []string `yaml:"names,required"`
	// Pipes are tried in order.
	Pipes []Pipe `yaml:"pipes,required"`
	// LoadGap is the least time between two loads. A drop to the minimum does not wait for it.
	LoadGap time.Duration `yaml:"load_gap" min:"0s" max:"2s"`

	names *regexp.Regexp
}

// Pipe is the two GATT characteristics that carry a dialect's bytes. Their UUIDs
// are in lower case, and have four digits if they have a short form.
type Pipe struct {
	Write  string `yaml:"write,required"`
	Notify string `yaml:"notify,required"`
}

// IsNameOfBike reports whether a Bluetooth device of this name may speak d.
func (d *Dialect) IsNameOfBike(name string) bool {
	return d.Bluetooth != nil && d.Bluetooth.names.MatchString(name)
}

var (
	longUUID  = regexp.MustCompile(`^0000([0-9a-f]{4})-0000-1000-8000-00805f9b34fb$`)
	validUUID = regexp.MustCompile(`^([0-9a-f]{4}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$`)
)

// ShortUUID returns a UUID in the form that a [Pipe] has.
func ShortUUID(uuid string) string {
	return longUUID.ReplaceAllString(strings.TrimPrefix(strings.ToLower(uuid), "0x"), "$1")
}
