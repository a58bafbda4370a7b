package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
)

// Draft is a review as the teacher writes it.
type Draft struct {
	Verdict  api.Verdict
	Summary  string
	Marks    []api.Mark
	Findings []api.Finding
	// Questions replace those still unanswered; answered ones always stay.
	Questions []string
	// Revision is that of the review which this one replaces, 0 for none.
	Revision int
}

// validate refuses a review that would leave the student with nothing to act on.
func (d Draft) validate() error {
	switch {
	case !d.Verdict.Valid():
		return fault.New("classroom.verdict_missing")
	case d.Verdict == api.VerdictRevise && d.Summary == "" && len(d.Findings) == 0:
		return fault.New("classroom.review_empty")
	case slices.ContainsFunc(d.Findings, func(f api.Finding) bool { return f.Seen == "" }):
		return fault.New("classroom.finding_incomplete")
	}
	if i := slices.IndexFunc(d.Marks, func(m api.Mark) bool { return !m.Grade.Valid() }); i >= 0 {
		return fault.New("classroom.mark_missing", d.Marks[i].Criterion)
	}
	return nil
}

// SaveReview gives sub its review, or replaces it. It refuses when a newer
// version has come or someone else has saved a review in the meantime.
func (s *Store) SaveReview(ctx context.Context, sub Submission, d Draft) error {
	if err := d.validate(); err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		var (
			latest   bool
			revision int
		)
		err := tx.QueryRowContext(ctx, `
			UPDATE submissions SET state = ?1 WHERE id = ?2
			RETURNING latest, coalesce((SELECT revision FROM reviews WHERE submission_id = ?2), 0)`,
			d.Verdict, sub.ID).Scan(&latest, &revision)
		switch {
		case err != nil:
			return err
		case !latest:
			return fault.New("classroom.version_superseded")
		case revision != d.Revision:
			return fault.New("classroom.review_changed")
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO reviews VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
			ON CONFLICT DO UPDATE SET revision = ?2, verdict = ?3, summary = ?4, marks = ?5, findings = ?6, reviewed_at = ?7`,
			sub.ID, revision+1, d.Verdict, d.Summary, jsonList[api.Mark](d.Marks), jsonList[api.Finding](d.Findings), s.now().Unix())
		if err != nil {
			return err
		}
		return replaceQuestions(ctx, tx, sub, d)
	})
}

// replaceQuestions keeps the ID of a question whose text is unchanged, so that
// an answer being typed meanwhile still finds it.
func replaceQuestions(ctx context.Context, tx *sql.Tx, sub Submission, d Draft) error {
	questions := jsonList[string](d.Questions)
	_, err := tx.ExecContext(ctx, `
		DELETE FROM questions WHERE submission_id = ? AND answer = '' AND question NOT IN (SELECT value FROM json_each(?))`,
		sub.ID, questions)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT OR IGNORE INTO questions (submission_id, question) SELECT ?, value FROM json_each(?) ORDER BY key`, sub.ID, questions)
	if err != nil {
		return err
	}
	var open int
	if err := tx.QueryRowContext(ctx, countOpenQuestions, sub.ID).Scan(&open); err != nil {
		return err
	}
	if d.Verdict == api.VerdictQuestions && open == 0 {
		return fault.New("classroom.questions_missing")
	}
	return nil
}

const countOpenQuestions = `SELECT count(*) FROM questions WHERE submission_id = ?1 AND answer = ''`

// Review returns the review of sub with its directions, or nil if it has none.
// Of the questions it holds only the number.
func (s *Store) Review(ctx context.Context, sub Submission) (*api.Review, error) {
	var (
		r  api.Review
		at int64
	)
	err := s.reader.QueryRowContext(ctx, `
		SELECT revision, verdict, summary, marks, findings, reviewed_at, (`+countOpenQuestions+`)
		FROM reviews WHERE submission_id = ?1`, sub.ID).
		Scan(&r.Revision, &r.Verdict, &r.Summary, (*jsonList[api.Mark])(&r.Marks), (*jsonList[api.Finding])(&r.Findings), &at, &r.QuestionsCount)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	r.ReviewedAt = time.Unix(at, 0).UTC()
	return &r, err
}

// Question is something the teacher asks the student in person. Neither it nor
// its answer may be shown to an API token.
type Question struct {
	ID     int64
	Text   string
	Answer string
}

// Questions returns the questions about sub in the order they were asked.
func (s *Store) Questions(ctx context.Context, sub Submission) ([]Question, error) {
	scan := func(row scanner) (q Question, err error) {
		err = row.Scan(&q.ID, &q.Text, &q.Answer)
		return q, err
	}
	return collect(ctx, s.reader, scan, `SELECT id, question, answer FROM questions WHERE submission_id = ? ORDER BY id`, sub.ID)
}

// Answer records answers by question ID, all or none. An answer is final. With
// the last one, work that was held for questions goes back to the teacher.
func (s *Store) Answer(ctx context.Context, sub Submission, answers map[int64]string) error {
	if len(answers) == 0 {
		return fault.New("classroom.answers_missing")
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		for id, answer := range answers {
			// Sending the same answer twice, by a double click, is no conflict.
			err := tx.QueryRowContext(ctx, `
				UPDATE questions SET answer = ?1 WHERE id = ?2 AND submission_id = ?3 AND answer IN ('', ?1) RETURNING id`,
				answer, id, sub.ID).Scan(&id)
			if errors.Is(err, sql.ErrNoRows) {
				return fault.New("classroom.questions_changed")
			} else if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE submissions SET state = ?2 WHERE id = ?1 AND state = ?3 AND (`+countOpenQuestions+`) = 0`,
			sub.ID, Answered, Questions)
		return err
	})
}
