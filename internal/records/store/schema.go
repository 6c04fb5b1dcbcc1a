package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
)

//go:embed migrations
var migrationFiles embed.FS

// migrations[n] takes the schema from version n to n+1. A released one is never
// edited, and each released version has a sample under cmd/pedalvale/testdata/stores.
var migrations = readMigrations()

func readMigrations() (all []string) {
	for {
		statements, err := migrationFiles.ReadFile(fmt.Sprintf("migrations/%d.sql", len(all)+1))
		if err != nil {
			return all
		}
		all = append(all, string(statements))
	}
}

// applicationID is "PDLV", and tells our databases from other programs'.
const applicationID = 0x50444C56

var errForeign = errors.New("it is not a database of Pedalvale's, and is left as it is")

// querier is a database or a transaction.
type querier interface {
	QueryRow(string, ...any) *sql.Row
}

// readVersion is 0 for an empty database. It refuses another program's, and a newer version's.
func readVersion(from querier) (version int, err error) {
	var application, tables int
	if err := from.QueryRow("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id").
		Scan(&version, &application, &tables); err != nil {
		return 0, err
	}
	switch empty := version == 0 && tables == 0; {
	case !empty && (application != applicationID || version < 1):
		return 0, errForeign
	case version > len(migrations):
		return 0, fmt.Errorf("it has format %d and this version reads up to %d; %w", version, len(migrations), ErrNewer)
	}
	return version, nil
}

func migrate(tx *sql.Tx) error {
	version, err := readVersion(tx)
	for ; err == nil && version < len(migrations); version++ {
		_, err = tx.Exec(fmt.Sprintf("%s; PRAGMA application_id = %d; PRAGMA user_version = %d", migrations[version], applicationID, version+1))
	}
	return err
}
