package fakebluez

import (
	"errors"
	"maps"

	"github.com/godbus/dbus/v5"
)

// request is a method call on an object that exists.
type request struct {
	client string
	path   dbus.ObjectPath
	object *object
	args   []any
}

type handler func(request) (any, *dbus.Error)

func (s *service) export() error {
	type options = map[string]dbus.Variant
	type tree = map[dbus.ObjectPath]map[string]options
	plain := func(h handler) any {
		return func(m dbus.Message) *dbus.Error { _, err := answer[any](s, m, h); return err }
	}
	var err error
	for iface, methods := range map[string]map[string]any{
		propertiesInterface: {
			"Get": func(m dbus.Message, _, _ string) (dbus.Variant, *dbus.Error) {
				return answer[dbus.Variant](s, m, s.get)
			},
			"Set": func(m dbus.Message, _, _ string, _ dbus.Variant) *dbus.Error {
				_, err := answer[any](s, m, s.prefer)
				return err
			},
		},
		adapterInterface: {
			"StartDiscovery": plain(s.startDiscovery),
			"StopDiscovery":  plain(s.stopDiscovery),
			// Every device here is of the one kind that a filter could ask for.
			"SetDiscoveryFilter": func(options) *dbus.Error { return nil },
		},
		deviceInterface: {"Connect": plain(s.connect), "Disconnect": plain(s.disconnect)},
		characteristicInterface: {
			"StartNotify": plain(s.startNotify),
			"StopNotify":  plain(s.stopNotify),
			"ReadValue":   func(m dbus.Message, _ options) ([]byte, *dbus.Error) { return answer[[]byte](s, m, s.read) },
			"WriteValue": func(m dbus.Message, _ []byte, _ options) *dbus.Error {
				_, err := answer[any](s, m, s.write)
				return err
			},
		},
	} {
		err = errors.Join(err, s.conn.ExportSubtreeMethodTable(methods, "/org/bluez", iface))
	}
	return errors.Join(err, s.conn.ExportMethodTable(map[string]any{
		"GetManagedObjects": func(m dbus.Message) (tree, *dbus.Error) { return answer[tree](s, m, s.list) },
	}, "/", managerInterface))
}

// answer applies a test's faults to a call, and then runs its handler under the lock.
func answer[T any](s *service, m dbus.Message, h handler) (value T, err *dbus.Error) {
	method, _ := m.Headers[dbus.FieldMember].Value().(string)
	r := request{args: m.Body}
	r.client, _ = m.Headers[dbus.FieldSender].Value().(string)
	r.path, _ = m.Headers[dbus.FieldPath].Value().(dbus.ObjectPath)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[method]++
	if thawed := s.frozen[method]; thawed != nil {
		s.mu.Unlock()
		select {
		case <-thawed:
		case <-s.conn.Context().Done():
		}
		s.mu.Lock()
	}
	s.reapLinks()
	if name := s.refusals[method]; name != "" {
		return value, dbus.NewError(name, nil)
	}
	if r.object = s.objects[r.path]; r.object == nil && r.path != "/" {
		return value, dbus.NewError("org.freedesktop.DBus.Error.UnknownObject", nil)
	}
	result, err := h(r)
	value, _ = result.(T)
	return value, err
}

func (s *service) list(request) (any, *dbus.Error) {
	tree := map[dbus.ObjectPath]map[string]map[string]dbus.Variant{}
	for path, o := range s.objects {
		tree[path] = map[string]map[string]dbus.Variant{o.iface: maps.Clone(o.properties)}
	}
	return tree, nil
}

func (s *service) get(r request) (any, *dbus.Error) {
	name, _ := r.args[1].(string)
	if value, has := r.object.properties[name]; has && r.args[0] == r.object.iface {
		return value, nil
	}
	return nil, dbus.NewError("org.freedesktop.DBus.Error.InvalidArgs", nil)
}

// prefer sets the one property that can be set. A test refuses "Set" for a BlueZ that lacks it.
func (s *service) prefer(r request) (any, *dbus.Error) {
	value, _ := r.args[2].(dbus.Variant)
	if r.args[1] != "PreferredBearer" || r.object.device == nil {
		return nil, dbus.NewError("org.freedesktop.DBus.Error.UnknownProperty", nil)
	}
	r.object.properties["PreferredBearer"] = value
	return nil, nil
}

func failure(name, text string) *dbus.Error {
	return dbus.NewError("org.bluez.Error."+name, []any{text})
}
