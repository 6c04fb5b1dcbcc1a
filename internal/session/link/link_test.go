package link

import (
	"context"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/quic-go/quic-go"
)

const code, version = "correct horse battery", "1.0"

func TestMain(m *testing.M) {
	rounds[byCode] = rounds[byTicket] // which would take seconds under the race detector
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, rules Rules) *Door {
	rules.Version = version
	door := must(Open("127.0.0.1:0", rules))
	t.Cleanup(door.Close)
	return door
}

// await waits for the loopback. The limit is only there to end a failed test.
func await[T comparable](t *testing.T, what string, get func() T) (got T) {
	t.Helper()
	var none T
	for limit := time.Now().Add(30 * time.Second); got == none; time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("never saw %s", what)
		}
		got = get()
	}
	return got
}

func endingOf(t *testing.T, l *Link) Ended {
	t.Helper()
	return endedBy(await(t, "the link's end", func() error { _, err := l.Receive(); return err }))
}

type text string

func (m text) MarshalBinary() ([]byte, error) { return []byte(m), nil }

func expectToCarry(t *testing.T, from, to *Link) {
	t.Helper()
	from.Send(text("hello"))
	if got := await(t, "a message", func() string { m, _ := to.Receive(); return string(m) }); got != "hello" {
		t.Errorf("got %q", got)
	}
}

func connect(t *testing.T, door *Door) (guest, host *Link) {
	t.Helper()
	guest = must(must(NewCaller(door.Address().String(), version, code)).Call(t.Context()))
	t.Cleanup(func() { guest.Close(Ended{}) })
	return guest, await(t, "the guest", door.Admitted)
}

func TestOnlyTheSameCodeAndVersionGetIn(t *testing.T) {
	t.Parallel()
	door := open(t, Rules{Code: code})
	for _, c := range []struct {
		door          *Door
		version, code string
		want          Ended
	}{
		{door, version, code + "!", Ended{Reason: WrongCode}}, {door, "1.1", code, Ended{OtherVersion, version}},
		{open(t, Rules{TakesKnocks: true}), version, "", Ended{Reason: WrongCode}},
	} {
		_, err := must(NewCaller(c.door.Address().String(), c.version, c.code)).Call(t.Context())
		if !errors.Is(err, c.want) || c.door.Admitted() != nil {
			t.Errorf("%q with %q got %v", c.version, c.code, err)
		}
	}
	guest, host := connect(t, door)
	expectToCarry(t, guest, host)
	expectToCarry(t, host, guest)
	host.Close(Ended{OtherVisit, "a\x1b[2J\nstudy"})
	if got := endingOf(t, guest); got != (Ended{OtherVisit, "a[2Jstudy"}) {
		t.Errorf("got %#v", got)
	}
}

// inTheMiddle answers as a host, calls the real one, and passes on all that each says.
func inTheMiddle(t *testing.T, door *Door) (address string) {
	listener := must(quic.ListenAddr("127.0.0.1:0", must(hostTLS()), quicConfig(1)))
	t.Cleanup(func() { listener.Close() })
	go func() {
		ctx := context.Background()
		guest, err := listener.Accept(ctx)
		if err != nil {
			return
		}
		host := must(quic.DialAddr(ctx, door.Address().String(), guestTLS(), quicConfig(-1)))
		guests, hosts := must(guest.AcceptStream(ctx)), must(host.OpenStream())
		go io.Copy(hosts, guests) //nolint:errcheck // the other direction ends both
		_, err = io.Copy(guests, hosts)
		wire{conn: guest}.Close(endedBy(errors.Join(err, io.EOF)))
	}()
	return listener.Addr().String()
}

func TestSomeoneInTheMiddleCannotPassOnAProofOfTheLongCode(t *testing.T) {
	t.Parallel()
	door := open(t, Rules{Code: code})
	_, err := must(NewCaller(inTheMiddle(t, door), version, code)).Call(t.Context())
	if !errors.Is(err, Ended{Reason: WrongCode}) || door.Admitted() != nil {
		t.Errorf("got %v", err)
	}
}

func TestSomeoneInTheMiddleCannotPassOnAShortCode(t *testing.T) {
	t.Parallel()
	pairing := Pair(inTheMiddle(t, open(t, Rules{TakesKnocks: true})), version, "Ben")
	defer pairing.Cancel()
	if state := await(t, "an outcome", pairing.State); state.Code != "" || state.Err == nil {
		t.Errorf("the guest has %+v", state)
	}
}

