"""What routes need of a request: access, cookies, limits, streams and errors."""
