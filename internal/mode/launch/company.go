package launch

import (
	"fmt"
	"time"

	"pedalvale/internal/session"
	"pedalvale/internal/session/link"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
)

// Company is whom the command line asks to ride with. The zero Company is no one.
type Company struct {
	// At most one of these addresses is given, with the long code.
	Host, Join, Code string
	// These are as [session.Party] has them.
	SharesPulse, AllowsTakingDown, WantsPartner bool
}

func (c *Company) isShared() bool { return c.Host != "" || c.Join != "" }

// version is the same for any two programs that step a game alike and speak alike.
func (l *Launcher) version() string { return fmt.Sprintf("%s (game logic %d)", l.Build, sim.Logic) }

// party opens the host's door, if the command line asks for one. Ending the party closes it.
func (l *Launcher) party(o *session.Options) (*session.Party, error) {
	const trying, patience = 15 * time.Second, 45 * time.Second
	asked := &l.Company
	party := &session.Party{SharesPulse: asked.SharesPulse, AllowsTakingDown: asked.AllowsTakingDown, WantsPartner: asked.WantsPartner, Trying: trying}
	if o.Driver() != session.Person || o.Hands == nil { // no one is there to choose
		party.Patience = patience
	}
	switch {
	case asked.Host != "":
		door, err := l.openDoor(asked.Host, asked.Code)
		if err != nil {
			return nil, err
		}
		party.Host(together.DoorOf(door), door.Close)
	case asked.Join != "":
		caller, err := link.NewCaller(asked.Join, l.version(), asked.Code)
		if err != nil {
			return nil, err
		}
		party.Join(together.CallerOf(caller))
	}
	return party, nil
}

func (l *Launcher) openDoor(address, code string) (*link.Door, error) {
	door, err := link.Open(address, link.Rules{Version: l.version(), Code: code, Refused: func(why link.Ended) {
		if why.Reason == link.OtherVersion {
			l.Notice("a guest was turned away, since their Pedalvale is not version %s", l.version())
		} else {
			l.Notice("a guest was turned away, since their code was wrong")
		}
	}})
	if err == nil {
		l.Notice("hosting at %v", door.Address())
	}
	return door, err
}
