package dream

import (
	"fmt"
	"os"
	"testing"
	"time"

	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/workspace"
)

// BenchmarkStatus is what a hook pays for the logs once the cache is warm.
func BenchmarkStatus(b *testing.B) {
	for _, n := range []int{30, 3000} {
		d := &desk{Dreamer{Workspace: workspace.At(b.TempDir()), Now: time.Now()}, b}
		d.must(os.MkdirAll(d.Workspace.Path(daily.Dir), 0o755))
		for i := range n {
			d.write(daily.Path(may(20).Add(-i)), "- запись\n")
		}
		d.status()
		b.Run(fmt.Sprint(n, " logs"), func(b *testing.B) {
			for b.Loop() {
				logs, err := daily.List(d.Workspace)
				d.must(err)
				Status(d.Workspace, logs, settings.Settings{}, d.Now)
			}
		})
	}
}
