package kiosk

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/prefs"
)

// publishedCode was in the first release's manual and default settings, so anyone can know it.
var publishedCode = config.KioskCode{hw.Map, hw.Map, hw.GearUp, hw.GearDown, hw.GearUp, hw.Pause}

type ownCode struct {
	Code config.KioskCode `yaml:"code"`
}

func codeFile(dataDir string) prefs.File[ownCode] {
	return prefs.File[ownCode]{
		Path:  filepath.Join(dataDir, "kiosk-code.yaml"),
		About: "The buttons that open this kiosk's menu. Delete this file to have a new code made.",
	}
}

// IsSet reports whether the settings give the operator's code, or say that there is to be no menu.
func IsSet(code config.KioskCode) bool { return code != nil && !slices.Equal(code, publishedCode) }

// OwnCode returns the code that a kiosk has made for itself, or nil if it has made none.
func OwnCode(dataDir string) (config.KioskCode, error) {
	own, err := codeFile(dataDir).Read()
	if len(own.Code) < config.ShortestKioskCode || !IsSet(own.Code) {
		return nil, err
	}
	return own.Code, err
}

// SetOwnCode replaces the kiosk's own code.
func SetOwnCode(code config.KioskCode, dataDir string) error {
	if !IsSet(code) {
		return errors.New("that code was once printed in the manual, so anyone can know it")
	}
	return codeFile(dataDir).Write(ownCode{code})
}

// Code returns the operator's code: the settings', or else the kiosk's own, which is made if need be.
func Code(set config.KioskCode, dataDir string) (config.KioskCode, error) {
	if IsSet(set) {
		return set, nil
	}
	if code, _ := OwnCode(dataDir); code != nil { // Write sets a damaged file aside
		return code, nil
	}
	code := newCode()
	if err := SetOwnCode(code, dataDir); err != nil {
		return nil, err
	}
	return code, nil
}

// newCode keeps to buttons that every pad has, and has none twice running, which is what idle thumbs press.
func newCode() (code config.KioskCode) {
	const length = 7
	buttons := []hw.Control{hw.GearUp, hw.GearDown, hw.Action, hw.Build, hw.Cancel, hw.EaseOff, hw.Map, hw.Pause}
	for len(code) < length {
		code = slices.Compact(append(code, buttons[rand.IntN(len(buttons))]))
	}
	return code
}
