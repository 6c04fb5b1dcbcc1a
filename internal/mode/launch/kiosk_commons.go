package launch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/session"
	"pedalvale/internal/session/link"
	"pedalvale/internal/session/together"
)

// inKiosk returns the company with what the settings add to the command line's.
func (c Company) inKiosk(s *config.Kiosk) (Company, error) {
	if !c.isShared() {
		c.Host, c.Join = s.Host, s.Join
	}
	switch {
	case !c.isShared():
		return c, nil
	case c.Host != "" && c.Join != "":
		return c, errors.New("kiosk.host and kiosk.join are both set; one kiosk hosts, and the others join it")
	case c.Code == "" && s.RideCodeFile == "":
		return c, errors.New("kiosks that share a village need a code; name a file that holds it in kiosk.ride_code_file, or set PEDALVALE_RIDE_CODE")
	case c.Code == "":
		data, err := yamlfile.ReadFile(s.RideCodeFile)
		if err == nil {
			c.Code, err = yamlfile.Text(s.RideCodeFile, data)
		}
		if err != nil {
			return c, err
		}
	}
	c.Code = strings.TrimSpace(c.Code)
	if err := link.CheckCode(c.Code); err != nil {
		return c, fmt.Errorf("the kiosks' code %w", err)
	}
	return c, nil
}

// shareVillage has a kiosk's visitors ride in the shared village, if there is one. The kiosk that hosts
// it serves it until stop is called, and its own visitors join as the others' do.
func (c kioskRun) shareVillage(ctx context.Context, k *kiosk.Kiosk, o *session.Options) (stop func(), err error) {
	stop = func() {}
	address := c.Company.Join
	if c.Company.Host != "" {
		door, err := c.openDoor(c.Company.Host, c.Company.Code)
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithCancel(ctx)
		var serving sync.WaitGroup
		options := *o
		serving.Go(func() { session.ServeCommons(ctx, options, together.DoorOf(door)) })
		stop = func() {
			cancel()
			serving.Wait()
			door.Close()
		}
		address = fromHere(door.Address())
	}
	if address == "" {
		return stop, nil
	}
	caller, err := link.NewCaller(address, c.version(), c.Company.Code)
	if err != nil {
		stop()
		return nil, err
	}
	k.Commons = &kiosk.Commons{Caller: together.CallerOf(caller), IsKeptHere: c.Company.Host != ""}
	return stop, nil
}

func fromHere(door *net.UDPAddr) string {
	if door.IP.IsUnspecified() {
		return fmt.Sprint("127.0.0.1:", door.Port)
	}
	return door.String()
}
