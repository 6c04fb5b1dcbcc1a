package fakebluez

import (
	"strings"

	"github.com/godbus/dbus/v5"
)

func (s *service) plug(name string) {
	s.dropAll()
	s.removeUnder("/")
	if s.adapter = ""; name != "" {
		s.adapter = dbus.ObjectPath("/org/bluez/" + name)
		s.add(s.adapter, &object{iface: adapterInterface}, properties{"Address": "02:00:00:00:00:01", "Powered": s.powered, "Discovering": false})
	}
}

func (s *service) power(on bool) {
	if s.powered = on; s.adapter == "" {
		return
	}
	changes := properties{"Powered": on}
	if !on {
		s.dropAll()
		changes["Discovering"] = false
	}
	s.set(s.adapter, changes)
}

func (s *service) dropAll() {
	clear(s.scanners)
	for _, o := range s.objects {
		if o.device != nil && o.link != nil {
			o.device.DropLink()
		}
	}
	s.reapLinks()
}

func (s *service) startDiscovery(r request) (any, *dbus.Error) {
	switch {
	case !s.powered:
		return nil, failure("NotReady", "Resource Not Ready")
	case s.scanners[r.client]:
		return nil, failure("InProgress", "Operation already in progress")
	}
	s.scanners[r.client] = true
	s.set(s.adapter, properties{"Discovering": true})
	return nil, nil
}

func (s *service) stopDiscovery(r request) (any, *dbus.Error) {
	if !s.scanners[r.client] {
		return nil, failure("Failed", "No discovery started")
	}
	if delete(s.scanners, r.client); len(s.scanners) > 0 {
		return nil, nil
	}
	for path, o := range s.objects {
		if _, heard := o.properties["RSSI"]; heard {
			delete(o.properties, "RSSI")
			s.emit(path, propertiesInterface+".PropertiesChanged", o.iface, variants(nil), []string{"RSSI"})
		}
	}
	s.set(s.adapter, properties{"Discovering": false})
	return nil, nil
}

// advertise tells of each device in reach, with a signal that wavers as a real one does.
func (s *service) advertise() {
	const strong, weaker = int16(-60), int16(-61)
	for _, d := range s.devices {
		path := s.adapter + dbus.ObjectPath("/dev_"+strings.ReplaceAll(d.address, ":", "_"))
		switch o := s.objects[path]; {
		case len(s.scanners) == 0 || !d.Advertising():
		case o == nil:
			s.add(path, &object{iface: deviceInterface, device: d}, advertisement(d, strong))
		case o.properties["RSSI"].Value() == strong:
			s.set(path, properties{"RSSI": weaker})
		default:
			s.set(path, properties{"RSSI": strong})
		}
	}
}

func advertisement(d *Device, rssi int16) properties {
	p := properties{"Address": d.address, "AddressType": "random", "Connected": false, "ServicesResolved": false, "RSSI": rssi}
	if data := d.makersData(); data != nil {
		p["ManufacturerData"] = map[uint16]dbus.Variant{0x0059: dbus.MakeVariant(data)}
	}
	uuids := []string{}
	for _, uuid := range d.serviceUUIDs() {
		uuids = append(uuids, longUUID(uuid))
		if uuid == machineService {
			p["ServiceData"] = variants(properties{longUUID(uuid): d.kind.advertisedData()})
		}
	}
	if p["UUIDs"] = uuids; d.name != "" {
		p["Name"] = d.name
	}
	return p
}

func longUUID(uuid string) string {
	if len(uuid) > 4 {
		return uuid
	}
	return "0000" + uuid + "-0000-1000-8000-00805f9b34fb"
}
