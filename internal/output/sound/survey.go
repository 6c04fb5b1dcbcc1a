package sound

// Survey is what [Probe] found.
type Survey struct {
	Opened string
	All    []string
	// NotPreferred says why Opened is not the preferred device, or is nil.
	NotPreferred error
}
