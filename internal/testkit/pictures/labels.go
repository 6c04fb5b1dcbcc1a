package main

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"image"
	"os"
	"slices"
	"strings"
)

//go:embed *.html
var pages embed.FS

// diagram photographs one of the pages here. It can use the game's font as font.ttf, and the last screenshot as shot.png.
func (s *studio) diagram(ctx context.Context, name string, data any, width, height int64) (image.Image, error) {
	page, err := template.ParseFS(pages, name, "style.html")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	if err := page.Execute(&html, data); err != nil {
		return nil, err
	}
	if err := os.WriteFile(s.path(name), html.Bytes(), 0o600); err != nil {
		return nil, err
	}
	font, err := os.ReadFile("assets/font/Nunito-ExtraBold.ttf")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(s.path("font.ttf"), font, 0o600); err != nil {
		return nil, err
	}
	return photograph(ctx, "file://"+s.path(name), width, height)
}

func (s *studio) hud(ctx context.Context) (image.Image, error) {
	if _, err := s.onALane(ctx); err != nil {
		return nil, err
	}
	return s.diagram(ctx, "hud.html", nil, 1280, 720)
}

func (s *studio) pad(ctx context.Context) (image.Image, error) {
	shown, err := s.command(ctx, "config show --json").Output()
	if err != nil {
		return nil, err
	}
	var settings struct {
		Controls struct {
			Bindings bindings `json:"bindings"`
		} `json:"controls"`
	}
	if err := json.Unmarshal(shown, &settings); err != nil {
		return nil, err
	}
	return s.diagram(ctx, "pad.html", settings.Controls.Bindings, mostWidth, 440)
}

// bindings are the inputs of each control.
type bindings map[string][]string

// Of names the controls that some inputs of a pad work, in the order of the inputs.
func (b bindings) Of(inputs ...string) (string, error) {
	var controls []string
	for _, input := range inputs {
		for control, bound := range b {
			if slices.Contains(bound, "pad:"+input) {
				controls = append(controls, strings.ReplaceAll(control, "_", " "))
			}
		}
	}
	if len(controls) != len(inputs) {
		return "", fmt.Errorf("the inputs %q no longer work one control each; change pad.html", inputs)
	}
	return strings.Join(slices.Compact(controls), ", "), nil
}
