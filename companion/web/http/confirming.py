"""The page that asks before something is deleted or replaced."""

from flask import render_template, url_for


def confirmation(
    question: str, consequence: str, yes: str, no: str, back: str = "", sign: str = "remove"
) -> str:
    """`no` is where saying no leads, and `back` where Back leads after saying yes."""
    words = {"question": question, "consequence": consequence, "yes": yes}
    back = back or url_for("home.front_page")
    return render_template("admin/confirm.html", no=no, back=back, sign=sign, **words)
