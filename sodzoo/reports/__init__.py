"""`compare`: tables, plots and the page."""
