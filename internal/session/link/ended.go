package link

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"unicode"

	"github.com/quic-go/quic-go"
)

// Ended says why a link ended, or was never made.
type Ended struct {
	Reason Reason
	// Detail is the host's version for OtherVersion, and otherwise a cause or nothing. It is one line.
	Detail string
}

// Reason is a sort of ending. The numbers cross the network, so a new one goes last.
type Reason uint8

// The reasons. OtherVisit means that two riders of a study are not a pair who are due to ride together.
const (
	Left Reason = iota
	Silent
	OtherVersion
	WrongCode
	Declined
	Busy
	Full
	Misbehaved
	OtherVisit
)

// Key names the reason in the words file.
func (r Reason) Key() string {
	return [...]string{"left", "silent", "other_version", "wrong_code", "declined", "busy", "full", "misbehaved", "other_visit"}[r]
}

// Error is worded for a guest.
func (e Ended) Error() string {
	switch e.Reason {
	case Left:
		return "the host has left"
	case Silent:
		return "the host does not answer"
	case OtherVersion:
		return fmt.Sprintf("the host has another version of Pedalvale, %s; riders who ride together need the same one", e.Detail)
	case WrongCode:
		return "the code is not the host's"
	case Declined:
		return "the host did not let you in"
	case Busy:
		return "the host is letting someone else in"
	case Full:
		return "the host's valley is full"
	case OtherVisit:
		return "the host is riding something else: " + e.Detail
	}
	return "a message was refused: " + e.Detail
}

func endedBy(err error) Ended {
	if ended, is := errors.AsType[Ended](err); is {
		return ended
	}
	if closed, is := errors.AsType[*quic.ApplicationError](err); is && closed.ErrorCode <= quic.ApplicationErrorCode(OtherVisit) {
		return Ended{Reason(closed.ErrorCode), Printable(closed.ErrorMessage, longestDetail)}
	}
	if errors.Is(err, net.ErrClosed) || errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return Ended{Reason: Silent} // every error of quic-go's that ends a connection is the first of these
	}
	return Ended{Misbehaved, Printable(err.Error(), longestDetail)}
}

const longestDetail = 200

// Printable returns another computer's text as one line of at most so many letters, with nothing that a terminal would obey.
func Printable(text string, longest int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return -1
	}, text))
	return string(letters[:min(len(letters), longest)])
}
