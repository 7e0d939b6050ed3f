/** A file with any other version is thrown away. */
export const schemaVersion = 1

/** Triggers keep every total, so that no figure needs a scan. */
export const schema = `
  CREATE TABLE calls (id INTEGER PRIMARY KEY AUTOINCREMENT, call TEXT NOT NULL UNIQUE);
  CREATE TABLE links (
    key TEXT PRIMARY KEY, call INTEGER, seenAt INTEGER NOT NULL, renewedAt INTEGER, links TEXT NOT NULL
  );
  CREATE INDEX links_by_call ON links (call);
  CREATE INDEX links_by_age ON links (seenAt);

  CREATE TABLE wants (
    key TEXT NOT NULL, role TEXT NOT NULL, job TEXT NOT NULL, brand TEXT, title TEXT, quality TEXT,
    state TEXT NOT NULL DEFAULT 'ready', issuedAt INTEGER NOT NULL, dueAt INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0, deferrals INTEGER NOT NULL DEFAULT 0, step INTEGER NOT NULL DEFAULT 0,
    message TEXT, partial TEXT,
    UNIQUE (key, role)
  );
  CREATE INDEX wants_in_turn ON wants (state, job, issuedAt);
  CREATE INDEX wants_by_due ON wants (dueAt) WHERE dueAt IS NOT NULL;
  CREATE INDEX wants_begun ON wants (partial) WHERE partial IS NOT NULL;
  CREATE TABLE thumbnails (key TEXT PRIMARY KEY, brand TEXT, title TEXT) WITHOUT ROWID;

  CREATE TABLE jobs (
    id TEXT PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0, bytes INTEGER NOT NULL DEFAULT 0,
    total INTEGER NOT NULL DEFAULT 0, done INTEGER NOT NULL DEFAULT 0,
    failed INTEGER NOT NULL DEFAULT 0, deferred INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE members (
    key TEXT NOT NULL, job TEXT NOT NULL, status TEXT NOT NULL, PRIMARY KEY (key, job)
  ) WITHOUT ROWID;
  CREATE INDEX members_by_job ON members (job);
  CREATE TRIGGER member_added AFTER INSERT ON members BEGIN ${count('new', '+')} END;
  CREATE TRIGGER member_removed AFTER DELETE ON members BEGIN ${count('old', '-')} END;
  CREATE TRIGGER member_changed AFTER UPDATE ON members BEGIN ${count('old', '-')} ${count('new', '+')} END;

  CREATE TABLE cache (
    key TEXT NOT NULL, kind TEXT NOT NULL, shelf TEXT NOT NULL, type TEXT NOT NULL, size INTEGER NOT NULL,
    hash TEXT NOT NULL, grade INTEGER NOT NULL, usedAt INTEGER NOT NULL, PRIMARY KEY (key, kind)
  ) WITHOUT ROWID;
  CREATE INDEX cache_by_use ON cache (shelf, usedAt);
  CREATE TABLE shelves (name TEXT PRIMARY KEY, bytes INTEGER NOT NULL DEFAULT 0);
  INSERT INTO shelves (name) VALUES ('browsed'), ('kept');
  CREATE TRIGGER cached AFTER INSERT ON cache BEGIN ${weigh('new', '+')} END;
  CREATE TRIGGER uncached AFTER DELETE ON cache BEGIN ${weigh('old', '-')} END;
  CREATE TRIGGER recached AFTER UPDATE OF shelf, size ON cache BEGIN ${weigh('old', '-')} ${weigh('new', '+')} END;
  CREATE TABLE cacheSettings (folder TEXT NOT NULL, maxBytes INTEGER);
  INSERT INTO cacheSettings (folder) VALUES (hex(randomblob(4)))
`

function count(row: 'old' | 'new', sign: '+' | '-'): string {
  const columns = ['done', 'failed', 'deferred'].map(
    (name) => `${name} = ${name} ${sign} (${row}.status = '${name}')`,
  )
  return `UPDATE jobs SET total = total ${sign} 1, ${columns.join(', ')} WHERE id = ${row}.job;`
}

function weigh(row: 'old' | 'new', sign: '+' | '-'): string {
  return `UPDATE shelves SET bytes = bytes ${sign} ${row}.size WHERE name = ${row}.shelf;`
}
