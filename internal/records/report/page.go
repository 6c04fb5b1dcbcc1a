package report

import (
	_ "embed"
	"html/template"
	"io"
)

// Page is a report. All of its strings are shown as text.
type Page struct {
	Title string
	// Facts are pairs of a name and a value, which say how the results were made.
	Facts    [][2]string
	Sections []Section
}

// Section is a part of a Page. Any field may be empty.
type Section struct {
	Heading, Text string
	Tables        []Table
	Plots         []Plot
	// IsDense sets tables of many figures smaller, with each cell on one line.
	IsDense bool
	// Parts come last, each with its plots beside its tables.
	Parts []Section
}

// Table is rows of cells, the first of which has the headings.
type Table [][]string

//go:embed page.html
var pageTemplate string

// Write writes the page as HTML, with no script and no link to any other file.
func (p Page) Write(to io.Writer) error {
	page, err := template.New("page").Funcs(template.FuncMap{"drawn": Plot.drawn}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(to, p)
}
