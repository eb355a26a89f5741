"""Tables, plots and pages that a paper can use."""
