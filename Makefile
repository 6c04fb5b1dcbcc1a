# make run ARGS="--bike kettler --port /dev/ttyUSB0" passes flags to the game.
ARGS ?=
NEED ?= all
PREFIX ?= /usr/local
PROGRAM ?= bin/pedalvale
DIST ?= dist

LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)/golangci-lint
NFPM_VERSION := v2.48.0
NFPM := bin/nfpm-$(NFPM_VERSION)/nfpm
# Most tests of riding together step several games on one goroutine, so only the one that calls a lost host is raced.
RACED_SESSION = $(filter-out %/together,$(shell go list ./internal/session/...))
CONCURRENT = ./hw/... ./joystick/... ./tunturi ./rules ./villagers/... ./internal/device/... $(RACED_SESSION) ./internal/mode/console ./internal/mode/kiosk

.PHONY: run build replayers install package image test-image headless laptops pictures speed test race lint deps clean

run: build
	@scripts/run $(ARGS)

build: NEED = run
build: deps
	@echo "Building bin/pedalvale. The first build takes a few minutes."
	@CGO_ENABLED=1 go build -o bin/pedalvale ./cmd/pedalvale

# The programs of earlier releases, which play those releases' recordings.
replayers: NEED = run
replayers: deps
	@scripts/replayers

# Only the copying needs root, and sudo is asked for only if PREFIX cannot be written.
install: build replayers
	scripts/notices --all >bin/notices
	$$(mkdir -p "$(DESTDIR)$(PREFIX)/bin" 2>/dev/null && test -w "$(DESTDIR)$(PREFIX)/bin" || echo sudo) scripts/install $(PROGRAM) bin/notices "$(DESTDIR)$(PREFIX)"

package: build replayers $(NFPM)
	scripts/package $(PROGRAM) $(NFPM) $(DIST)

# SETTINGS=FILE builds a settings file in.
image: build
	@scripts/deps image
	@scripts/image $(PROGRAM) $(DIST) "$(SETTINGS)"

# Boots an image with no settings in QEMU. ONLY=TestRide runs just that test, and ARGS passes it flags such as -cuts=5.
test-image: build replayers
	@scripts/deps test-image
	rm -rf out/image/tested
	scripts/image $(PROGRAM) out/image/tested
	go test -count=1 -v -timeout 0 -run '$(ONLY)' ./internal/testkit/imagetest -image "$$(realpath out/image/tested/*.img)" $(ARGS)

$(NFPM):
	GOBIN=$(abspath $(@D)) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

# The same program with no window or pad. It needs no system package.
headless:
	CGO_ENABLED=0 go build -o bin/pedalvale-headless ./cmd/pedalvale

laptops:
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -o bin/pedalvale-windows.exe ./cmd/pedalvale
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o bin/pedalvale-macos-arm64 ./cmd/pedalvale
	CGO_ENABLED=0 GOOS=darwin GOARCH=amd64 go build -o bin/pedalvale-macos-amd64 ./cmd/pedalvale

# Draws the manual's pictures from the real program. ONLY="hud.jpg pad.png" draws just those.
pictures: build
	@scripts/deps all
	go run ./internal/testkit/pictures $(PROGRAM) docs/pictures $(ONLY)

# Times the program against the first release's. ONLY="frames 1000 10000 playtest" picks from the work.
ROUNDS ?= 3
speed: build replayers
	go run ./internal/testkit/speed bin/replayers/pedalvale-logic1 $(PROGRAM) $(ROUNDS) $(ONLY)

# LONG=1 adds the longest tests: other processors, the package, disk faults, the gallery and long playtests.
# Tests that ride in real time mostly wait, so more of them run than there are cores.
test: deps node_modules $(NFPM)
	CGO_ENABLED=1 go test -tags virtualpad -count=1 $(if $(LONG),,-short) -parallel 4 -timeout 50m ./...

# go-sdl2's PushEvent, which only tests call, fails the pointer check that -race turns on.
race: deps
	CGO_ENABLED=1 go test -tags virtualpad -count=1 -short -race -gcflags=github.com/veandco/go-sdl2/sdl=-d=checkptr=0 -timeout 30m $(CONCURRENT)
	CGO_ENABLED=1 go test -count=1 -short -race -run 'Worker|Route|Landmarks' ./internal/sim/village
	CGO_ENABLED=1 go test -count=1 -short -race -run 'IsCut' ./internal/session/together

lint: deps node_modules $(LINT)
	go vet ./...
	CGO_ENABLED=0 go vet ./...
	go mod tidy -diff
	node_modules/.bin/tsc
	node_modules/.bin/eslint .
	$(LINT) run --allow-parallel-runners ./...

$(LINT):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

node_modules: package-lock.json | deps
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

deps:
	@scripts/deps $(NEED)

clean:
	rm -rf bin dist node_modules out
