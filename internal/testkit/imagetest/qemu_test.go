//go:build linux

package imagetest

import (
	"bufio"
	"context"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

var (
	qemuFlag       = flag.String("qemu", "qemu-system-x86_64", "the emulator")
	processorsFlag = flag.Int("processors", 2, "how many the virtual machine has")
)

const firmwareDir = "/usr/share/OVMF/"

// hasKVM tries the firmware, since inside another virtual machine KVM may open and then fail.
var hasKVM = sync.OnceValue(func() bool {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	qemu := exec.CommandContext(ctx, *qemuFlag, "-nodefaults", "-display", "none", "-accel", "kvm", "-cpu", "host", "-machine", "q35", "-serial", "stdio",
		"-bios", "/usr/share/ovmf/OVMF.fd")
	console := must(qemu.StdoutPipe())
	must(0, qemu.Start())
	defer qemu.Wait() //nolint:errcheck // it is killed
	defer cancel()
	for lines := bufio.NewScanner(console); lines.Scan(); {
		if strings.Contains(lines.Text(), "BdsDxe") {
			return true
		}
	}
	return false
})

func processorArguments() []string {
	count := fmt.Sprint(*processorsFlag)
	if hasKVM() {
		return []string{"-accel", "kvm", "-cpu", "host", "-smp", count}
	}
	return []string{"-accel", "tcg", "-cpu", "qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt", "-smp", count}
}

// firmwareArguments keep the firmware's variables in dir. With Secure Boot, it trusts only Microsoft's keys, as a new computer does.
func firmwareArguments(dir string, secureBoot bool) []string {
	code, variables, machine := "OVMF_CODE_4M.fd", "OVMF_VARS_4M.fd", "q35,sata=off"
	if secureBoot {
		code, variables, machine = "OVMF_CODE_4M.ms.fd", "OVMF_VARS_4M.ms.fd", machine+",smm=on"
	}
	kept := filepath.Join(dir, variables)
	if _, err := os.Stat(kept); err != nil {
		run("cp", firmwareDir+variables, kept)
	}
	return []string{"-machine", machine, "-drive", "if=pflash,format=raw,readonly=on,file=" + firmwareDir + code, "-drive", "if=pflash,format=raw,file=" + kept}
}

// credential hands systemd a file through the firmware's tables. It is how the tests add to an image without changing it.
func credential(name, content string) []string {
	return []string{"-smbios", "type=11,value=io.systemd.credential.binary:" + name + "=" + base64.StdEncoding.EncodeToString([]byte(content))}
}

// earlyUnit runs a command once a virtual port is there and the journal is on the stick, even if the rest of the boot fails.
func earlyUnit(name, command string) []string {
	port := `dev-virtio\x2dports-` + name + ".device"
	return credential("systemd.extra-unit.test-"+name+".service",
		"[Unit]\nDefaultDependencies=no\nIgnoreOnIsolate=yes\nWants="+port+"\nAfter=systemd-journal-flush.service "+port+"\n[Service]\nExecStart=sh -c '"+command+"'\n")
}

// toolArguments bring the agent and the journal, and have the game print the words on its screen.
func toolArguments(sockets string) []string {
	const disk = "/dev/disk/by-id/virtio-tools"
	arguments := []string{
		"-drive", "if=none,id=tools,format=raw,readonly=on,file=" + toolsDisk(), "-device", "virtio-blk-pci,drive=tools,serial=tools",
		"-device", "virtio-serial-pci",
		"-smbios", "type=11,value=io.systemd.boot.kernel-cmdline-extra=console=ttyS0 loglevel=4 mitigations=off",
	}
	for _, port := range []string{"agent", "journal"} {
		arguments = append(arguments, "-chardev", "socket,id="+port+",path="+filepath.Join(sockets, port), "-device", "virtserialport,chardev="+port+",name="+port)
	}
	for _, added := range [][]string{
		earlyUnit("agent", "until [ -e "+disk+" ]; do sleep 1; done; mkdir /run/tools; mount -r "+disk+" /run/tools; exec /run/tools/agent"),
		earlyUnit("journal", "exec journalctl --boot --follow --no-tail --all --output=short-monotonic --no-hostname >/dev/virtio-ports/journal"),
		credential("systemd.unit-dropin.local-fs.target", "[Unit]\nWants=test-agent.service test-journal.service\n"),
		credential("systemd.unit-dropin.pedalvale.service~trace", "[Service]\nEnvironment=PEDALVALE_TRACE_SCREEN=1\nLogRateLimitIntervalSec=0\n"),
		credential("systemd.unit-dropin.pedalvale.service~slow", "[Service]\nTimeoutStartSec=10min\n"), // an emulated processor takes minutes over the shaders
		credential("systemd.unit-dropin.pedalvale-update.service", "[Service]\nNice=-8\n"),             // or the game would leave it little of a slow processor
	} {
		arguments = append(arguments, added...)
	}
	return arguments
}

// noValley preloads testdata/no_valley.c.
var noValley = credential("systemd.unit-dropin.pedalvale.service~no-valley", "[Service]\nEnvironment=LD_PRELOAD=/run/tools/no_valley.so\n")

// monitor speaks QMP, by which QEMU is told to plug, unplug and photograph.
type monitor struct {
	net.Conn
	replies *json.Decoder
}

type fields = map[string]any

func newMonitor(connection net.Conn) *monitor {
	m := &monitor{connection, json.NewDecoder(connection)}
	m.do("qmp_capabilities", fields{})
	return m
}

func (m *monitor) do(command string, arguments fields) json.RawMessage {
	must(0, json.NewEncoder(m).Encode(fields{"execute": command, "arguments": arguments}))
	for {
		var reply struct{ Return, Error json.RawMessage }
		must(0, m.replies.Decode(&reply))
		if reply.Error != nil {
			panic(command + ": " + string(reply.Error))
		}
		if reply.Return != nil {
			return reply.Return
		}
	}
}

// bytesWritten counts those that the machine has sent to a drive since it was switched on.
func (m *monitor) bytesWritten(drive string) int64 {
	var drives []struct {
		Device string
		Stats  struct {
			Written int64 `json:"wr_bytes"`
		}
	}
	must(0, json.Unmarshal(m.do("query-blockstats", fields{}), &drives))
	for _, each := range drives {
		if each.Device == drive {
			return each.Stats.Written
		}
	}
	panic("there is no drive " + drive)
}
