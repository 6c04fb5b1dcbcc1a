// Package rules reads, checks and runs ordered IF/THEN rules, written as YAML or as plain text.
//
// The host says in a [Vocabulary] what rules can sense and do to a subject of its own type. [Parse]
// checks a file against that and gives a [Set], which any number of subjects can share. Each subject
// keeps its own [Symbols], the flags that it remembers between steps. [Set.Step] tries the rules from
// the top, and fires the first whose condition holds.
//
// A condition holds only truth values, numbers and calls to built-ins. It cannot
// loop or allocate, and its arithmetic is the same on every processor.
//
// For those who write rules, [Set.Warnings] finds the ones that can never fire, [Set.Explain] says why
// each did or did not, and [Set.Trace] runs them on stated facts with no subject at all.
package rules
