package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// SharedWith begins the name of a replay that holds a second participant's ride too. It goes when either of the two is erased.
func SharedWith(code string) string { return "with-" + strings.ToLower(code) + "." }

// deleteSharedReplays does the same for those that are packed in a backup. It must come before their riders are deleted.
const deleteSharedReplays = `DELETE FROM replays WHERE EXISTS (
	SELECT 1 FROM participants AS host JOIN participants AS guest USING (study) JOIN riders ON riders.id = guest.rider_id
	WHERE host.rider_id = replays.rider_id AND riders.uid IN (SELECT uid FROM erasures) AND instr(replays.name, 'with-' || lower(guest.code) || '.') = 1);`

// RemoveSharedReplays takes a folder that has one for each participant, and removes from those every replay that is shared with a code.
func RemoveSharedReplays(folder, code string) error {
	hosts, err := os.ReadDir(folder)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, host := range hosts {
		if !host.IsDir() {
			continue
		}
		replays, unread := os.ReadDir(filepath.Join(folder, host.Name()))
		err = errors.Join(err, unread)
		for _, replay := range replays {
			if strings.HasPrefix(replay.Name(), SharedWith(code)) {
				err = errors.Join(err, removeDurably(filepath.Join(folder, host.Name(), replay.Name())))
			}
		}
	}
	return err
}
