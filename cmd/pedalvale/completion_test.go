package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/programtest"
)

// typeInZsh presses Tab after each of its arguments in a real zsh, and writes down the line that results.
const typeInZsh = `zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload -U compinit; compinit -u -D; bindkey -e; note() { print -r -- $BUFFER >>lines; BUFFER= }; zle -N note; bindkey "^T" note; echo REA""DY'
zpty -r shell heard '*READY*'
for typed; do zpty -n -w shell "pedalvale $typed"$'\t\C-t'; done
zpty -w shell 'echo DO""NE'
zpty -r shell heard '*DONE*'
`

func TestZshCompletesCommandsFlagsValuesAndFiles(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "_pedalvale", p.Succeed("completion", "zsh"))
	writeUnder(t, p.Home, "hills.zwo", "")
	zsh := exec.CommandContext(t.Context(), "timeout", "120", "zsh", "-fc", typeInZsh, "zsh", "study ex", "--worko", "kiosk --quality m", "ride --quality=m", "workout show hi", "--workout=hi")
	zsh.Dir, zsh.Env = p.Home, []string{"HOME=" + p.Home, "TERM=xterm", "PATH=" + filepath.Dir(p.Command().Path) + ":" + os.Getenv("PATH")}
	if said, err := zsh.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	const want = "study export \n--workout \nkiosk --quality medium \nride --quality=medium \nworkout show hills.zwo \n--workout=hills.zwo \n"
	if got := strings.ReplaceAll(string(readFile(t, filepath.Join(p.Home, "lines"))), "pedalvale ", ""); got != want {
		t.Errorf("zsh completed:\n%s", got)
	}
}
