package bluez

import (
	"maps"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"

	"pedalvale/hw/dialect"
)

// Characteristic is one of a device's. UUIDs are as [dialect.ShortUUID] gives them.
type Characteristic struct {
	Service, UUID string
	// Flags are BlueZ's words for what can be done with it, such as "read" and "notify".
	Flags []string

	path   dbus.ObjectPath
	handle handle
}

// takesOnlyCommands reports whether a write must ask for no response.
func (c Characteristic) takesOnlyCommands() bool {
	return slices.Contains(c.Flags, "write-without-response") && !slices.Contains(c.Flags, "write")
}

// discoverCharacteristics joins the library's handles to the paths and flags that it keeps to itself.
func (l *Link) discoverCharacteristics() (map[string]Characteristic, error) {
	found, err := l.libraryCharacteristics()
	if err != nil {
		return nil, err
	}
	tree, err := objectsOn(l.adapter.bus)
	if err != nil {
		return nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(tree)) {
		properties := tree[path][characteristicInterface]
		uuid, _ := properties["UUID"].Value().(string)
		c, known := found[dialect.ShortUUID(uuid)]
		if known && c.path == "" && strings.HasPrefix(string(path), string(l.path)+"/") {
			c.path = path
			c.Flags, _ = properties["Flags"].Value().([]string)
			found[c.UUID] = c
		}
	}
	return found, nil
}
