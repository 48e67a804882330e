"""From a state and a phone's draft to what that phone shows."""
