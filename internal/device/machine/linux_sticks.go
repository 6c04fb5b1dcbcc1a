package machine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

const (
	udisks     = "org.freedesktop.UDisks2"
	udisksPath = "/org/freedesktop/UDisks2"
	filesystem = udisks + ".Filesystem"
)

// ErrStickGone means that a stick was pulled out.
var ErrStickGone = errors.New("the stick is no longer plugged in")

// Sticks implements [Drives].
func (Linux) Sticks(ctx context.Context) ([]Stick, error) {
	disks, err := dial(udisks)
	if err != nil {
		return nil, err
	}
	defer disks.Close()
	all, err := disks.objects(ctx, udisksPath)
	return sticksAmong(all), err
}

// sticksAmong goes by UDisks's hints. The image's udev rules hide an appliance's own partitions.
func sticksAmong(all objects) []Stick {
	var sticks []Stick
	for path, object := range all {
		block := object[udisks+".Block"]
		_, mountable := object[filesystem]
		if !mountable || property[bool](block, "HintSystem") || property[bool](block, "HintIgnore") {
			continue
		}
		drive := all[property[dbus.ObjectPath](block, "Drive")][udisks+".Drive"]
		maker := strings.TrimSpace(property[string](drive, "Vendor") + " " + property[string](drive, "Model"))
		sticks = append(sticks, Stick{
			ID:    string(path),
			Name:  cmp.Or(property[string](block, "IdLabel"), maker, "USB"),
			Bytes: int64(property[uint64](block, "Size")),
		})
	}
	slices.SortFunc(sticks, func(a, b Stick) int { return cmp.Compare(a.ID, b.ID) })
	return sticks
}

// Mount implements [Drives].
func (Linux) Mount(ctx context.Context, stick Stick) (string, error) {
	disks, err := dial(udisks)
	if err != nil {
		return "", err
	}
	defer disks.Close()
	dir, err := mountPoint(ctx, disks, stick)
	if err != nil || dir != "" {
		return dir, err
	}
	if err := disks.call(ctx, dbus.ObjectPath(stick.ID), filesystem+".Mount", properties{}).Store(&dir); err != nil {
		return "", fmt.Errorf("the stick %s cannot be read: %w", stick.Name, err)
	}
	return dir, nil
}

// Unmount implements [Drives].
func (Linux) Unmount(ctx context.Context, stick Stick) error {
	disks, err := dial(udisks)
	if err != nil {
		return err
	}
	defer disks.Close()
	dir, err := mountPoint(ctx, disks, stick)
	if err != nil || dir == "" {
		return err
	}
	return disks.call(ctx, dbus.ObjectPath(stick.ID), filesystem+".Unmount", properties{}).Err
}

// mountPoint is empty for a stick that is not mounted.
func mountPoint(ctx context.Context, disks service, stick Stick) (string, error) {
	all, err := disks.objects(ctx, udisksPath)
	if err != nil {
		return "", err
	}
	if !slices.Contains(sticksAmong(all), stick) {
		return "", ErrStickGone
	}
	points := property[[][]byte](all[dbus.ObjectPath(stick.ID)][filesystem], "MountPoints")
	if len(points) == 0 {
		return "", nil
	}
	return strings.TrimSuffix(string(points[0]), "\x00"), nil
}
