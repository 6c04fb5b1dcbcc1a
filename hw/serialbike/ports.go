package serialbike

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/system"
)

// Port is a serial port of this computer.
type Port struct {
	// Path is the most stable name: a link in /dev/serial/by-id, else one in by-path, else Device.
	Path string
	// Device is the file that Path leads to now.
	Device string
	// Description is what the port calls itself, or else its kind.
	Description string
	// Doubt is empty if the port may be a bike. Otherwise it says in a few words why it is not to be probed.
	Doubt string
}

// alwaysSerial matches devices that exist only while they have hardware, or a binding, behind them.
var alwaysSerial = regexp.MustCompile(`^(ttyUSB|ttyACM|rfcomm)\d+$`)

// Ports lists the serial ports under root, which is "/" but for tests, in order
// of Path. It reads names in dev, sys and the folders of lock files, and opens no port.
func Ports(root string) ([]Port, error) {
	devices, err := os.ReadDir(filepath.Join(root, "dev"))
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(root)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list the serial ports: %w", err)
	}
	names := stableNames(root)
	for _, entry := range devices {
		path := filepath.Join(root, "dev", entry.Name())
		if !alwaysSerial.MatchString(entry.Name()) && !(tty{root, entry.Name()}).hasHardware() {
			continue
		}
		if device, err := resolve(path); err == nil && names[device].path == "" {
			names[device] = portName{path: path, kernel: entry.Name()}
		}
	}
	var ports []Port
	for device, name := range names {
		t := tty{root, cmp.Or(name.kernel, filepath.Base(device))}
		description := cmp.Or(t.product(), name.described(), t.kind())
		ports = append(ports, Port{name.path, device, description, t.doubt(description + " " + name.described())})
	}
	slices.SortFunc(ports, func(a, b Port) int { return strings.Compare(a.Path, b.Path) })
	return ports, nil
}

// StableName returns the Path that [Ports] would give the port at path, or
// path itself if there is no link to it in dev/serial.
func StableName(root, path string) string {
	device, err := resolve(path)
	if err != nil {
		return path
	}
	return cmp.Or(stableNames(root)[device].path, path)
}

type portName struct{ path, kernel string }

// stableNames maps each device to the best of the links to it.
func stableNames(root string) map[string]portName {
	names := map[string]portName{}
	for _, folder := range []string{"by-id", "by-path"} {
		folder = filepath.Join(root, "dev", "serial", folder)
		links, _ := os.ReadDir(folder) // absent while nothing is plugged in
		for _, link := range links {
			path := filepath.Join(folder, link.Name())
			if device, err := resolve(path); err == nil && names[device].path == "" {
				names[device] = portName{path: path}
			}
		}
	}
	return names
}

var udevAffixes = regexp.MustCompile(`^usb-|-if\d+(-port\d+)?$`)

// described returns the words that udev put in a link's name, if any.
func (n portName) described() string {
	if filepath.Base(filepath.Dir(n.path)) != "by-id" {
		return ""
	}
	return printable(strings.ReplaceAll(udevAffixes.ReplaceAllString(filepath.Base(n.path), ""), "_", " "))
}

func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// CheckAccess returns nil if this user may open the port, or else one line that
// says why not and how to mend it. It does not open the port.
func (p Port) CheckAccess() error {
	info, err := os.Stat(p.Path)
	if err == nil {
		err = system.Access(p.Path, system.Read|system.Write)
	}
	if err == nil && info.Mode()&fs.ModeCharDevice == 0 {
		err = errNotSerial
	}
	if err != nil {
		return explainOpening(p.Path, err)
	}
	return nil
}
