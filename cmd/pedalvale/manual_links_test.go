package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

var (
	markdownLink    = regexp.MustCompile(`\]\(([^)\s]+)(?: "[^"]*")?\)|<img[^>]* src="([^"]+)"`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	inlineCode      = regexp.MustCompile("`[^`\n]*`")
	notInAnchor     = regexp.MustCompile(`[^\pL\pN _-]`)
	namedPage       = regexp.MustCompile(`\bdocs/[\w/-]+\.md(#[\w-]+)?`)
)

// projectFiles returns paths from the top of the source tree. It leaves out what is built or fetched, and tests' data.
func projectFiles() (files []string) {
	skipped := []string{".git", "bin", "dist", "out", "node_modules", "testdata"}
	must(0, fs.WalkDir(os.DirFS(programtest.Root()), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(skipped, entry.Name()):
			return fs.SkipDir
		case entry.Type().IsRegular():
			files = append(files, file)
		}
		return nil
	}))
	return files
}

// manualPages returns paths from the top of the source tree.
func manualPages() []string {
	return slices.DeleteFunc(projectFiles(), func(file string) bool { return path.Ext(file) != ".md" })
}

func pageText(t *testing.T, page string) string {
	t.Helper()
	return fileText(t, programtest.Root(), page)
}

func proseOf(t *testing.T, page string) string {
	t.Helper()
	return fencedBlock.ReplaceAllString(pageText(t, page), "")
}

// anchorOf follows GitHub's rule for a heading's anchor.
func anchorOf(heading string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

func anchorsOf(t *testing.T, page string) (anchors []string) {
	repeats := map[string]int{}
	for _, heading := range markdownHeading.FindAllStringSubmatch(proseOf(t, page), -1) {
		anchor := anchorOf(heading[1])
		if repeats[anchor] == 0 {
			anchors = append(anchors, anchor)
		} else {
			anchors = append(anchors, fmt.Sprintf("%s-%d", anchor, repeats[anchor]))
		}
		repeats[anchor]++
	}
	return anchors
}

// pageLink leads to a file, by its path from the top of the source tree, and perhaps to a heading in it.
type pageLink struct{ file, anchor string }

// linksOf returns a page's links and pictures, but for those outside the project.
func linksOf(t *testing.T, page string) (links []pageLink) {
	prose := inlineCode.ReplaceAllString(proseOf(t, page), "")
	for _, found := range markdownLink.FindAllStringSubmatch(prose, -1) {
		file, anchor, _ := strings.Cut(found[1]+found[2], "#")
		switch {
		case file == "":
			links = append(links, pageLink{page, anchor})
		case !strings.Contains(file, ":"):
			links = append(links, pageLink{path.Join(path.Dir(page), file), anchor})
		}
	}
	return links
}

func expectResolves(t *testing.T, from string, to pageLink) {
	t.Helper()
	if _, err := fs.Stat(os.DirFS(programtest.Root()), to.file); err != nil {
		t.Errorf("%s: there is no %s", from, to.file)
	} else if to.anchor != "" && !slices.Contains(anchorsOf(t, to.file), to.anchor) {
		t.Errorf("%s: %s has no heading #%s", from, to.file, to.anchor)
	}
}

func TestTheManualsLinksAndPicturesResolve(t *testing.T) {
	t.Parallel()
	for _, page := range manualPages() {
		for _, to := range linksOf(t, page) {
			expectResolves(t, page, to)
		}
	}
}

func TestTheManualHasEveryPageThatTheSourceNames(t *testing.T) {
	t.Parallel()
	for _, source := range projectFiles() {
		if path.Ext(source) == ".md" {
			continue
		}
		for _, named := range namedPage.FindAllString(pageText(t, source), -1) {
			file, anchor, _ := strings.Cut(named, "#")
			expectResolves(t, source, pageLink{file, anchor})
		}
	}
}

func TestTheManualsPagesAndPicturesAreReachedFromTheREADME(t *testing.T) {
	t.Parallel()
	pages := manualPages()
	reached := []string{"README.md"}
	for i := 0; i < len(reached); i++ {
		if !slices.Contains(pages, reached[i]) {
			continue
		}
		for _, to := range linksOf(t, reached[i]) {
			if !slices.Contains(reached, to.file) {
				reached = append(reached, to.file)
			}
		}
	}
	for _, file := range projectFiles() {
		belongsToManual := slices.Contains(pages, file) || path.Dir(file) == "docs/pictures"
		if belongsToManual && !slices.Contains(reached, file) {
			t.Errorf("no chain of links leads from README.md to %s", file)
		}
	}
}
