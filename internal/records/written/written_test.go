package written_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/internal/records/written"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newList also makes a new folder the current one.
func newList(t *testing.T) written.List {
	t.Chdir(t.TempDir())
	return written.List{Dir: t.TempDir()}
}

func write(t *testing.T, list written.List, name, text string, people ...string) {
	t.Helper()
	check(t, os.WriteFile(name, []byte(text), 0o600))
	check(t, list.Finished(name, people...))
}

// expectErasure takes the names of files with spaces between them, in order.
func expectErasure(t *testing.T, list written.List, person, wantNamed, wantPresent string) {
	t.Helper()
	var named []string
	for _, path := range list.Erase(person) {
		named = append(named, filepath.Base(path))
	}
	slices.Sort(named)
	present, _ := filepath.Glob("*")
	if strings.Join(named, " ") != wantNamed || strings.Join(present, " ") != wantPresent {
		t.Errorf("erasing %s named %v and left %v; want %q and %q", person, named, present, wantNamed, wantPresent)
	}
}

func TestOnlyAFileThatIsStillAsWrittenIsRemovedAndEveryOtherIsNamed(t *testing.T) {
	list := newList(t)
	for _, name := range []string{"same", "edited", "moved", "linked", "swapped", "backup"} {
		write(t, list, name, "Ada's pulse", "ada")
	}
	write(t, list, "other", "Bob's pulse", "bob")
	check(t, os.WriteFile("edited", []byte("Ada's notes"), 0o600))
	check(t, os.WriteFile(".same1234567890123", []byte("a draft"), 0o600))
	check(t, os.Rename("moved", "elsewhere"))
	check(t, os.Link("linked", "twin"))
	check(t, os.Remove("swapped"))
	check(t, os.Symlink("elsewhere", "swapped"))
	check(t, list.Mention("backup", "ada"))
	for range 2 { // as after a deletion that was cut off
		expectErasure(t, list, "ada", "backup edited linked moved swapped", "backup edited elsewhere linked other swapped twin")
	}
	check(t, list.Forget("ada"))
	if text, _ := os.ReadFile(list.Path()); strings.Contains(string(text), `"ada"`) || !strings.Contains(string(text), `"bob"`) {
		t.Errorf("the list is now %s", text)
	}
}

func TestAFileAboutTwoGoesWithTheSecond(t *testing.T) {
	list := newList(t)
	write(t, list, "log", "both", "ada", "bob")
	expectErasure(t, list, "ada", "log", "log")
	check(t, list.Forget("ada"))
	expectErasure(t, list, "bob", "", "")
}

func TestAFileThatIsNowAnothersIsNeitherRemovedNorNamed(t *testing.T) {
	list := newList(t)
	write(t, list, "log", "Ada's", "ada")
	write(t, list, "log", "Bob's", "bob")
	expectErasure(t, list, "ada", "", "log")
}

func TestADamagedListIsKeptAndNamed(t *testing.T) {
	list := newList(t)
	check(t, os.WriteFile(list.Path(), []byte(`{"format": 1, "files": [{"pa`), 0o600))
	expectErasure(t, list, "ada", "written.json", "")
	write(t, list, "log", "Ada's", "ada")
	expectErasure(t, list, "ada", "written.json.damaged", "")
}

func TestANewerListIsLeftAsItIs(t *testing.T) {
	const newer = `{"format": 2, "files": 7}`
	list := newList(t)
	check(t, os.WriteFile(list.Path(), []byte(newer), 0o600))
	err := list.Forget("ada")
	if text, _ := os.ReadFile(list.Path()); err == nil || string(text) != newer {
		t.Errorf("got %v, and the list is %s", err, text)
	}
}

func TestGamesThatShareAFolderLoseNoEntry(t *testing.T) {
	list := newList(t)
	var games sync.WaitGroup
	for i := range 20 {
		name := fmt.Sprint(i)
		check(t, os.WriteFile(name, []byte(name), 0o600))
		games.Go(func() {
			if err := list.Finished(name, "ada"); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	expectErasure(t, list, "ada", "", "")
}
