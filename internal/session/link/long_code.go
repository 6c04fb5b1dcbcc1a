package link

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/xdg-go/scram"
)

// A long code is proved by SCRAM-SHA-256-PLUS (RFC 5802 and RFC 7677), which is bound to the TLS session.
// Each end shows that it knows the code, and neither sends it.

// ShortestCode is in letters.
const ShortestCode = 16

// The two kinds of long code, as SCRAM's user names. A ticket is a random one that a guest gets for comparing short codes.
const byCode, byTicket = "code", "ticket"

// rounds of PBKDF2 make each guess at a code slow for someone who has posed as the host. No one can guess a ticket.
var rounds = map[string]int{byCode: 600_000, byTicket: 4096}

// CheckCode says why a long code will not do, if it will not.
func CheckCode(code string) error {
	if n := utf8.RuneCountInString(code); n < ShortestCode {
		return fmt.Errorf("has %d characters, and needs %d or more", n, ShortestCode)
	}
	if _, err := scram.SHA256.NewClient(byCode, code, ""); err != nil {
		return errors.New("has a character that cannot be part of a code; keep to letters, digits and punctuation")
	}
	return nil
}

// secret is a long code as a guest holds it.
type secret struct {
	kind   string
	client *scram.Client
}

func newSecret(kind, code string) (*secret, error) {
	client, err := scram.SHA256.NewClient(kind, code, "")
	if err != nil {
		return nil, errors.New("the code has a character that cannot be part of one")
	}
	return &secret{kind, client.WithMinIterations(rounds[kind])}, nil
}

// lock is a long code as a host holds it. It is worked out once, in the first introduction that needs it.
type lock func() (scram.StoredCredentials, error)

func (s *secret) lock() lock {
	return sync.OnceValues(func() (scram.StoredCredentials, error) {
		return s.client.GetStoredCredentialsWithError(scram.KeyFactors{Salt: rand.Text(), Iters: rounds[s.kind]})
	})
}

// prove is the guest's side.
func (s *secret) prove(w wire) error {
	binding, err := w.binding()
	if err != nil {
		return err
	}
	talk := s.client.NewConversationWithChannelBinding(binding)
	heard := ""
	for {
		said, err := talk.Step(heard)
		if err != nil {
			return Ended{Reason: WrongCode}
		}
		if talk.Valid() {
			return nil
		}
		if err := w.say(said); err != nil {
			return err
		}
		heard, err = w.hear()
		if err != nil {
			return err
		}
		if _, asked, has := strings.Cut(heard, ",i="); has && asked != fmt.Sprint(rounds[s.kind]) { // more could keep this computer busy for days
			return Ended{Reason: WrongCode}
		}
	}
}

// checkProof is the host's side.
func checkProof(w wire, locks map[string]lock) error {
	binding, err := w.binding()
	if err != nil {
		return err
	}
	server, err := scram.SHA256.NewServer(func(kind string) (scram.StoredCredentials, error) {
		if locks[kind] == nil {
			return scram.StoredCredentials{}, errors.New("this host has no such code")
		}
		return locks[kind]()
	})
	if err != nil {
		return err
	}
	for talk := server.NewConversationWithChannelBindingRequired(binding); !talk.Valid(); {
		heard, err := w.hear()
		if err != nil {
			return err
		}
		said, err := talk.Step(heard)
		if err != nil {
			return Ended{Reason: WrongCode}
		}
		if err := w.say(said); err != nil {
			return err
		}
	}
	return nil
}
