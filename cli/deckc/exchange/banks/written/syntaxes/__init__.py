"""The published syntaxes of quiz programs, each rewritten as an ordinary test."""
