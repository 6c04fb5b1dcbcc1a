//go:build cgo

package openal

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// settingsVariable names a file that OpenAL Soft reads after the system's and the user's own.
const settingsVariable = "ALSOFT_CONF"

// Before version 1.20, OpenAL Soft pins its PulseAudio stream to the output on which it began.
// Headphones that are connected during a ride would then stay silent.
const settings = "[pulse]\nallow-moves = true\n"

// offerSettings puts the settings in a file in memory, since OpenAL Soft takes them in no other way.
// The file stays open, so that it is also there for a program that this one starts or turns into.
func offerSettings() error {
	if os.Getenv(settingsVariable) != "" {
		return nil
	}
	file, err := unix.MemfdCreate("alsoft.conf", unix.MFD_ALLOW_SEALING)
	if err != nil {
		return err
	}
	if _, err := unix.Write(file, []byte(settings)); err != nil {
		return err
	}
	if _, err := unix.FcntlInt(uintptr(file), unix.F_ADD_SEALS, unix.F_SEAL_WRITE|unix.F_SEAL_GROW|unix.F_SEAL_SHRINK); err != nil {
		return err
	}
	return os.Setenv(settingsVariable, fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), file))
}
