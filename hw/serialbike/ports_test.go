package serialbike

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// deviceTree is a make-believe root, with plain files for devices.
type deviceTree struct {
	t    *testing.T
	root string
}

func (d deviceTree) file(name, text string) {
	path := filepath.Join(d.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text+"\n"), 0o644)); err != nil {
		d.t.Fatal(err)
	}
}

func (d deviceTree) link(name, to string) {
	path := filepath.Join(d.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.Symlink(to, path)); err != nil {
		d.t.Fatal(err)
	}
}

func (d deviceTree) uart(name, kind string) {
	d.file("dev/"+name, "")
	d.file("sys/class/tty/"+name+"/type", kind)
	d.file("sys/class/tty/"+name+"/device/uevent", "")
}

func (d deviceTree) usb(name, driver, vendor, product string) {
	device := "sys/devices/usb1/" + name
	port := device + "/1.0"
	if driver != "cdc_acm" {
		port += "/" + name
	}
	d.file("dev/"+name, "")
	d.file(device+"/idVendor", vendor)
	d.file(device+"/product", product)
	d.link(port+"/driver", "../drivers/"+driver)
	d.link("sys/class/tty/"+name+"/device", filepath.Join(d.root, port))
}

func TestPortsAreNamedAndDoubted(t *testing.T) {
	d := deviceTree{t, t.TempDir()}
	d.uart("ttyS0", "4")
	d.uart("ttyS1", "4")
	d.uart("ttyS2", "0")
	d.uart("ttyS3", "4")
	d.uart("ttyS4", "4")
	d.file("sys/class/tty/console/active", "tty0 ttyS0")
	d.file("run/lock/LCK..ttyS3", fmt.Sprintf("%10d", os.Getpid()))
	d.file("run/lock/LCK..ttyS4", "2147483000") // above any pid
	d.file("dev/tty1", "")
	d.file("sys/class/tty/tty1/dev", "4:1")
	d.file("dev/rfcomm0", "")
	d.usb("ttyUSB0", "ftdi_sio", "0403", "FT232R\x1b USB UART")
	d.usb("ttyUSB1", "ch341-uart", "1a86", "")
	d.usb("ttyUSB2", "option1", "2c7c", "EG25-G")
	d.usb("ttyUSB3", "cp210x", "10c4", "Sonoff Zigbee 3.0 USB Dongle Plus")
	d.usb("ttyUSB4", "ftdi_sio", "051d", "")
	d.usb("ttyUSB5", "ftdi_sio", "0403", "Braille Display")
	d.usb("ttyACM0", "cdc_acm", "2341", "Uno")
	d.usb("ttyACM1", "cdc_acm", "1546", "u-blox 7 - GPS/GNSS Receiver")
	d.usb("ttyACM2", "cdc_acm", "2c99", "Original Prusa i3 MK3")
	d.usb("ttyACM3", "cdc_acm", "1234", "Widget")
	d.usb("ttyACM4", "cdc_acm", "1234", "KETTLER Racer")
	d.link("dev/serial/by-id/usb-FTDI_A1-if00-port0", "../../ttyUSB0")
	d.link("dev/serial/by-id/usb-Gone-if00", "../../ttyUSB9")
	d.link("dev/serial/by-path/pci-usb-0:1", "../../ttyUSB0")
	d.link("dev/serial/by-path/pci-usb-0:2", "../../ttyUSB1")

	ports, err := Ports(d.root)
	var got []string
	for _, p := range ports {
		got = append(got, strings.Join([]string{strings.TrimPrefix(p.Path, d.root+"/dev/"), filepath.Base(p.Device), p.Description, p.Doubt}, "|"))
	}
	want := []string{
		"rfcomm0|rfcomm0|Bluetooth serial link|",
		"serial/by-id/usb-FTDI_A1-if00-port0|ttyUSB0|FT232R USB UART|",
		"serial/by-path/pci-usb-0:2|ttyUSB1|USB serial adapter|",
		"ttyACM0|ttyACM0|Uno|an Arduino or like board",
		"ttyACM1|ttyACM1|u-blox 7 - GPS/GNSS Receiver|a GPS receiver",
		"ttyACM2|ttyACM2|Original Prusa i3 MK3|a 3D printer",
		"ttyACM3|ttyACM3|Widget|a USB modem or board (CDC-ACM)",
		"ttyACM4|ttyACM4|KETTLER Racer|",
		"ttyS0|ttyS0|built-in serial port|the kernel's console",
		"ttyS1|ttyS1|built-in serial port|",
		"ttyS3|ttyS3|built-in serial port|locked by another program",
		"ttyS4|ttyS4|built-in serial port|",
		"ttyUSB2|ttyUSB2|EG25-G|a modem",
		"ttyUSB3|ttyUSB3|Sonoff Zigbee 3.0 USB Dongle Plus|a Zigbee or Z-Wave stick",
		"ttyUSB4|ttyUSB4|USB serial adapter|a UPS",
		"ttyUSB5|ttyUSB5|Braille Display|a braille display",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("%v:\n%s", err, strings.Join(got, "\n"))
	}
	for from, to := range map[string]string{
		"ttyUSB0": "serial/by-id/usb-FTDI_A1-if00-port0", "ttyUSB1": "serial/by-path/pci-usb-0:2", "ttyS1": "ttyS1", "absent": "absent",
	} {
		if got := StableName(d.root, d.root+"/dev/"+from); got != d.root+"/dev/"+to {
			t.Errorf("%s is best called %s", from, got)
		}
	}
}

func TestPortsOfARootWithOnlyLinks(t *testing.T) {
	root := t.TempDir()
	if ports, err := Ports(root); len(ports) > 0 || err != nil {
		t.Errorf("in an empty root: %v, %v", ports, err)
	}
	if _, err := Ports(filepath.Join(root, "absent")); err == nil {
		t.Error("no error for a root that is not there")
	}
	byID := filepath.Join(root, "dev/serial/by-id")
	if err := os.MkdirAll(byID, 0o755); err != nil {
		t.Fatal(err)
	}
	e := emulate(t, builtIn(t, "daum"), byID+"/usb-Prolific_USB-Serial-if00-port0")
	emulate(t, builtIn(t, "daum"), byID+"/usb-u-blox_AG_GNSS_receiver-if00")
	ports, err := Ports(root)
	if err != nil || len(ports) != 2 {
		t.Fatal(ports, err)
	}
	bike := ports[0]
	if bike.Description != "Prolific USB-Serial" || bike.Doubt != "" || bike.CheckAccess() != nil || StableName(root, bike.Device) != bike.Path || ports[1].Doubt != "a GPS receiver" {
		t.Errorf("%+v; access: %v", ports, bike.CheckAccess())
	}
	e.Close()
	if err := bike.CheckAccess(); err == nil || !strings.Contains(err.Error(), "plug the bike in") {
		t.Errorf("once unplugged: %v", err)
	}
}

func TestAccessSaysHowToGetPermission(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root is never refused")
	}
	link := filepath.Join(t.TempDir(), "bike")
	emulate(t, builtIn(t, "daum"), link)
	if err := os.Chmod(link, 0o400); err != nil {
		t.Fatal(err)
	}
	if err := (Port{Path: link}).CheckAccess(); err == nil || !strings.Contains(err.Error(), "no permission to use "+link+"; have its owner") {
		t.Error(err)
	}
}
