package rules

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"
)

var (
	keywords  = strings.Fields("and or not true false")
	operators = strings.Fields("and or not && || ! == != < <= > >= + - * / % ( ) ,")
)

// adviceOn says what to write in place of the operators that people try.
var adviceOn = map[string]string{
	"=": "; compare with ==", "&": "; write and", "|": "; write or",
	"**": "; multiply instead", "^": "; multiply instead",
	"#": "; put a comment on a line of its own, outside the value",
}

// syntaxTree parses p with expr, once every token is known to be one that rules
// allow. It returns nil after reporting a fault.
func syntaxTree(p phrase, found *faults) ast.Node {
	if p.text == "" {
		found.add(p.at(0), "this is empty; fill it in")
		return nil
	}
	if utf8.RuneCountInString(p.text) > maxSideLength {
		found.add(p.at(0), tooLong, maxSideLength)
		return nil
	}
	tokens, err := lexer.Lex(file.NewSource(p.text))
	if err != nil {
		reportSyntax(p, nil, err, found)
		return nil
	}
	text := []rune(p.text)
	if !screen(p, text, tokens, found) {
		return nil
	}
	// Naming every word as a function of ours keeps expr from taking count or take for its own.
	config := &conf.Config{Functions: conf.FunctionsTable{}}
	for _, t := range tokens {
		if t.Kind != lexer.Identifier {
			continue
		}
		config.Functions[t.Value] = nil
		if i := indexFold(keywords, t.Value); i >= 0 {
			copy(text[t.From:t.To], []rune(keywords[i]))
		}
	}
	tree, err := parser.ParseWithConfig(string(text), config)
	if err != nil {
		reportSyntax(p, tokens[:len(tokens)-1], err, found)
		return nil
	}
	return tree.Node
}

// screen refuses the rest of expr's language, and brackets that do not pair up.
func screen(p phrase, text []rune, tokens []lexer.Token, found *faults) bool {
	refuse := func(at int, format string, args ...any) bool {
		found.add(p.at(at), format, args...)
		return false
	}
	var open []int
	read := 0
	for _, t := range tokens {
		if t.Kind == lexer.EOF {
			t.From = len(text)
		}
		// expr drops its own comments, which would turn `stock // 2` into `stock`.
		if i := slices.IndexFunc(text[min(read, t.From):t.From], func(r rune) bool { return !unicode.IsSpace(r) }); i >= 0 {
			return refuse(read+i, "rules cannot use %q; divide with /, and start a comment with #", string(text[read+i:min(read+i+2, len(text))]))
		}
		read = t.To
		switch {
		case t.Is(lexer.Bracket, "("):
			open = append(open, t.From)
		case t.Is(lexer.Bracket, ")") && len(open) == 0:
			return refuse(t.From, "this ) was never opened")
		case t.Is(lexer.Bracket, ")"):
			open = open[:len(open)-1]
		case (t.Kind == lexer.Operator || t.Kind == lexer.Bracket) && !slices.Contains(operators, t.Value):
			advice, known := adviceOn[t.Value]
			if !known {
				advice = "; they have and, or, not, comparisons, + - * / % and calls to built-ins"
			}
			return refuse(t.From, "rules cannot use %q%s", t.Value, advice)
		}
	}
	if len(open) > 0 {
		return refuse(open[0], "this ( is never closed; inside a [list], a call with a comma needs quotes around it")
	}
	return true
}

// reportSyntax puts expr's complaint in terms of the words in the file.
func reportSyntax(p phrase, tokens []lexer.Token, err error, found *faults) {
	fault, ok := errors.AsType[*file.Error](err)
	if !ok {
		fault = &file.Error{Message: err.Error()}
	}
	i := slices.IndexFunc(tokens, func(t lexer.Token) bool { return t.From == fault.From })
	switch {
	case fault.Message == "unexpected token EOF" && len(tokens) > 0:
		last := tokens[len(tokens)-1]
		found.add(p.at(last.From), "something must follow %.40q", last.Value)
	case !strings.HasPrefix(fault.Message, "unexpected token") || i < 0:
		found.add(p.at(min(fault.From, utf8.RuneCountInString(p.text)-1)), "%.100s", fault.Message)
	case tokens[i].Value == ",":
		found.add(p.at(fault.From), `"," is out of place; join terms with and, and write decimals with a point`)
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
