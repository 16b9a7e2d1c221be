"""Scripts that make the files which are checked in, and that render the sounds to listen to."""
