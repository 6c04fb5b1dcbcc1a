version: "2"
run:
  build-tags: [virtualpad]
linters:
  default: standard
  enable: [errorlint, gocritic, nolintlint, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [pedalvale]
