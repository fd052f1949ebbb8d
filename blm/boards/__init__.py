"""What any screen shows, worked out and put into words once. Screens only lay it out."""
