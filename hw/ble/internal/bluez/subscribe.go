package bluez

import (
	"context"

	"github.com/godbus/dbus/v5"
)

// signalRoom keeps signals in order: the bus client hands those for which there is no room to goroutines of their own.
const signalRoom = 1024

// Subscribe has each notification or indication passed to heard, in order. Heard must not wait.
// The library's own subscriptions may swap two values, which would spoil a frame that comes in parts.
func (l *Link) Subscribe(ctx context.Context, uuid string, heard func([]byte)) error {
	c, has := l.characteristics[uuid]
	if !has {
		return errAbsent
	}
	begun := make(chan error, 1)
	l.subscriptions.Go(func() { l.listen(c.path, heard, begun) })
	select {
	case err := <-begun:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// listen reports how the subscription began, and ends it when the link is closed.
func (l *Link) listen(path dbus.ObjectPath, heard func([]byte), begun chan<- error) {
	bus := l.adapter.bus
	signals := make(chan *dbus.Signal, signalRoom)
	bus.Signal(signals)
	defer bus.RemoveSignal(signals)

	match := []dbus.MatchOption{dbus.WithMatchObjectPath(path), dbus.WithMatchInterface(propertiesInterface), dbus.WithMatchSender(service)}
	if err := attempt(context.Background(), func() error { return bus.AddMatchSignal(match...) }); err != nil {
		begun <- err
		return
	}
	// Either ending fails only if there is nothing left to end.
	defer func() { _ = attempt(context.Background(), func() error { return bus.RemoveMatchSignal(match...) }) }()
	_, err := l.adapter.call(context.Background(), path, characteristicInterface+".StartNotify")
	begun <- err
	if err != nil {
		return
	}
	defer func() { _, _ = l.adapter.call(context.Background(), path, characteristicInterface+".StopNotify") }()

	for {
		select {
		case <-l.closed:
			return
		case signal, open := <-signals:
			if !open {
				return
			}
			if value, isValue := valueIn(signal, path); isValue {
				heard(value)
			}
		}
	}
}

func valueIn(signal *dbus.Signal, path dbus.ObjectPath) (value []byte, isValue bool) {
	if signal.Path != path || signal.Name != propertiesInterface+".PropertiesChanged" || len(signal.Body) < 2 {
		return nil, false
	}
	changes, _ := signal.Body[1].(map[string]dbus.Variant)
	value, isValue = changes["Value"].Value().([]byte)
	return value, isValue
}
