// Package nearby tells the local network of a host by mDNS, and finds those that are told of. Anyone on that network can
// claim any name, so what is found says only where to knock.
package nearby

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	chance "math/rand/v2"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/mdns"

	"pedalvale/internal/session/link"
)

const service, group = "_pedalvale._udp", "224.0.0.251:5353"

// quiet takes the library's complaints about other programs' packets.
var quiet = log.New(io.Discard, "", 0)

// Host is one that has been found.
type Host struct {
	Town, Address string
	// Number tells apart two towns of one name. It is 0 for a host who gave none.
	Number int
}

// A ride's number has three digits.
const leastNumber, mostNumber = 100, 999

// DrawNumber returns a new one for each ride, so that it cannot be used to follow a host.
func DrawNumber() int { return leastNumber + chance.IntN(mostNumber-leastNumber+1) }

// Announce answers those who search, until stop is called. Anyone can ask, so the answer names no person.
func Announce(town string, number, port int) (stop func(), err error) {
	route, err := net.Dial("udp4", group) // which sends nothing, and finds the address that answers will come from
	if err != nil {
		return nil, fmt.Errorf("this computer is on no network: %w", err)
	}
	defer route.Close()
	name := "pedalvale-" + strings.ToLower(rand.Text()[:10])
	fields := []string{field("town", town), field("number", strconv.Itoa(number))}
	zone, err := mdns.NewMDNSService(name, service, "", name+".local.", port, []net.IP{route.LocalAddr().(*net.UDPAddr).IP}, fields)
	if err != nil {
		return nil, err
	}
	server, err := mdns.NewServer(&mdns.Config{Zone: zone, Logger: quiet})
	if err != nil {
		return nil, err
	}
	return func() { _ = server.Shutdown() }, nil
}

// field drops letters until it fits in one string of a TXT record.
func field(key, value string) string {
	const longest = 255
	for letters := []rune(value); ; letters = letters[:len(letters)-1] {
		if text := key + "=" + url.QueryEscape(string(letters)); len(text) <= longest {
			return text
		}
	}
}

// Search asks for hosts once a second, until it is stopped. Any goroutine may use it.
type Search struct {
	// Stop ends it.
	Stop func()

	mu    sync.Mutex
	heard map[Host]time.Time
	err   error
}

// StartSearch returns at once.
func StartSearch() *Search {
	ctx, stop := context.WithCancel(context.Background())
	s := &Search{Stop: stop, heard: map[Host]time.Time{}}
	go func() {
		for ctx.Err() == nil {
			s.ask(ctx)
		}
	}()
	return s
}

func (s *Search) ask(ctx context.Context) {
	const mostHosts, remembered = 16, 4 * time.Second
	answers := make(chan *mdns.ServiceEntry, mostHosts)
	err := mdns.QueryContext(ctx, &mdns.QueryParam{Service: service, Timeout: time.Second, Entries: answers, DisableIPv6: true, Logger: quiet})
	close(answers)
	if err != nil {
		time.Sleep(time.Second)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
	for answer := range answers {
		if strings.HasSuffix(answer.Name, "."+service+".local.") && answer.AddrV4 != nil {
			s.heard[hostOf(answer)] = time.Now()
		}
	}
	for host, at := range s.heard {
		if time.Since(at) > remembered {
			delete(s.heard, host)
		}
	}
}

func hostOf(answer *mdns.ServiceEntry) Host {
	fields, _ := url.ParseQuery(strings.Join(answer.InfoFields, "&")) // a field that is damaged is left out
	host := Host{
		Town:    link.Printable(fields.Get("town"), link.LongestName),
		Address: net.JoinHostPort(answer.AddrV4.String(), strconv.Itoa(answer.Port)),
	}
	if number, _ := strconv.Atoi(fields.Get("number")); number >= leastNumber && number <= mostNumber {
		host.Number = number
	}
	return host
}

// Found returns those that have lately answered, in a steady order, and why the last search failed if it did.
func (s *Search) Found() (hosts []Host, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for host := range s.heard {
		hosts = append(hosts, host)
	}
	slices.SortFunc(hosts, func(a, b Host) int {
		return cmp.Or(cmp.Compare(a.Town, b.Town), cmp.Compare(a.Address, b.Address), cmp.Compare(a.Number, b.Number))
	})
	return hosts, s.err
}
