package fakebluez

import (
	"context"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

func (s *service) connect(r request) (any, *dbus.Error) {
	o := r.object
	switch {
	case !s.powered:
		return nil, failure("NotReady", "Resource Not Ready")
	case o.link != nil:
		return nil, nil
	}
	if o.device.triesClassic() && o.properties["PreferredBearer"].Value() != "le" {
		return nil, failure("Failed", "br-connection-profile-unavailable")
	}
	if o.link = o.device.Connect(measureEvery); o.link == nil {
		return nil, failure("Failed", "le-connection-abort-by-local")
	}
	s.set(r.path, properties{"Connected": true})
	for uuid, characteristics := range o.link.services {
		path := r.path + dbus.ObjectPath("/service"+uuid[:4])
		s.add(path, &object{iface: serviceInterface}, properties{"UUID": longUUID(uuid)})
		for _, uuid := range characteristics {
			c := &object{iface: characteristicInterface, link: o.link, uuid: uuid, listeners: map[string]bool{}}
			s.add(path+dbus.ObjectPath("/char"+strings.ReplaceAll(uuid, "-", "")), c, properties{"UUID": longUUID(uuid), "Flags": o.device.flags(uuid)})
		}
	}
	s.set(r.path, properties{"ServicesResolved": true})
	return nil, nil
}

func (s *service) disconnect(r request) (any, *dbus.Error) {
	if r.object.link != nil {
		r.object.link.Close(context.Background())
	}
	s.reapLinks()
	return nil, nil
}

// reapLinks tells the bus of the links that have ended.
func (s *service) reapLinks() {
	for path, o := range s.objects {
		if o.device == nil || o.link == nil {
			continue
		}
		select {
		case <-o.link.lost:
			o.link = nil
			s.removeUnder(path + "/")
			s.set(path, properties{"Connected": false, "ServicesResolved": false})
		default:
		}
	}
}

func (s *service) read(r request) (any, *dbus.Error) {
	value, err := r.object.link.Read(context.Background(), r.object.uuid)
	return value, failureOf(err)
}

func (s *service) write(r request) (any, *dbus.Error) {
	value, _ := r.args[0].([]byte)
	options, _ := r.args[1].(map[string]dbus.Variant)
	needed := "write"
	if options["type"].Value() == "command" {
		needed = "write-without-response"
	}
	if !slices.Contains(r.object.link.device.flags(r.object.uuid), needed) {
		return nil, failureOf(errNotSupported)
	}
	return nil, failureOf(r.object.link.Write(context.Background(), r.object.uuid, value))
}

func (s *service) startNotify(r request) (any, *dbus.Error) {
	r.object.listeners[r.client] = true
	return nil, failureOf(r.object.link.Subscribe(context.Background(), r.object.uuid, func(value []byte) {
		s.emit(r.path, propertiesInterface+".PropertiesChanged", characteristicInterface, variants(properties{"Value": value}), []string{})
	}))
}

func (s *service) stopNotify(r request) (any, *dbus.Error) {
	o := r.object
	if !o.listeners[r.client] {
		return nil, failure("Failed", "No notify session started")
	}
	if delete(o.listeners, r.client); len(o.listeners) > 0 {
		return nil, nil
	}
	return nil, failureOf(o.link.Subscribe(context.Background(), o.uuid, nil))
}

func failureOf(err error) *dbus.Error {
	if err == nil {
		return nil
	}
	return failure("Failed", err.Error())
}
