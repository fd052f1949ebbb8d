"""The playoffs: the stand-alone draft, series and the bracket."""
