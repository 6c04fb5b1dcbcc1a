package session

// Duty is something that can fail in the background.
type Duty uint8

// The duties. Chores are a kiosk's pruning and backup.
const (
	Saving Duty = iota
	Chores
)

// Fault returns what needs a person, such as a disk that takes no more, or nil. Any goroutine may call it.
func (s *Session) Fault() error {
	for duty := range s.faults {
		if fault := s.faults[duty].Load(); fault != nil && *fault != nil {
			return *fault
		}
	}
	return nil
}

// SetFault says how a duty last went. Any goroutine may call it.
func (s *Session) SetFault(of Duty, err error) { s.faults[of].Store(&err) }
