package bluez

import (
	"context"
	"path"

	"tinygo.org/x/bluetooth"

	"pedalvale/hw/dialect"
)

type handle = bluetooth.DeviceCharacteristic

// library returns a handle for one scan or one link, since the library's handles have no lock.
func (a adapter) library() (*bluetooth.Adapter, error) {
	handle := bluetooth.NewAdapter(path.Base(string(a.path)))
	return handle, handle.Enable()
}

// libraryCharacteristics keeps the first of any that share a UUID.
func (l *Link) libraryCharacteristics() (map[string]Characteristic, error) {
	mac, err := bluetooth.ParseMAC(l.address)
	if err != nil {
		return nil, err
	}
	handle, err := l.adapter.library()
	if err != nil {
		return nil, err
	}
	device, err := handle.Connect(bluetooth.Address{MACAddress: bluetooth.MACAddress{MAC: mac}}, bluetooth.ConnectionParams{})
	if err != nil {
		return nil, err
	}
	services, err := device.DiscoverServices(nil)
	if err != nil {
		return nil, err
	}
	found := map[string]Characteristic{}
	for _, s := range services {
		characteristics, err := s.DiscoverCharacteristics(nil)
		if err != nil {
			return nil, err
		}
		for _, c := range characteristics {
			uuid := dialect.ShortUUID(c.UUID().String())
			if _, taken := found[uuid]; !taken {
				found[uuid] = Characteristic{Service: dialect.ShortUUID(s.UUID().String()), UUID: uuid, handle: c}
			}
		}
	}
	return found, nil
}

// libraryScan returns at the first thing that it hears after ctx has ended.
func (a adapter) libraryScan(ctx context.Context, report func(Sighting)) error {
	handle, err := a.library()
	if err != nil {
		return err
	}
	return handle.Scan(func(_ *bluetooth.Adapter, result bluetooth.ScanResult) {
		if ctx.Err() != nil {
			_ = handle.StopScan() // it fails only when there is no scan
		} else if result.Address.MAC != (bluetooth.MAC{}) {
			report(sightingOf(result))
		}
	})
}

func sightingOf(result bluetooth.ScanResult) Sighting {
	s := Sighting{Address: result.Address.String(), Name: result.LocalName(), RSSI: int(result.RSSI), Services: map[string][]byte{}}
	for _, uuid := range result.ServiceUUIDs() {
		s.Services[dialect.ShortUUID(uuid.String())] = nil
	}
	for _, element := range result.ServiceData() {
		s.Services[dialect.ShortUUID(element.UUID.String())] = element.Data
	}
	return s
}
