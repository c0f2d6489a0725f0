"""Questions about pictures, in the form of MME-Finance: a generator of them, and their grading."""
