package rules

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

const (
	writeAnd       = "write and"
	straightQuotes = `write straight quotes, as in "home", and turn off the editor's smart quotes`
)

var marks = map[string]string{
	"=": "compare with ==", "&": writeAnd, ";": writeAnd, "|": "write or", "**": "multiply instead", "^": "multiply instead",
	"#": "put a comment on a line of its own, outside the value",
	"“": straightQuotes, "”": straightQuotes, "„": straightQuotes, "‘": straightQuotes, "’": straightQuotes, "«": straightQuotes,
	"≥": "write >=", "≤": "write <=", "≠": "write !=", "×": "write *", "−": "write -", "–": "write -",
	"else": "write a second rule below, which is tried only if this one does not hold",
	".":    "write a name alone", "{": "write a name alone",
}

func adviceOnMark(p phrase, mark string) string {
	if mark == "=" && p.isEffects {
		return `a symbol alone turns it on, and "not" before it turns it off; numbers cannot be set`
	} else if advice, known := marks[mark]; known {
		return advice
	}
	return "they have and, or, not, comparisons, + - * / % and calls to built-ins"
}

// misspeltOperator knows those that expr would take for two.
func misspeltOperator(text []rune) (written, meant string) {
	start := string(text[:min(len(text), 3)])
	for _, pair := range [...][2]string{{"===", "=="}, {"!==", "!="}, {"=>", ">="}, {"=<", "<="}, {"<>", "!="}} {
		if strings.HasPrefix(start, pair[0]) {
			return pair[0], pair[1]
		}
	}
	return "", ""
}

// reportSplitName finds a known name that has a space or a hyphen for its underscore.
func reportSplitName(p phrase, tokens []lexer.Token, names *scope, found *faults) bool {
	for i, t := range tokens[:len(tokens)-1] {
		next, hyphen := tokens[i+1], tokens[i+1].Is(lexer.Operator, "-")
		if hyphen {
			next = tokens[i+2] // the last is EOF
		}
		if t.Kind != lexer.Identifier || next.Kind != lexer.Identifier || indexFold(keywords, t.Value) >= 0 || indexFold(keywords, next.Value) >= 0 {
			continue
		}
		isSubtraction := hyphen && !p.isEffects && names.find(t.Value) != nil && names.find(next.Value) != nil
		if whole := names.find(t.Value + "_" + next.Value); whole != nil && !isSubtraction {
			found.add(p.at(t.From), "a name has no space or hyphen in it; did you mean %q?", whole.name)
			return true
		}
	}
	return false
}

func exprFault(err error) *file.Error {
	if fault, ok := errors.AsType[*file.Error](err); ok {
		return fault
	}
	return &file.Error{Message: err.Error()}
}

// reportLexing is for text that cannot be cut into words and marks.
func reportLexing(p phrase, err error, found *faults) {
	fault, text := exprFault(err), []rune(p.text)
	at := max(0, min(fault.From, len(text)-1))
	switch mark := string(text[at]); {
	case strings.HasPrefix(fault.Message, "unrecognized character"):
		found.add(p.at(at), "rules cannot use %q; %s", mark, adviceOnMark(p, mark))
	case strings.HasPrefix(fault.Message, "literal not terminated"):
		found.add(p.at(at), `the quotes are not closed; in YAML, text that holds " #" needs single quotes around the whole value`)
	case strings.HasPrefix(fault.Message, "bad number syntax"):
		found.add(p.at(at), "a number has no unit or other letters after it")
	default:
		found.add(p.at(at), "%.100s", fault.Message)
	}
}

// reportSyntax is for words and marks that are out of order.
func reportSyntax(p phrase, tokens []lexer.Token, err error, found *faults) {
	fault := exprFault(err)
	i := slices.IndexFunc(tokens, func(t lexer.Token) bool { return t.From == fault.From })
	ended := fault.Message == "unexpected token EOF" && len(tokens) > 0
	if ended {
		i = len(tokens)
	}
	switch {
	case i > 1 && tokens[i-1].Value == "%" && tokens[i-2].Kind == lexer.Number:
		found.add(p.at(tokens[i-1].From), "%% gives a remainder; write a share as a fraction, such as 0.3")
	case ended:
		found.add(p.at(tokens[i-1].From), "something must follow %.40q", tokens[i-1].Value)
	case !strings.HasPrefix(fault.Message, "unexpected token") || i < 0:
		found.add(p.at(min(fault.From, utf8.RuneCountInString(p.text)-1)), "%.100s", fault.Message)
	case tokens[i].Value == ",":
		found.add(p.at(fault.From), `"," is out of place; join terms with and, and write decimals with a point`)
	case tokens[i].Kind == lexer.Identifier && strings.EqualFold(tokens[i].Value, "then"):
		found.add(p.at(fault.From), "put the effects on a line of their own, after `then:`")
	case tokens[i].Kind == lexer.Identifier && strings.EqualFold(tokens[i].Value, "else"):
		found.add(p.at(fault.From), "rules cannot use %q; %s", tokens[i].Value, marks["else"])
	case tokens[i].Kind == lexer.Identifier && strings.EqualFold(tokens[i].Value, "is"):
		found.add(p.at(fault.From), `there is no "is"; write a name alone or after "not", and compare numbers with ==`)
	case i > 1 && strings.EqualFold(tokens[i-1].Value, "not") && !isOperator(tokens[i]):
		found.add(p.at(tokens[i-1].From), `"and" or "or" is missing before %q`, tokens[i-1].Value)
	case !isOperator(tokens[i]):
		found.add(p.at(fault.From), `an operator such as "and" is missing before %.40q`, tokens[i].Value)
	default:
		found.add(p.at(fault.From), "a name or a number is missing before %q", tokens[i].Value)
	}
}

func isOperator(t lexer.Token) bool {
	return t.Kind != lexer.String && t.Value != "(" && indexFold(operators, t.Value) >= 0
}
