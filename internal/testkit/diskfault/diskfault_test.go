package diskfault

import (
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

// The script replaces a file, and syncs all but the last step, which is the removal of another.
const script = "printf new > draft && sync draft && mv draft file && sync . && rm other"

func runScript(t *testing.T, fault Fault) (Outcome, Image) {
	t.Helper()
	root := t.TempDir()
	if err := (Image{"file": []byte("old"), "other": []byte("other")}).PutIn(root); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir = root
	return Run(t, cmd, root, fault, rand.New(rand.NewPCG(1, 1))), ImageOf(root)
}

func TestEachCallIsSeenAndAPowerCutTakesWhatWasNotSynced(t *testing.T) {
	outcome, after := runScript(t, Fault{})
	var kinds []Kind
	for _, call := range outcome.Calls {
		kinds = append(kinds, call.Kind)
	}
	if !slices.Equal(slices.Compact(kinds), []Kind{Write, Sync, Rename, Sync, Unlink}) || filepath.Base(outcome.Calls[0].Path) != "draft" {
		t.Errorf("the calls were %v", outcome.Calls)
	}
	if after["other"] != nil || string(outcome.Synced["other"]) != "other" || string(outcome.Synced["file"]) != "new" {
		t.Errorf("the folder has %q, and after a power cut %q", after, outcome.Synced)
	}
}

func TestAFailedSyncKeepsNothing(t *testing.T) {
	whole, _ := runScript(t, Fault{})
	folderSync := len(whole.Calls) - 1
	outcome, after := runScript(t, Fault{At: folderSync, Errno: syscall.EIO})
	if outcome.Code == 0 || string(after["file"]) != "new" || string(outcome.Synced["file"]) != "old" {
		t.Errorf("exit %d; the folder has %q, and after a power cut %q", outcome.Code, after, outcome.Synced)
	}
}

func TestAKillComesBeforeTheCall(t *testing.T) {
	outcome, after := runScript(t, Fault{At: 1})
	if outcome.Code != -1 || len(after["draft"]) > 0 || len(outcome.Calls) != 1 {
		t.Errorf("exit %d after %v; the folder has %q", outcome.Code, outcome.Calls, after)
	}
}