func TestAHostWithoutTheCodeCannotPoseAsOne(t *testing.T) {
	t.Parallel()
	listener := must(quic.ListenAddr("127.0.0.1:0", must(hostTLS()), quicConfig(1)))
	defer listener.Close()
	go func() {
		w := wire{conn: must(listener.Accept(t.Context()))}
		w.stream = must(w.conn.AcceptStream(t.Context()))
		_, _ = must(w.hear()), must(w.hear())
		nonce := must(w.hear())[len("p=tls-exporter,,n=code,"):]
		_ = w.say(nonce+"more,s=c2FsdA==,i=4096", "v=AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=")
	}()
	if _, err := must(NewCaller(listener.Addr().String(), version, code)).Call(t.Context()); !errors.Is(err, Ended{Reason: WrongCode}) {
		t.Errorf("got %v", err)
	}
}

func TestAGuestGetsATicketOnlyOnceBothHaveSaidThatTheCodesMatch(t *testing.T) {
	t.Parallel()
	door := open(t, Rules{TakesKnocks: true})
	knockOnce := func() (*Pairing, *Knock) {
		pairing := Pair(door.Address().String(), version, "Ben\n")
		t.Cleanup(pairing.Cancel)
		knock := await(t, "the knock", door.Knocking)
		if shown := await(t, "the code", pairing.State).Code; shown != knock.Code || len(shown) != 7 || knock.Name != "Ben" {
			t.Fatalf("the guest shows %q, and the host %+v", shown, knock)
		}
		return pairing, knock
	}
	failureOf := func(p *Pairing) error { return await(t, "a failure", func() error { return p.State().Err }) }

	pairing, first := knockOnce()
	if err := failureOf(Pair(door.Address().String(), version, "Eve")); !errors.Is(err, Ended{Reason: Busy}) {
		t.Errorf("a second at the door got %v", err)
	}
	pairing.Confirm()
	first.Answer(false)
	if err := failureOf(pairing); !errors.Is(err, Ended{Reason: Declined}) {
		t.Errorf("got %v", err)
	}

	pairing, second := knockOnce()
	second.Answer(true)
	await(t, "the knock's end", func() bool { return door.Knocking() == nil })
	if pairing.State().Caller != nil || door.Admitted() != nil || second.Code == first.Code {
		t.Fatal("the guest is in without having compared, or the code is the same again")
	}
	pairing.Confirm()
	caller := await(t, "a ticket", func() *Caller { return pairing.State().Caller })
	for range 2 {
		guest := must(caller.Call(t.Context()))
		expectToCarry(t, await(t, "the guest", door.Admitted), guest)
		guest.Close(Ended{})
	}

	if err := failureOf(Pair(open(t, Rules{Code: code}).Address().String(), version, "")); !errors.Is(err, Ended{Reason: Declined}) {
		t.Errorf("where no one compares codes, a knock got %v", err)
	}
}

func TestOversizedOrTooFrequentMessagesDropOnlyTheirSender(t *testing.T) {
	t.Parallel()
	door := open(t, Rules{Code: code})
	good, goodsHost := connect(t, door)
	for name, misbehave := range map[string]func(*Link){
		"oversized": func(l *Link) { l.Send(text(make([]byte, LargestFromGuest+1))) },
		"too frequent": func(l *Link) {
			for err := error(nil); err == nil; {
				err = l.write([]byte("again"))
			}
		},
	} {
		bad, host := connect(t, door)
		go misbehave(bad)
		await(t, "the end of "+name, func() bool {
			for message := []byte{}; message != nil; {
				message, _ = host.Receive()
			}
			return host.ending() != nil
		})
		if got := endingOf(t, bad); got.Reason != Misbehaved {
			t.Errorf("%s: the sender got %v", name, got)
		}
		expectToCarry(t, good, goodsHost)
	}
}

func TestAnAddressNeedsNoPort(t *testing.T) {
	for given, want := range map[string]string{
		"": ":7880", "9000": ":9000", "bike.local": "bike.local:7880", "10.0.0.2:9": "10.0.0.2:9", "::1": "[::1]:7880", "[::1]": "[::1]:7880", "[::1]:9": "[::1]:9",
	} {
		if got := WithPort(given); got != want {
			t.Errorf("%q became %q", given, got)
		}
	}
}
