"""Studies and audits as HTML files that open offline."""
