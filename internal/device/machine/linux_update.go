package machine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// These files are how the game and the image's units tell each other things.
const (
	// confirmedFile ends pedalvale-trial.service, after which systemd marks the boot as good.
	confirmedFile = "run/pedalvale/confirmed"
	// wantedFile holds the path of the file that pedalvale-update.service is to install.
	wantedFile = "run/pedalvale/update"
)

var (
	imageVersion = regexp.MustCompile(`(?m)^IMAGE_VERSION="?([^"\n]+)`)
	// spentEntry matches the name of a boot entry that has no tries left.
	spentEntry = regexp.MustCompile(`^pedalvale_(.+)\+0(-\d+)?\.conf$`)
)

// System implements [Updater].
func (l Linux) System(context.Context) (System, error) {
	release, err := os.ReadFile(filepath.Join(l.Root, "usr/lib/os-release"))
	if err != nil {
		return System{}, err
	}
	version := imageVersion.FindSubmatch(release)
	if version == nil {
		return System{}, errors.New("this computer does not run a Pedalvale image")
	}
	system := System{Version: string(version[1])}
	entries, _ := os.ReadDir(filepath.Join(l.Root, "efi/loader/entries")) // the system runs on without its boot partition
	for _, entry := range entries {
		if spent := spentEntry.FindStringSubmatch(entry.Name()); spent != nil && spent[1] != system.Version {
			system.FailedUpdate = spent[1]
		}
	}
	return system, nil
}

// InstallUpdate implements [Updater].
func (l Linux) InstallUpdate(ctx context.Context, update Update) error {
	const unit = "pedalvale-update.service"
	if err := replaceFile(filepath.Join(l.Root, wantedFile), update.Path+"\n"); err != nil {
		return err
	}
	failure := runTo(ctx, io.Discard, "systemctl", "--no-ask-password", "start", unit)
	if failure == nil {
		return nil
	}
	var status strings.Builder
	if err := runTo(ctx, &status, "systemctl", "show", "--value", "--property=ExecMainStatus", unit); err != nil {
		return failure
	}
	// packaging/image/system/usr/libexec/pedalvale/install-update gives these.
	switch code := strings.TrimSpace(status.String()); code {
	case "65":
		return ErrUpdateDamaged
	case "66":
		return ErrUpdateNotNewer
	default:
		return fmt.Errorf("the update could not be installed (error %s); the report for support says why", code)
	}
}

// ConfirmBoot implements [Updater].
func (l Linux) ConfirmBoot(context.Context) error {
	return replaceFile(filepath.Join(l.Root, confirmedFile), "")
}
