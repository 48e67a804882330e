"""The signed cookie that holds a browser's tables."""

from functools import lru_cache

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature


class TimelessCookies(SecureCookieSessionInterface):
    """Flask's own refuses a cookie from the future, as all are once the clock is put back."""

    def __init__(self) -> None:
        # Making one takes longer than reading the cookie.
        self._serializer = lru_cache(maxsize=1)(self.get_signing_serializer)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        serializer = self._serializer(app)
        cookie = request.cookies.get(self.get_cookie_name(app))
        try:
            return self.session_class(serializer.loads(cookie) if serializer and cookie else None)
        except BadSignature:
            return self.session_class()
