package form

// Answer is a number or some words. It has neither for an item that was passed over.
type Answer struct {
	Value *int   `json:"value,omitempty"`
	Text  string `json:"text,omitempty"`
}

// IsEmpty reports whether the item was passed over.
func (a Answer) IsEmpty() bool { return a.Value == nil && a.Text == "" }

// LongestAnswer is in characters, for one in words.
const LongestAnswer = 2000
