package dialect

import (
	"fmt"
	"regexp"
	"strings"
)

func (p *parser) readBluetooth(b *Bluetooth) {
	const mostNames, longestName = 200, 40
	if len(b.Names) == 0 || len(b.Names) > mostNames {
		p.failAt("bluetooth.names", "names needs from 1 to %d beginnings of the bike's name, such as [\"TUN \"]", mostNames)
		return
	}
	var patterns []string
	for i, name := range b.Names {
		if strings.TrimSpace(name) == "" || len(name) > longestName {
			p.failAt(fmt.Sprintf("bluetooth.names.%d", i), "a name needs from 1 to %d letters, so that other devices are left alone", longestName)
			return
		}
		patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(name), "#", "[0-9]"))
	}
	b.names = regexp.MustCompile("(?i)^(" + strings.Join(patterns, "|") + ")")

	if len(b.Pipes) == 0 {
		p.failAt("bluetooth.pipes", "pipes needs at least one, such as {write: FFF2, notify: FFF1}")
	}
	for i, pipe := range b.Pipes {
		b.Pipes[i].Write = p.uuid(fmt.Sprintf("bluetooth.pipes.%d.write", i), pipe.Write)
		b.Pipes[i].Notify = p.uuid(fmt.Sprintf("bluetooth.pipes.%d.notify", i), pipe.Notify)
	}
}

func (p *parser) uuid(path, written string) string {
	uuid := ShortUUID(written)
	if !validUUID.MatchString(uuid) {
		p.failAt(path, "%.40q is not a UUID, such as FFF1 or 49535343-1e4d-4bd9-ba61-23c647249616", written)
	}
	return uuid
}
