// Package doctor checks a unit, and says how to fix what is wrong. Start at Checks and Run.
package doctor

import "context"

// Check is one thing that a unit should have.
type Check struct {
	Name string
	// Without says what the kiosk does if the check fails.
	Without string
	// Try returns what it found, or an error that says what is wrong and how to fix it.
	Try func(ctx context.Context) (string, error)
}

// Result is the outcome of a Check.
type Result struct {
	Name    string `json:"name"`
	OK      bool   `json:"ok"`
	Detail  string `json:"detail"`            // what was found, or what is wrong and its fix
	Without string `json:"without,omitempty"` // only on failure
}

// Run tries every check, in order.
func Run(ctx context.Context, checks []Check) (results []Result) {
	for _, check := range checks {
		if found, err := check.Try(ctx); err != nil {
			results = append(results, Result{Name: check.Name, Detail: err.Error(), Without: check.Without})
		} else {
			results = append(results, Result{Name: check.Name, OK: true, Detail: found})
		}
	}
	return results
}
