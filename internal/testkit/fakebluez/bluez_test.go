package fakebluez

import (
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestEachBlueZHasABusOfItsOwn(t *testing.T) {
	first, second := Start(t), Start(t)
	second.SetAdapter("hci1")
	first.StopBus()
	if conn, err := dbus.Connect(first.Address()); err == nil {
		conn.Close()
		t.Error("a stopped bus answers")
	}
	first.StartService()
	for adapter, z := range map[dbus.ObjectPath]*BlueZ{"/org/bluez/hci0": first, "/org/bluez/hci1": second} {
		conn, err := dbus.Connect(z.Address())
		if err != nil {
			t.Fatal(err)
		}
		var tree map[dbus.ObjectPath]map[string]map[string]dbus.Variant
		err = conn.Object("org.bluez", "/").Call(managerInterface+".GetManagedObjects", 0).Store(&tree)
		if conn.Close(); err != nil || len(tree) != 1 || tree[adapter] == nil {
			t.Errorf("%s has %v, %v", z.Address(), tree, err)
		}
	}
}
