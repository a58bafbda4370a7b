-- Times are Unix seconds throughout.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE students (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    revoked      INTEGER NOT NULL DEFAULT 0,
    stored_bytes INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Only the SHA-256 of a secret is kept, and a secret is good for its own kind alone.
CREATE TABLE credentials (
    hash       BLOB PRIMARY KEY,
    kind       TEXT NOT NULL CHECK (kind IN ('token', 'link', 'session')),
    student_id TEXT REFERENCES students, -- NULL is the teacher
    expires_at INTEGER,                  -- NULL is never
    CHECK (kind != 'token' OR student_id IS NOT NULL)
) STRICT;

CREATE INDEX credentials_by_owner ON credentials (student_id, kind);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);
