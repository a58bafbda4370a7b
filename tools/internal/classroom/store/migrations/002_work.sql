CREATE TABLE submissions (
    seq             INTEGER PRIMARY KEY,
    id              TEXT NOT NULL UNIQUE,
    student_id      TEXT NOT NULL REFERENCES students,
    assignment_id   TEXT NOT NULL,
    version         INTEGER NOT NULL,
    student_name    TEXT NOT NULL,
    agent_name      TEXT NOT NULL,
    bytes           INTEGER NOT NULL,
    sha256          TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    idempotency_key TEXT,
    latest          INTEGER NOT NULL DEFAULT 1,
    state           TEXT NOT NULL DEFAULT 'waiting'
        CHECK (state IN ('waiting', 'questions', 'answered', 'revise', 'accepted')),
    UNIQUE (student_id, assignment_id, version),
    UNIQUE (student_id, idempotency_key)
) STRICT;

CREATE UNIQUE INDEX submissions_latest ON submissions (student_id, assignment_id) WHERE latest;

-- Apart from submissions, so that the grid never reads a report.
CREATE TABLE reports (
    submission_id TEXT PRIMARY KEY REFERENCES submissions (id),
    checks        TEXT NOT NULL, -- JSON
    content       TEXT NOT NULL
) STRICT;

CREATE TABLE reviews (
    submission_id TEXT PRIMARY KEY REFERENCES submissions (id),
    revision      INTEGER NOT NULL,
    verdict       TEXT NOT NULL CHECK (verdict IN ('accepted', 'revise', 'questions')),
    summary       TEXT NOT NULL,
    marks         TEXT NOT NULL, -- JSON
    findings      TEXT NOT NULL, -- JSON
    reviewed_at   INTEGER NOT NULL
) STRICT;

-- Apart from reviews, so that no query made for an API token selects their text.
CREATE TABLE questions (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id TEXT NOT NULL REFERENCES reviews,
    question      TEXT NOT NULL,
    answer        TEXT NOT NULL DEFAULT '',
    UNIQUE (submission_id, question)
) STRICT;
