package outfile_test

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/base/outfile"
)

var diary = outfile.Kind{Name: "a diary", Replaces: outfile.StartingWith("Dear diary"), Private: true}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(text), 0o644))
}

func expectText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func expectRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// eachWay runs a test in a new current folder, for a whole file and for one that grows.
func eachWay(t *testing.T, test func(t *testing.T, write func(k outfile.Kind, path, text string) error)) {
	t.Run("whole", func(t *testing.T) {
		t.Chdir(t.TempDir())
		test(t, func(k outfile.Kind, path, text string) error { return k.WriteBytes(path, []byte(text)) })
	})
	t.Run("growing", func(t *testing.T) {
		t.Chdir(t.TempDir())
		test(t, func(k outfile.Kind, path, text string) error {
			file, err := k.Create(path)
			if err != nil {
				return err
			}
			_, err = file.WriteString(text)
			return errors.Join(err, file.Close())
		})
	})
}

func TestAFileOfAnotherKindIsKeptUnderEveryName(t *testing.T) {
	eachWay(t, func(t *testing.T, write func(outfile.Kind, string, string) error) {
		check(t, os.MkdirAll("a/b", 0o700))
		put(t, "a/thesis", "Chapter 1")
		check(t, errors.Join(os.Symlink("a/thesis", "soft"), os.Link("a/thesis", "hard"), os.Symlink("a/b", "inner")))
		for _, path := range []string{"a/thesis", "soft", "hard", "inner/../thesis", "a/missing/../thesis"} {
			expectRefusal(t, write(diary, path, "Dear diary"), path+" already exists and is not a diary")
		}
		expectText(t, "a/thesis", "Chapter 1")
	})
}

func TestAnEarlierOutputOrAnEmptyFileIsReplacedAndBecomesPrivate(t *testing.T) {
	eachWay(t, func(t *testing.T, write func(outfile.Kind, string, string) error) {
		put(t, "earlier", "Dear diary, a long entry")
		put(t, "empty", "")
		put(t, "linked", "")
		check(t, errors.Join(os.Link("earlier", "archive"), os.Link("linked", "twin"), os.Symlink("target", "dangling")))
		for _, path := range []string{"earlier", "empty", "linked", "dangling", "new"} {
			check(t, write(diary, path, "Dear diary"))
			expectText(t, path, "Dear diary")
			if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 {
				t.Errorf("%s: %v, %v", path, info.Mode(), err)
			}
		}
		expectText(t, "archive", "Dear diary, a long entry")
		expectText(t, "twin", "")
		expectText(t, "target", "Dear diary")
	})
}

func TestAKindThatReplacesNothingKeepsItsOwnEarlierOutput(t *testing.T) {
	eachWay(t, func(t *testing.T, write func(outfile.Kind, string, string) error) {
		tape := outfile.Kind{Name: "a tape"}
		check(t, write(tape, "tape", "first"))
		expectRefusal(t, write(tape, "tape", "second"), "a tape never replaces a file")
		expectText(t, "tape", "first")
	})
}

func TestAnInputIsKeptWhetherItIsReadBeforeTheClaimOrAfter(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "before", "Dear diary")
	put(t, "after", "")
	check(t, errors.Join(os.Link("before", "hard"), os.Symlink("after", "soft")))
	check(t, outfile.NoteInput("before"))
	expectRefusal(t, diary.Claim("hard"), "hard is one of the files being read")
	check(t, diary.Claim("soft"))
	expectRefusal(t, outfile.NoteInput("after"), "soft is one of the files being read")
}

func TestAReservedPathIsKeptFreeWhicheverComesFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	only := func(name string) func(string) bool {
		reserved := outfile.Resolve(name)
		return func(path string) bool { return path == reserved }
	}
	check(t, outfile.Reserve("the safe", only("safe")))
	check(t, os.Symlink("safe", "link"))
	expectRefusal(t, diary.Claim("link"), "link is the safe")
	check(t, diary.Claim("vault"))
	expectRefusal(t, outfile.Reserve("the vault", only("vault")), "vault is the vault")
}

func TestTwoKindsCannotShareAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, diary.Claim("new", "./new"))
	expectRefusal(t, outfile.Kind{Name: "a tape"}.Claim("new"), "new is already to hold a diary")
}

func TestAClaimFindsWhatWouldFailAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "file", "")
	check(t, errors.Join(os.Symlink("loop", "loop"), os.Symlink("missing/../knot/end", "knot")))
	socket, err := net.Listen("unix", "socket")
	check(t, err)
	defer socket.Close()
	for path, want := range map[string]string{
		"missing/a": "no such file", "file/a": "not a directory", ".": "is a directory", "new/": "is a directory",
		"loop": "symbolic links", "knot": "cannot be written", "socket": "is not a file or a pipe",
	} {
		expectRefusal(t, diary.Claim(path), want)
	}
	check(t, outfile.Kind{MakesFolders: true}.Claim("missing/deep/a"))
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAReadOnlyOutputIsKept(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("no file is read-only to root")
	}
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("kept", []byte("Dear diary"), 0o400))
	expectRefusal(t, diary.Claim("kept"), "permission denied")
}

func TestAPipeAndADeviceAreWrittenToAsTheyAre(t *testing.T) {
	eachWay(t, func(t *testing.T, write func(outfile.Kind, string, string) error) {
		check(t, syscall.Mkfifo("pipe", 0o644))
		reader, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
		check(t, err)
		defer reader.Close()
		check(t, write(diary, "pipe", "Dear diary"))
		if got, err := io.ReadAll(reader); err != nil || string(got) != "Dear diary" {
			t.Errorf("read %q, %v", got, err)
		}
		if info, err := os.Stat("pipe"); err != nil || info.Mode().Type() != fs.ModeNamedPipe || outfile.IsPlainFile("pipe") {
			t.Errorf("the pipe is now %v, %v", info, err)
		}
		check(t, diary.Claim(os.DevNull))
		check(t, outfile.Kind{Name: "a tape"}.Claim(os.DevNull))
	})
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "diary", "Dear diary")
	broken := errors.New("broken")
	err := diary.Write("diary", func(to io.Writer) error {
		_, _ = io.WriteString(to, "half")
		return broken
	})
	expectText(t, "diary", "Dear diary")
	if entries, _ := os.ReadDir("."); !errors.Is(err, broken) || len(entries) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func TestTheDraftOfAWriteThatWasCutOffCanBeRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, ".diary2", "someone's own")
	put(t, ".diary.1234", "a draft of the first release")
	_ = diary.Write("diary", func(io.Writer) error {
		outfile.RemoveDrafts("diary")
		if entries, _ := os.ReadDir("."); len(entries) != 1 || entries[0].Name() != ".diary2" {
			t.Errorf("the folder holds %v", entries)
		}
		return nil
	})
}
