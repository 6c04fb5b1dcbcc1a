package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func press(selector string) step { return chromedp.Click(chromedp.CSS(selector)) }

func (b browser) evaluate(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// expectFit checks, at a tablet's and a phone's width, that nothing runs off the side and that a finger can hit each control.
func (b browser) expectFit(name string) {
	b.t.Helper()
	const misfits = `[
		...(document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : []),
		...[...document.querySelectorAll("button, select, textarea, .points label, .line")].filter((each) => {
			const box = each.getBoundingClientRect();
			return box.width > 0 && (box.height < 44 || box.left < 0 || box.right > innerWidth);
		}).map((each) => each.textContent)]`
	for _, screen := range []struct {
		name          string
		width, height int64
	}{{"tablet", 820, 1180}, {"phone", 360, 740}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		if got := b.evaluate(misfits); got != "" {
			b.t.Errorf("in %s on a %s, these do not fit: %s", name, screen.name, got)
		}
		if *consolePictures != "" {
			picture := must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100)))
			must(0, os.WriteFile(filepath.Join(*consolePictures, name+"-"+screen.name+".png"), picture, 0o600))
		}
	}
}

func TestAParticipantsPageLosesNoAnswerInABrowser(t *testing.T) {
	t.Parallel()
	const hostile = `=<img src=x onerror=alert(1)> "é", ☃`
	p, address := newBlindStudy(t), freeAddress(t)
	p.Succeed("study", "enrol", "--participant=P01", "--stratum=activity=low", "--start", time.Now().AddDate(0, 0, -9).Format(time.DateOnly))
	serve := func() *liveRide { return serveUntilUp(t, p, address, "study", "console", "--address", address) }
	server := serve()
	b := openBrowser(t, "http://"+address+"/")
	do := b.do

	do(chromedp.EmulateViewport(820, 1180), chromedp.Navigate("http://"+address+"/?token="+consoleToken), shows("people", "late"),
		click("enrol"), typeInto("code", "P01"), chromedp.SendKeys(chromedp.CSS("select"), "h"), click("question-confirm"), shows("question-fault", "enrolled already"))
	b.expectFit("enrolment")
	do(typeInto("code", kb.Backspace+"2"), click("question-confirm"), shows("news", "their condition is hidden"), shows("people", "P02due"),
		press("#participant-P01 .actions button:nth-child(2)"), typeInto("reason", "Flu"+kb.Enter), shows("people", "visit 2 was due by"),
		press("#participant-P01 .actions button:nth-child(3)"), typeInto("reason", hostile+kb.Enter), shows("people", hostile))
	b.expectFit("participants")
	do(press("#participant-P02 .actions button"), shows("link-address", "/answer/#"))
	b.expectFit("link")
	link := b.evaluate(`document.getElementById("link-address").href`)

	const chosen = `[...document.querySelectorAll(":checked, .line:not(.untouched), textarea")].map((each) => each.value).join("|")`
	do(chromedp.Navigate(link), shows("intro", "<b>today</b>"))
	if got := b.evaluate(chosen); got != "" {
		t.Errorf("%s is suggested", got)
	}
	do(press("#item-glad label:nth-child(4)"), press(".line"), shows("saved", "are saved"), chromedp.Reload(), shows("title", "How you feel"))
	if got := b.evaluate(chosen); got != "4|50|" {
		t.Errorf("after a reload: %s", got)
	}

	// The computer is gone, and the page is closed before it is back.
	_ = server.cmd.Process.Kill()
	<-server.ended
	do(press("#item-glad label:nth-child(5)"), chromedp.SendKeys(chromedp.CSS("textarea"), hostile), shows("saved", "no connection"))
	b.expectFit("questionnaire")
	do(chromedp.Evaluate[chromedp.Void](`location.replace("about:blank")`), chromedp.WaitNotPresent(chromedp.CSS("textarea")))
	server = serve()
	do(chromedp.Navigate(link), shows("title", "How you feel"))
	if got := b.evaluate(chosen + ` + document.images.length + localStorage.length`); got != "5|50|"+hostile+"00" {
		t.Errorf("after a lost connection: %s", got)
	}
	if text := b.evaluate("document.documentElement.outerHTML"); strings.Contains(text, "Xhushed") || strings.Contains(text, "Xcheered") || strings.Contains(text, "STOP") {
		t.Errorf("the page has %s", text)
	}

	// It is gone again as they finish, and comes back to a page that is still open.
	do(click("finish"), shows("unanswered", "no answer"), click("finish"), shows("items", "sleep well"))
	_ = server.cmd.Process.Kill()
	<-server.ended
	do(press("#item-well label:nth-child(2)"), click("finish"), shows("saved", "no connection"))
	server = serve()
	do(shows("message", "Thank you"), chromedp.Reload(), shows("message", "Thank you"))

	p.Succeed("study", "export", "--out=out", "--unblind")
	var got []string
	for _, row := range readTable(t, p.Home, "out/responses.csv") {
		got = append(got, row["value"]+row["text"]+" "+row["finished"])
	}
	if all := strings.Join(got, "|"); all != "5 true| true|50 true|'"+hostile+" true|2 true" {
		t.Error(all)
	}
	do(chromedp.Evaluate[chromedp.Void](`localStorage.setItem("pedalvale-unsent-" + location.hash.slice(1), '[{"form": "sleep", "answers": {}}]')`))
	p.Succeed("study", "withdraw", "--participant=P02", "--yes")
	do(chromedp.Reload(), shows("message", "does not lead to a questionnaire"))
	if kept := b.evaluate("localStorage.length"); kept != "0" {
		t.Errorf("the tablet keeps %s things of someone who withdrew", kept)
	}
	_ = server.cmd.Process.Signal(os.Interrupt)
	server.wait()
}
