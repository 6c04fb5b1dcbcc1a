package turn

import (
	"crypto/rand"
	"net"
	"testing"
	"time"
)

func TestOneProcessAtATimeHasTheTurn(t *testing.T) {
	name := rand.Text()
	if HolderIsStopped(name) {
		t.Error("a turn that no one has is taken for a stopped one's")
	}
	end, ours := Take(name)
	if _, also := Take(name); !ours || also || HolderIsStopped(name) {
		t.Errorf("the first has it: %v; the second too: %v; or a running holder is taken for stopped", ours, also)
	}
	end()
	end, ours = Take(name)
	defer end()
	if !ours {
		t.Error("the turn has not come free")
	}
}

// deafHolder has the turn as a stopped process does.
func deafHolder(t *testing.T, name string) *net.UnixConn {
	door, err := net.ListenUnixgram(network, addressOf(name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { door.Close() })
	return door
}

func TestAHolderThatNeverAnswersIsStopped(t *testing.T) {
	t.Parallel()
	name := rand.Text()
	deafHolder(t, name)
	if !HolderIsStopped(name) {
		t.Error("it is taken for running")
	}
}

func TestAHolderThatLetsGoWithoutAnsweringIsNotStopped(t *testing.T) {
	t.Parallel()
	name := rand.Text()
	door := deafHolder(t, name)
	time.AfterFunc(AnswerWithin/10, func() { door.Close() })
	if HolderIsStopped(name) {
		t.Error("it is taken for stopped")
	}
}
