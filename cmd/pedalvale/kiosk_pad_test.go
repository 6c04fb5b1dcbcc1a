//go:build cgo

package main

import (
	"bytes"
	"fmt"
	"net/http"
	"path/filepath"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestTheOperatorMendsTheSettingsAndChoosesALanguageFromThePad(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.VirtualPad)
	ready, fed := notifySocket(t, p)
	pad, chosen := virtualPad(t, p), filepath.Join(p.Home, "data/pedalvale/kiosk.yaml")
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", "kiosk: {cieling_w: 80}")
	writeUnder(t, p.Home, "config/pedalvale/languages/suomi.yaml", "kiosk: {invitation: Polje}")
	writeUnder(t, p.Home, "config/pedalvale/notices/museum.txt", "\ufeffAsk a guide\r\nfirst.\r\n")
	address := freeAddress(t)
	r := startPlaying(t, p, "kiosk", "--bike=sim", "--size=480x270", "--quality=low", tinyValley, "--console", address)
	r.poll("the error on the screen, with the watchdog fed", func() bool { return ready.Load() == 1 && fed.Load() > 1 })
	writeUnder(t, p.Home, "config/pedalvale/settings.yaml", "kiosk: {code: [map, build, build, map]}")
	r.poll("the kiosk running", func() bool { return answers(fmt.Sprintf("http://%s/healthz", address)) })
	pad(presses("back y y back  dpdown dpdown dpdown dpdown dpdown a  dpdown dpdown a")...)
	r.poll("the notice chosen", holds(chosen, "Ask a guide first."))
	pad(presses("dpdown a dpdown a")...)
	r.poll("the language chosen", holds(chosen, "suomi.yaml"))
	before := fed.Load()
	r.poll("the kiosk running again", func() bool { return fed.Load() > before+3 && answers(fmt.Sprintf("http://%s/healthz", address)) })
	_ = r.cmd.Process.Signal(syscall.SIGTERM)
	if r.wait(); !bytes.Contains(r.stderr.Bytes(), []byte(`unknown key \"cieling_w\"`)) || bytes.Count(r.stderr.Bytes(), []byte("the kiosk is running")) != 2 {
		t.Error(&r.stderr)
	}
}

func answers(url string) bool {
	response, err := http.Get(url)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}
