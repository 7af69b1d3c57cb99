"""The three layers behind `checks.validate`: structure, analysis and trial fill. docs/checks.md describes them."""
