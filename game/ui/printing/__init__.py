"""A layout on paper. Each page is a list of `marks`, which becomes PDF, SVG or a preview."""
