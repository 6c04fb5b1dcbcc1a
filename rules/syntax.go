package rules

import (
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

// syntaxTree parses p with expr, once every token is known to be one that rules
// allow. It returns nil after reporting a fault.
func syntaxTree(p phrase, names *scope, found *faults) ast.Node {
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
		reportLexing(p, err, found)
		return nil
	}
	text := []rune(p.text)
	if reportSplitName(p, tokens, names, found) || !screen(p, text, tokens, found) {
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
		switch written, meant := misspeltOperator(text[t.From:]); {
		case t.Kind == lexer.Operator && written != "":
			return refuse(t.From, "rules cannot use %q; write %s", written, meant)
		case t.Is(lexer.Bracket, "("):
			open = append(open, t.From)
		case t.Is(lexer.Bracket, ")") && len(open) == 0:
			return refuse(t.From, "this ) was never opened")
		case t.Is(lexer.Bracket, ")"):
			open = open[:len(open)-1]
		case (t.Kind == lexer.Operator || t.Kind == lexer.Bracket) && !slices.Contains(operators, t.Value):
			return refuse(t.From, "rules cannot use %q; %s", t.Value, adviceOnMark(p, t.Value))
		}
	}
	if len(open) > 0 {
		return refuse(open[0], "this ( is never closed; inside a [list], a call with a comma needs quotes around it")
	}
	return true
}
